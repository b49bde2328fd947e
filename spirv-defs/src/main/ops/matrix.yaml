dialect: spirv

constraints:
  ScalableMatrix:
    summary: a matrix or cooperative matrix
    hook: isScalableMatrix
    examples: ["!spirv.matrix<2 x vector<2xf32>>"]

relations:
  TransposeOf: {summary: the transposed type of, derive: transposeOf}

ops:
  Transpose:
    opcode: 84
    summary: Swaps the rows and columns of a matrix.
    availability: {capabilities: [Matrix]}
    traits: [Pure]
    typeVariables: {M: Matrix}
    arguments: {matrix: M}
    results: {result: TransposeOf<M>}
    assemblyFormat: "operands attr-dict `:` type($matrix) `->` type($result)"
  MatrixTimesScalar:
    opcode: 143
    summary: Multiplies each element of a matrix by one scalar.
    availability: {capabilities: [Matrix]}
    traits: [Pure]
    typeVariables: {M: ScalableMatrix}
    arguments: {matrix: M, scalar: ElementOf<M>}
    results: {result: M}
    assemblyFormat: "operands attr-dict `:` type($matrix) `,` type($scalar)"
  VectorTimesMatrix:
    opcode: 144
    summary: Multiplies a row vector by a matrix.
    availability: {capabilities: [Matrix]}
    description: The vector is as long as a column. The result has one component per column.
    traits: [Pure]
    typeVariables: {M: Matrix}
    arguments: {vector: ColumnOf<M>, matrix: M}
    results: {result: RowOf<M>}
    assemblyFormat: "operands attr-dict `:` type($vector) `,` type($matrix) `->` type($result)"
  MatrixTimesVector:
    opcode: 145
    summary: Multiplies a matrix by a column vector.
    availability: {capabilities: [Matrix]}
    description: The vector has one component per column. The result is as long as a column.
    traits: [Pure]
    typeVariables: {M: Matrix}
    arguments: {matrix: M, vector: RowOf<M>}
    results: {result: ColumnOf<M>}
    assemblyFormat: "operands attr-dict `:` type($matrix) `,` type($vector) `->` type($result)"
    examples:
      - |
        // given %m: !spirv.matrix<2 x vector<3xf32>>, %v: vector<2xf32>
        %0 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
  MatrixTimesMatrix:
    opcode: 146
    summary: Gives the product of two matrices.
    availability: {capabilities: [Matrix]}
    description: The left matrix has as many columns as the right one has rows.
    traits: [Pure]
    arguments: {leftmatrix: Matrix, rightmatrix: Matrix}
    results: {result: Matrix}
    assemblyFormat: "operands attr-dict `:` type($leftmatrix) `,` type($rightmatrix) `->` type($result)"
    hooks: {verify: verifyMatrixProduct}
    examples:
      - |
        // given %a: !spirv.matrix<2 x vector<3xf32>>, %b: !spirv.matrix<4 x vector<2xf32>>
        %0 = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<4 x vector<2xf32>> -> !spirv.matrix<4 x vector<3xf32>>
  OuterProduct:
    opcode: 147
    summary: Multiplies a column vector by a row vector, giving a matrix.
    availability: {capabilities: [Matrix]}
    traits: [Pure]
    typeVariables: {M: Matrix}
    arguments: {vector1: ColumnOf<M>, vector2: RowOf<M>}
    results: {result: M}
    assemblyFormat: "operands attr-dict `:` type($vector1) `,` type($vector2) `->` type($result)"
