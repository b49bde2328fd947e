dialect: spirv

families:
  Bitwise:
    traits: [Pure, Commutative]
    typeVariables: {T: IntegerComponents}
    arguments: {operand1: AnySign<T>, operand2: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  Shift:
    description: The amount is unsigned, and may have any width. The result is undefined if it reaches the width of the base.
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {operand1: T, operand2: [IntegerComponents, SameShape<T>]}
    results: {result: AnySign<T>}
    assemblyFormat: "operands attr-dict `:` type($operand1) `,` type($operand2)"
  BitFieldExtract:
    description: The offset and the count are scalars even for a vector. The field must lie within the base.
    availability: {capabilities: [Shader, BitInstructions]}
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {base: T, offset: Integer, count: Integer}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)"

ops:
  BitwiseAnd:
    family: Bitwise
    opcode: 199
    summary: Sets the bits that are set in both operands.
    traits: [Specializable]
  BitwiseOr:
    family: Bitwise
    opcode: 197
    summary: Sets the bits that are set in either operand.
    traits: [Specializable]
  BitwiseXor:
    family: Bitwise
    opcode: 198
    summary: Sets the bits in which the operands differ.
    traits: [Specializable]
  Not:
    opcode: 200
    summary: Inverts every bit.
    traits: [Pure, Specializable]
    typeVariables: {T: IntegerComponents}
    arguments: {operand: T}
    results: {result: AnySign<T>}
    assemblyFormat: "$operand `:` type($operand) attr-dict"

  ShiftLeftLogical:
    family: Shift
    opcode: 196
    summary: Shifts bits left, filling with zeros.
    traits: [Specializable]
  ShiftRightLogical:
    family: Shift
    opcode: 194
    summary: Shifts bits right, filling with zeros.
    traits: [Specializable]
  ShiftRightArithmetic:
    family: Shift
    opcode: 195
    summary: Shifts bits right, filling with the sign bit.
    traits: [Specializable]

  BitFieldInsert:
    opcode: 201
    summary: Replaces a run of bits with the low bits of another value.
    availability: {capabilities: [Shader, BitInstructions]}
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {base: T, insert: T, offset: Integer, count: Integer}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)"
  BitFieldSExtract:
    family: BitFieldExtract
    opcode: 202
    summary: Takes a run of bits and extends its sign.
  BitFieldUExtract:
    family: BitFieldExtract
    opcode: 203
    summary: Takes a run of bits and extends it with zeros.
  BitReverse:
    opcode: 204
    summary: Puts the bits in the opposite order.
    availability: {capabilities: [Shader, BitInstructions]}
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  BitCount:
    opcode: 205
    summary: Counts the bits that are set.
    description: The result may differ from the operand in width and signedness. The op then prints in generic form.
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {operand: T}
    results: {result: AnyWidth<T>}
    assemblyFormat: "$operand `:` type($operand) attr-dict"

relations:
  AnyWidth: {summary: "the type, width and signedness aside, of", accept: sameButWidth, assumeSame: true}
