dialect: spirv

families:
  IntegerComparison:
    description: The op, not the type, says whether the operands are signed. They may differ in signedness.
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {operand1: T, operand2: AnySign<T>}
    results: {result: BoolOfShape<T>}
    assemblyFormat: "$operand1 `,` $operand2 `:` type($operand1) attr-dict"
  FloatComparison:
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {operand1: T, operand2: T}
    results: {result: BoolOfShape<T>}
    assemblyFormat: "$operand1 `,` $operand2 `:` type($operand1) attr-dict"
  FloatTest:
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {operand: T}
    results: {result: BoolOfShape<T>}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  LogicalBinary:
    traits: [Pure, Commutative]
    typeVariables: {T: BoolComponents}
    arguments: {operand1: T, operand2: T}
    results: {result: T}
    assemblyFormat: "$operand1 `,` $operand2 `:` type($operand1) attr-dict"
  BoolReduction:
    traits: [Pure]
    arguments: {vector: AnyLengthBoolVector}
    results: {result: Bool}
    assemblyFormat: "$vector attr-dict `:` type($vector)"

constraints:
  AnyLengthBoolVector: {summary: a Boolean vector, allOf: [BoolComponents, AnyLengthVector], examples: [vector<4xi1>]}

ops:
  LogicalAnd:
    family: LogicalBinary
    opcode: 167
    summary: Is true where both operands are.
    traits: [Specializable]
  LogicalOr:
    family: LogicalBinary
    opcode: 166
    summary: Is true where either operand is.
    traits: [Specializable]
  LogicalEqual:
    family: LogicalBinary
    opcode: 164
    summary: Is true where two Booleans agree.
    traits: [Specializable]
  LogicalNotEqual:
    family: LogicalBinary
    opcode: 165
    summary: Is true where two Booleans differ.
    traits: [Specializable]
  LogicalNot:
    opcode: 168
    summary: Is true where the operand is false.
    traits: [Pure, Specializable]
    typeVariables: {T: BoolComponents}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  Any:
    family: BoolReduction
    opcode: 154
    summary: Tests whether some component of a vector is true.
  All:
    family: BoolReduction
    opcode: 155
    summary: Tests whether every component of a vector is true.
  Select:
    opcode: 169
    summary: Chooses between two values.
    description: >
      A vector condition chooses component by component. A scalar one chooses a whole value; for composites, vectors
      included, that needs SPIR-V 1.4.
    traits: [Pure, Specializable]
    typeVariables: {T: NonVoid}
    arguments: {condition: BoolComponents, true_value: T, false_value: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($condition) `,` type($result)"
    hooks: {verify: verifySelect}
    examples:
      - |
        // given %mask: vector<2xi1>, %a: vector<2xf32>, %b: vector<2xf32>
        %0 = spirv.Select %mask, %a, %b : vector<2xi1>, vector<2xf32>

  IEqual:
    family: IntegerComparison
    opcode: 170
    summary: Tests integers for equality.
    traits: [Commutative, Specializable]
  INotEqual:
    family: IntegerComparison
    opcode: 171
    summary: Tests integers for inequality.
    traits: [Commutative, Specializable]
  SLessThan:
    family: IntegerComparison
    opcode: 177
    summary: Compares signed integers with `<`.
    traits: [Specializable]
  SLessThanEqual:
    family: IntegerComparison
    opcode: 179
    summary: Compares signed integers with `<=`.
    traits: [Specializable]
  SGreaterThan:
    family: IntegerComparison
    opcode: 173
    summary: Compares signed integers with `>`.
    traits: [Specializable]
  SGreaterThanEqual:
    family: IntegerComparison
    opcode: 175
    summary: Compares signed integers with `>=`.
    traits: [Specializable]
  ULessThan:
    family: IntegerComparison
    opcode: 176
    summary: Compares unsigned integers with `<`.
    traits: [Specializable]
  ULessThanEqual:
    family: IntegerComparison
    opcode: 178
    summary: Compares unsigned integers with `<=`.
    traits: [Specializable]
  UGreaterThan:
    family: IntegerComparison
    opcode: 172
    summary: Compares unsigned integers with `>`.
    traits: [Specializable]
  UGreaterThanEqual:
    family: IntegerComparison
    opcode: 174
    summary: Compares unsigned integers with `>=`.
    traits: [Specializable]

  FOrdEqual:
    family: FloatComparison
    opcode: 180
    summary: Compares floats with `==`, giving false for a NaN.
    traits: [Commutative]
  FOrdNotEqual:
    family: FloatComparison
    opcode: 182
    summary: Compares floats with `!=`, giving false for a NaN.
    traits: [Commutative]
  FOrdLessThan:
    family: FloatComparison
    opcode: 184
    summary: Compares floats with `<`, giving false for a NaN.
  FOrdLessThanEqual:
    family: FloatComparison
    opcode: 188
    summary: Compares floats with `<=`, giving false for a NaN.
  FOrdGreaterThan:
    family: FloatComparison
    opcode: 186
    summary: Compares floats with `>`, giving false for a NaN.
  FOrdGreaterThanEqual:
    family: FloatComparison
    opcode: 190
    summary: Compares floats with `>=`, giving false for a NaN.
  FUnordEqual:
    family: FloatComparison
    opcode: 181
    summary: Compares floats with `==`, giving true for a NaN.
    traits: [Commutative]
  FUnordNotEqual:
    family: FloatComparison
    opcode: 183
    summary: Compares floats with `!=`, giving true for a NaN.
    traits: [Commutative]
  FUnordLessThan:
    family: FloatComparison
    opcode: 185
    summary: Compares floats with `<`, giving true for a NaN.
  FUnordLessThanEqual:
    family: FloatComparison
    opcode: 189
    summary: Compares floats with `<=`, giving true for a NaN.
  FUnordGreaterThan:
    family: FloatComparison
    opcode: 187
    summary: Compares floats with `>`, giving true for a NaN.
  FUnordGreaterThanEqual:
    family: FloatComparison
    opcode: 191
    summary: Compares floats with `>=`, giving true for a NaN.
  LessOrGreater:
    family: FloatComparison
    opcode: 161
    summary: Is the older name of `spirv.FOrdNotEqual`.
    availability: {maxVersion: "1.5", capabilities: [Kernel]}
    traits: [Commutative]
  Ordered:
    family: FloatComparison
    opcode: 162
    summary: Tests that neither float is a NaN.
    availability: {capabilities: [Kernel]}
    traits: [Commutative]
  Unordered:
    family: FloatComparison
    opcode: 163
    summary: Tests whether either float is a NaN.
    availability: {capabilities: [Kernel]}
    traits: [Commutative]

  IsNan:
    family: FloatTest
    opcode: 156
    summary: Tests for a NaN.
  IsInf:
    family: FloatTest
    opcode: 157
    summary: Tests for an infinity of either sign.
  IsFinite:
    family: FloatTest
    opcode: 158
    summary: Tests that a float is neither infinite nor a NaN.
    availability: {capabilities: [Kernel]}
  IsNormal:
    family: FloatTest
    opcode: 159
    summary: Tests that a float is finite, and neither zero nor subnormal.
    availability: {capabilities: [Kernel]}
  SignBitSet:
    family: FloatTest
    opcode: 160
    summary: Tests the sign bit, even of a zero or a NaN.
    availability: {capabilities: [Kernel]}
