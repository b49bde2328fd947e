dialect: spirv

constraints:
  KHRMatrix:
    summary: a cooperative matrix
    type: CooperativeMatrix
    examples: ["!spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>"]
  MatrixA:
    summary: a cooperative matrix of use MatrixA
    hook: isMatrixA
    examples: ["!spirv.coopmatrix<16x16xf32, Subgroup, MatrixA>"]
  MatrixB:
    summary: a cooperative matrix of use MatrixB
    hook: isMatrixB
    examples: ["!spirv.coopmatrix<16x16xf32, Subgroup, MatrixB>"]
  MatrixAccumulator:
    summary: a cooperative matrix of use MatrixAcc
    hook: isAccumulator
    examples: ["!spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>"]

relations:
  SameMatrixShape: {summary: "the rows, columns and scope of", accept: hasSameMatrixShape, assumeSame: true}

ops:
  KHR.CooperativeMatrixLoad:
    opcode: 4457
    summary: Loads a matrix that the invocations of a scope hold together.
    availability: {minVersion: none, capabilities: [CooperativeMatrixKHR]}
    traits: [LoadOptions]
    description: |
      `stride` is the distance between rows, or between columns in a column-major layout, counted in the pointer's
      elements. These need not have the matrix's component type.
    arguments:
      pointer: NumberOrUntypedPointer
      matrix_layout: {type: CooperativeMatrixLayoutAttr, encoding: id}
      stride: {type: Integer, encoding: always}
      memory_operand: Optional<MemoryAccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: memory_operand}
      memory_operands: {type: Variadic<SpirvType>, parametersOf: memory_operand}
    results: {result: KHRMatrix}
    assemblyFormat: >-
      $pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^ (`,` $alignment^)?)?
      (`[` $memory_operands^ `:` type($memory_operands) `]`)?
      attr-dict `:` type($pointer) `,` type($stride) `->` type($result)
    hooks: {verify: verifyLoad}
    examples:
      - |
        // given %p: !spirv.ptr<f16, StorageBuffer>, %stride: i32
        %m = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor>, <Aligned>, 16 : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>
  KHR.CooperativeMatrixStore:
    opcode: 4458
    summary: Stores a matrix that the invocations of a scope hold together.
    availability: {minVersion: none, capabilities: [CooperativeMatrixKHR]}
    traits: [StoreOptions]
    arguments:
      pointer: NumberOrUntypedPointer
      object: KHRMatrix
      matrix_layout: {type: CooperativeMatrixLayoutAttr, encoding: id}
      stride: {type: Integer, encoding: always}
      memory_operand: Optional<MemoryAccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: memory_operand}
      memory_operands: {type: Variadic<SpirvType>, parametersOf: memory_operand}
    assemblyFormat: >-
      $pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^ (`,` $alignment^)?)?
      (`[` $memory_operands^ `:` type($memory_operands) `]`)?
      attr-dict `:` type($pointer) `,` type($object) `,` type($stride)
    hooks: {verify: verifyStore}
    examples:
      - |
        // given %p: !spirv.ptr<f32, Workgroup>, %m: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>, %stride: i32
        spirv.KHR.CooperativeMatrixStore %p, %m, %stride, <ColumnMajor> : !spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>, i32
  KHR.CooperativeMatrixMulAdd:
    opcode: 4459
    summary: Computes a * b + c on cooperative matrices.
    availability: {minVersion: none, capabilities: [CooperativeMatrixKHR]}
    traits: [Pure]
    typeVariables: {C: MatrixAccumulator}
    arguments: {a: MatrixA, b: MatrixB, c: C, matrix_operands: Optional<CooperativeMatrixOperandsAttr>}
    results: {result: [MatrixAccumulator, SameMatrixShape<C>]}
    description: |
      `a` is M by K, `b` is K by N, and `c` and the result are M by N, all in one scope. Integer components count as
      unsigned, whatever their type, unless `matrix_operands` says otherwise.
    assemblyFormat: "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)"
    hooks: {verify: verifyMulAdd}
    examples:
      - |
        // given %a: !spirv.coopmatrix<8x32xi8, Subgroup, MatrixA>, %b: !spirv.coopmatrix<32x16xi8, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixAcc>
        %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|BSigned> : !spirv.coopmatrix<8x32xi8, Subgroup, MatrixA>, !spirv.coopmatrix<32x16xi8, Subgroup, MatrixB> -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixAcc>
  KHR.CooperativeMatrixLength:
    opcode: 4460
    summary: Counts the components of a cooperative matrix type that each invocation holds.
    availability: {minVersion: none, capabilities: [CooperativeMatrixKHR]}
    traits: [Pure, Specializable]
    arguments: {cooperative_matrix_type: TypeAttr}
    results: {result: Unsigned32}
    assemblyFormat: "attr-dict `:` $cooperative_matrix_type"
    hooks: {verify: verifyLength}
    examples:
      - "%n = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>"
  EXT.CooperativeMatrixConvertUse:
    opcode: 5293
    summary: Turns an accumulator into a factor of a product, or back.
    availability: {minVersion: none, capabilities: [CooperativeMatrixConversionsEXT, CooperativeMatrixConversionsNV]}
    traits: [Pure]
    arguments: {matrix: KHRMatrix}
    results: {result: KHRMatrix}
    hooks: {verify: verifyConvertUse}
    examples:
      - |
        // given %m: !spirv.coopmatrix<16x8xf16, Subgroup, MatrixAcc>
        %a = spirv.EXT.CooperativeMatrixConvertUse %m : !spirv.coopmatrix<16x8xf16, Subgroup, MatrixAcc> -> !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>
  EXT.CooperativeMatrixGetCoordinate:
    opcode: 5363
    summary: Gives the row and column of one of this invocation's components of a matrix.
    availability: {minVersion: none, capabilities: [CooperativeMatrixGetCoordinateEXT]}
    traits: [Pure]
    arguments: {matrix: KHRMatrix, index: Integer32}
    results: {result: Integer32x2}
  EXT.CooperativeMatrixReduce:
    opcode: 5366
    summary: Folds a matrix's rows, columns or 2 by 2 blocks with a function.
    availability: {minVersion: none, capabilities: [CooperativeMatrixReductionsEXT]}
    arguments:
      matrix: MatrixAccumulator
      reduce: CooperativeMatrixReduceAttr
      combine_func: {type: FlatSymbolRefAttr, symbol: func}
    results: {result: MatrixAccumulator}
    description: |
      `combine_func` maps two components to one. A reduction of rows keeps their number and fills each with its value,
      and likewise for columns. A reduction of blocks halves both.
    hooks: {verify: verifyReduce}
    examples:
      - |
        spirv.func @add(%a: f32, %b: f32) -> f32 "None" {
          %0 = spirv.FAdd %a, %b : f32
          spirv.ReturnValue %0 : f32
        }
        spirv.func @caller(%m: !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>) "None" {
          %0 = spirv.EXT.CooperativeMatrixReduce %m, <Row>, @add
              : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
          spirv.Return
        }
  EXT.CooperativeMatrixPerElementOp:
    opcode: 5369
    summary: Maps a function over the components of a matrix.
    availability: {minVersion: none, capabilities: [CooperativeMatrixPerElementOperationsEXT]}
    typeVariables: {T: KHRMatrix}
    arguments: {matrix: T, callee: {type: FlatSymbolRefAttr, symbol: func}, arguments: Variadic<SpirvType>}
    results: {result: T}
    description: |
      `callee` takes the row and column as 32-bit integers, then the component, then `arguments`. Of an argument that is
      a matrix it gets the matching component.
    hooks: {verify: verifyPerElement}
    examples:
      - |
        spirv.func @scale(%row: i32, %column: i32, %x: f32, %factor: f32) -> f32 "None" {
          %0 = spirv.FMul %x, %factor : f32
          spirv.ReturnValue %0 : f32
        }
        spirv.func @caller(%m: !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>, %factor: f32) "None" {
          %0 = spirv.EXT.CooperativeMatrixPerElementOp %m, @scale arguments(%factor : f32)
              : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
          spirv.Return
        }
  NV.CooperativeMatrixTranspose:
    opcode: 5390
    summary: Transposes an accumulator into the right-hand factor of a product.
    availability: {minVersion: none, capabilities: [CooperativeMatrixConversionsNV]}
    traits: [Pure]
    arguments: {matrix: MatrixAccumulator}
    results: {result: MatrixB}
    hooks: {verify: verifyTranspose}
