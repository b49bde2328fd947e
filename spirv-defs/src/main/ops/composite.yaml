dialect: spirv

ops:
  CompositeConstruct:
    opcode: 80
    summary: Builds a composite from its parts.
    description: >
      An array, struct or matrix takes one operand per element, member or column. A vector takes two or more scalars
      and shorter vectors, which are joined. A cooperative matrix takes one scalar, which fills it.
    traits: [Pure]
    arguments: {constituents: Variadic<NonVoid>}
    results: {result: Composite}
    assemblyFormat: "$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)"
    hooks: {verify: verifyConstruct}
    examples:
      - |
        // given %xy: vector<2xf32>, %z: f32
        %0 = spirv.CompositeConstruct %xy, %z : (vector<2xf32>, f32) -> vector<3xf32>
  EXT.CompositeConstructReplicate:
    opcode: 4463
    summary: Builds a composite whose parts are all one value.
    availability: {minVersion: none, capabilities: [ReplicatedCompositesEXT]}
    traits: [Pure]
    arguments: {value: NonVoid}
    results: {result: Composite}
    assemblyFormat: "$value attr-dict `:` type($value) `->` type($result)"
    hooks: {verify: verifyReplicate}
    examples:
      - |
        // given %x: f32
        %0 = spirv.EXT.CompositeConstructReplicate %x : f32 -> vector<4xf32>
  CompositeExtract:
    opcode: 81
    summary: Takes a part of a composite, by constant indices.
    description: Each index goes one level down. A matrix is indexed by column, then by row.
    traits: [Pure, Specializable]
    arguments: {composite: Composite, indices: I32ArrayAttr}
    results: {component: NonVoid}
    assemblyFormat: "$composite `` $indices attr-dict `:` type($composite)"
    hooks: {verify: verifyExtract, inferResultTypes: inferExtracted}
    examples:
      - |
        // given %a: !spirv.array<4 x vector<2xf32>>
        %0 = spirv.CompositeExtract %a[3 : i32, 1 : i32] : !spirv.array<4 x vector<2xf32>>
  CompositeInsert:
    opcode: 82
    summary: Copies a composite with one part replaced.
    traits: [Pure, Specializable]
    typeVariables: {T: Composite}
    arguments: {object: NonVoid, composite: T, indices: I32ArrayAttr}
    results: {result: T}
    assemblyFormat: "$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)"
    hooks: {verify: verifyInsert}
    examples:
      - |
        // given %x: f32, %v: vector<4xf32>
        %0 = spirv.CompositeInsert %x, %v[2 : i32] : f32 into vector<4xf32>

  VectorExtractDynamic:
    opcode: 77
    summary: Takes the component of a vector at a computed index.
    traits: [Pure]
    typeVariables: {T: AnyLengthVector}
    arguments: {vector: T, index: Integer}
    results: {result: ElementOf<T>}
    assemblyFormat: "$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)"
  VectorInsertDynamic:
    opcode: 78
    summary: Copies a vector with the component at a computed index replaced.
    traits: [Pure]
    typeVariables: {T: AnyLengthVector}
    arguments: {vector: T, component: ElementOf<T>, index: Integer}
    results: {result: T}
    assemblyFormat: "$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)"
  VectorShuffle:
    opcode: 79
    summary: Builds a vector from chosen components of two others.
    description: The components of the second vector are numbered after those of the first. The index -1 gives an undefined component.
    traits: [Pure, Specializable]
    arguments: {vector1: AnyLengthVector, vector2: AnyLengthVector, components: I32ArrayAttr}
    results: {result: AnyLengthVector}
    assemblyFormat: "attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)"
    hooks: {verify: verifyShuffle}
    examples:
      - |
        // given %a: vector<2xf32>, %b: vector<3xf32>
        %0 = spirv.VectorShuffle [4 : i32, 0 : i32, -1 : i32] %a, %b : vector<2xf32>, vector<3xf32> -> vector<3xf32>

  CopyObject:
    opcode: 83
    summary: Gives its operand under a new id.
    traits: [Pure]
    typeVariables: {T: NonVoid}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand attr-dict `:` type($operand)"
  CopyLogical:
    opcode: 400
    summary: Copies an array or struct into a type that differs only in decorations.
    availability: {minVersion: "1.4"}
    description: This moves a value between a type with an explicit layout and its counterpart without one.
    traits: [Pure]
    arguments: {operand: Composite}
    results: {result: Composite}
    assemblyFormat: "$operand attr-dict `:` type($operand) `to` type($result)"
    hooks: {verify: verifyCopyLogical}
    examples:
      - |
        // given %a: !spirv.array<4 x f32, stride=16>
        %0 = spirv.CopyLogical %a : !spirv.array<4 x f32, stride=16> to !spirv.array<4 x f32>
