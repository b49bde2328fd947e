dialect: spirv

constraints:
  IntegerPair:
    summary: a struct of two integer scalars or vectors of one type
    hook: isIntegerPair
    examples: ["!spirv.struct<(i32, i32)>"]
  UnsignedPair:
    summary: a struct of two unsigned integer scalars or vectors of one type
    hook: isUnsignedPair
    examples: ["!spirv.struct<(i32, i32)>"]
  AnyLengthFloatVector: {summary: a float vector, allOf: [FloatComponents, AnyLengthVector], examples: [vector<4xf32>]}
  BF16Vector: {summary: a bf16 vector, allOf: Vector, type: builtin.Vector, where: {elementType: BF16}, examples: [vector<4xbf16>]}
  DotFactor: {summary: a float or bf16 vector, anyOf: [AnyLengthFloatVector, BF16Vector]}

families:
  IntegerBinary:
    description: The operands may differ from the result in signedness. The op then prints in generic form.
    traits: [Pure]
    typeVariables: {T: IntegerArithmetic}
    arguments: {operand1: AnySign<T>, operand2: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  UnsignedBinary:
    traits: [Pure]
    typeVariables: {T: UnsignedArithmetic}
    arguments: {operand1: T, operand2: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  FloatBinary:
    traits: [Pure]
    typeVariables: {T: FloatArithmetic}
    arguments: {operand1: T, operand2: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  ExtendedArithmetic:
    traits: [Pure]
    typeVariables: {T: UnsignedPair}
    arguments: {operand1: FirstMemberOf<T>, operand2: FirstMemberOf<T>}
    results: {result: T}
    assemblyFormat: "attr-dict operands `:` type($result)"

ops:
  SNegate:
    opcode: 126
    summary: Subtracts an integer from zero.
    traits: [Pure, Specializable]
    typeVariables: {T: IntegerArithmetic}
    arguments: {operand: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  IAdd:
    family: IntegerBinary
    opcode: 128
    summary: Adds integers, wrapping on overflow.
    traits: [Commutative, Specializable]
  ISub:
    family: IntegerBinary
    opcode: 130
    summary: Subtracts integers, wrapping on overflow.
    traits: [Specializable]
  IMul:
    family: IntegerBinary
    opcode: 132
    summary: Multiplies integers, keeping the low bits.
    traits: [Commutative, Specializable]
  SDiv:
    family: IntegerBinary
    opcode: 135
    summary: Divides signed integers, rounding toward zero.
    traits: [Specializable]
    description: A divisor of zero is undefined behavior, and so is dividing the smallest value by -1.
  UDiv:
    family: UnsignedBinary
    opcode: 134
    summary: Divides unsigned integers, rounding down.
    traits: [Specializable]
    description: A divisor of zero is undefined behavior.
  SRem:
    family: IntegerBinary
    opcode: 138
    summary: Gives the signed remainder that has the sign of the dividend.
    traits: [Specializable]
    description: This is `%` of C and Java, so -7 and 3 give -1. `spirv.SMod` gives 2.
    typeVariables: {T: IntegerComponents}
  SMod:
    family: IntegerBinary
    opcode: 139
    summary: Gives the signed remainder that has the sign of the divisor.
    traits: [Specializable]
    description: This is Java's `Math.floorMod`, so -7 and 3 give 2. `spirv.SRem` gives -1.
    typeVariables: {T: IntegerComponents}
  UMod:
    family: UnsignedBinary
    opcode: 137
    summary: Gives the remainder of an unsigned division.
    traits: [Specializable]
    typeVariables: {T: UnsignedComponents}

  IAddCarry:
    family: ExtendedArithmetic
    opcode: 149
    summary: Adds unsigned integers, giving the sum and the carry.
    traits: [Commutative]
    examples:
      - |
        // given %a: i32, %b: i32
        %both = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
        %carry = spirv.CompositeExtract %both[1 : i32] : !spirv.struct<(i32, i32)>
  ISubBorrow:
    family: ExtendedArithmetic
    opcode: 150
    summary: Subtracts unsigned integers, giving the difference and the borrow.
  UMulExtended:
    family: ExtendedArithmetic
    opcode: 151
    summary: Multiplies unsigned integers, giving the low and the high half.
    traits: [Commutative]
  SMulExtended:
    family: ExtendedArithmetic
    opcode: 152
    summary: Multiplies signed integers, giving the low and the high half.
    traits: [Commutative]
    typeVariables: {T: IntegerPair}

  FNegate:
    opcode: 127
    summary: Flips the sign of a float.
    traits: [Pure, KernelSpecializable]
    typeVariables: {T: FloatArithmetic}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  FAdd:
    family: FloatBinary
    opcode: 129
    summary: Adds floats.
    traits: [Commutative, KernelSpecializable]
  FSub:
    family: FloatBinary
    opcode: 131
    summary: Subtracts floats.
    traits: [KernelSpecializable]
  FMul:
    family: FloatBinary
    opcode: 133
    summary: Multiplies floats, component by component.
    traits: [Commutative, KernelSpecializable]
  FDiv:
    family: FloatBinary
    opcode: 136
    summary: Divides floats.
    traits: [KernelSpecializable]
  FRem:
    family: FloatBinary
    opcode: 140
    summary: Gives the float remainder that has the sign of the dividend.
    traits: [KernelSpecializable]
    description: This is C's `fmod`. GLSL's `mod` is `spirv.FMod`.
    typeVariables: {T: FloatComponents}
  FMod:
    family: FloatBinary
    opcode: 141
    summary: Gives the float remainder that has the sign of the divisor.
    traits: [KernelSpecializable]
    description: This is GLSL's `mod`. C's `fmod` is `spirv.FRem`.
    typeVariables: {T: FloatComponents}
  KHR.Fma:
    opcode: 4427
    summary: Multiplies two floats and adds a third, rounding only once.
    availability: {minVersion: none, capabilities: [FMAKHR]}
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {operand1: T, operand2: T, operand3: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"

  VectorTimesScalar:
    opcode: 142
    summary: Multiplies each component of a float vector by one scalar.
    traits: [Pure]
    typeVariables: {T: AnyLengthFloatVector}
    arguments: {vector: T, scalar: ElementOf<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` `(` type(operands) `)` `->` type($result)"
  Dot:
    opcode: 148
    summary: Sums the products of the components of two float vectors.
    traits: [Pure, Commutative]
    typeVariables: {T: DotFactor}
    arguments: {vector1: T, vector2: T}
    results: {result: ElementOf<T>}
    assemblyFormat: "operands attr-dict `:` type($vector1) `->` type($result)"
