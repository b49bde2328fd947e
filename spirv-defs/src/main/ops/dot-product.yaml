dialect: spirv

families:
  IntegerDot:
    description: >
      The factors are vectors, or 32-bit scalars that hold vectors as `format` says. The result is at least as wide as
      one component.
    availability: {minVersion: "1.6", capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product]}
    traits: [Pure]
    typeVariables: {T: IntegerComponents, R: Integer}
    arguments: {vector1: T, vector2: AnySign<T>, format: Optional<PackedVectorFormatAttr>}
    results: {result: R}
    assemblyFormat: "$vector1 `,` $vector2 (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)"
    hooks: {verify: verifyDot}
  SaturatingDot:
    description: The factors are as for `spirv.SDot`. Only the last addition, that of the accumulator, saturates.
    availability: {minVersion: "1.6", capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product]}
    traits: [Pure]
    typeVariables: {T: IntegerComponents, R: Integer}
    arguments: {vector1: T, vector2: AnySign<T>, accumulator: R, format: Optional<PackedVectorFormatAttr>}
    results: {result: R}
    assemblyFormat: "$vector1 `,` $vector2 `,` $accumulator (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)"
    hooks: {verify: verifySaturatingDot}

traits:
  UnsignedFactors: {summary: Multiplies unsigned vectors., hook: verifyUnsignedFactors}
  UnsignedSecondFactor: {summary: Multiplies by an unsigned vector., hook: verifyUnsignedSecondFactor}

ops:
  SDot:
    family: IntegerDot
    opcode: 4450
    summary: Gives the dot product of two signed integer vectors.
    examples:
      - |
        // given %v: vector<4xi8>, %packed: i32
        %0 = spirv.SDot %v, %v : vector<4xi8> -> i32
        %1 = spirv.SDot %packed, %packed, <PackedVectorFormat4x8Bit> : i32 -> i32
  UDot:
    family: IntegerDot
    opcode: 4451
    summary: Gives the dot product of two unsigned integer vectors.
    traits: [UnsignedFactors]
    typeVariables: {T: IntegerComponents, R: Unsigned}
    examples:
      - |
        // given %v: vector<4xi8>
        %0 = spirv.UDot %v, %v : vector<4xi8> -> i32
  SUDot:
    family: IntegerDot
    opcode: 4452
    summary: Gives the dot product of a signed and an unsigned integer vector.
    traits: [UnsignedSecondFactor]
    examples:
      - |
        // given %v: vector<4xi8>
        %0 = spirv.SUDot %v, %v : vector<4xi8> -> i32
  SDotAccSat:
    family: SaturatingDot
    opcode: 4453
    summary: Adds a signed dot product to an accumulator, saturating.
    examples:
      - |
        // given %v: vector<4xi8>, %sum: i32
        %0 = spirv.SDotAccSat %v, %v, %sum : vector<4xi8> -> i32
  UDotAccSat:
    family: SaturatingDot
    opcode: 4454
    summary: Adds an unsigned dot product to an accumulator, saturating.
    traits: [UnsignedFactors]
    typeVariables: {T: IntegerComponents, R: Unsigned}
    examples:
      - |
        // given %v: vector<4xi8>, %sum: i32
        %0 = spirv.UDotAccSat %v, %v, %sum : vector<4xi8> -> i32
  SUDotAccSat:
    family: SaturatingDot
    opcode: 4455
    summary: Adds a dot product of mixed signs to an accumulator, saturating.
    traits: [UnsignedSecondFactor]
    examples:
      - |
        // given %v: vector<4xi8>, %sum: i32
        %0 = spirv.SUDotAccSat %v, %v, %sum : vector<4xi8> -> i32
