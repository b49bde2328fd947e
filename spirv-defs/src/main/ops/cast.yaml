dialect: spirv

constraints:
  Bits:
    summary: "a pointer, or a numeric scalar, vector or cooperative matrix"
    anyOf: [IntegerArithmetic, RealArithmetic, AnyPointer]
  Float32Components: {summary: a 32-bit float scalar or vector, hook: hasFloat32Components, examples: [f32, vector<4xf32>]}
  NumberComponents: {summary: a numeric scalar or vector, allOf: Components, not: BoolComponents, examples: [i32]}
  PointerOrVector: {summary: a pointer or a vector of pointers, anyOf: [AnyPointer, PointerVector]}
  GenericPointer:
    summary: a pointer to Generic storage
    hook: isGenericPointer
    examples: ["!spirv.ptr<f32, Generic>"]
  SpecificPointer:
    summary: "a pointer to Workgroup, CrossWorkgroup or Function storage"
    hook: isSpecificPointer
    examples: ["!spirv.ptr<f32, Workgroup>"]

relations:
  OtherWidth: {summary: components of another width than those of, accept: otherWidth}
  OtherElement: {summary: another component type than, accept: otherElement}
  SamePointee: {summary: the same pointee as, accept: samePointee}

families:
  Conversion:
    traits: [Pure]
    typeVariables: {From: RealArithmetic, To: IntegerArithmetic}
    arguments: {operand: From}
    results: {result: [To, SameShape<From>]}
    assemblyFormat: "$operand attr-dict `:` type($operand) `to` type($result)"
  IntegerResize:
    description: The widths must differ. To change only the signedness, use `spirv.Bitcast`.
    traits: [Pure]
    typeVariables: {From: IntegerArithmetic, To: IntegerArithmetic}
    arguments: {operand: From}
    results: {result: [To, SameShape<From>, OtherWidth<From>]}
    assemblyFormat: "$operand attr-dict `:` type($operand) `to` type($result)"
  PointerCast:
    availability: {capabilities: [Kernel]}
    traits: [Pure]
    typeVariables: {From: GenericPointer, To: SpecificPointer}
    arguments: {pointer: From}
    results: {result: [To, SamePointee<From>]}
    assemblyFormat: "$pointer attr-dict `:` type($pointer) `to` type($result)"

ops:
  ConvertFToS:
    family: Conversion
    opcode: 110
    summary: Converts a float to a signed integer, rounding toward zero.
    traits: [KernelSpecializable]
  ConvertFToU:
    family: Conversion
    opcode: 109
    summary: Converts a float to an unsigned integer, rounding toward zero.
    traits: [KernelSpecializable]
    typeVariables: {From: RealArithmetic, To: UnsignedArithmetic}
  ConvertSToF:
    family: Conversion
    opcode: 111
    summary: Converts a signed integer to a float.
    traits: [KernelSpecializable]
    typeVariables: {From: IntegerArithmetic, To: RealArithmetic}
  ConvertUToF:
    family: Conversion
    opcode: 112
    summary: Converts an unsigned integer to a float.
    traits: [KernelSpecializable]
    typeVariables: {From: IntegerArithmetic, To: RealArithmetic}
  SatConvertSToU:
    family: Conversion
    opcode: 118
    summary: Converts a signed integer to an unsigned one, clamping to its range.
    availability: {capabilities: [Kernel]}
    typeVariables: {From: IntegerComponents, To: IntegerComponents}
  SatConvertUToS:
    family: Conversion
    opcode: 119
    summary: Converts an unsigned integer to a signed one, clamping to its range.
    availability: {capabilities: [Kernel]}
    typeVariables: {From: IntegerComponents, To: IntegerComponents}
  SConvert:
    family: IntegerResize
    opcode: 114
    summary: Truncates an integer, or extends its sign.
    traits: [Specializable]
    examples:
      - |
        // given %a: i32
        %0 = spirv.SConvert %a : i32 to i64
  UConvert:
    family: IntegerResize
    opcode: 113
    summary: Truncates an integer, or extends it with zeros.
    traits: [Specializable]
    typeVariables: {From: IntegerArithmetic, To: UnsignedArithmetic}
    examples:
      - |
        // given %a: i32
        %0 = spirv.UConvert %a : i32 to i8
  FConvert:
    opcode: 115
    summary: Converts a float to another width or encoding.
    traits: [Pure, Specializable]
    typeVariables: {From: RealArithmetic}
    arguments: {operand: From}
    results: {result: [RealArithmetic, SameShape<From>, OtherElement<From>]}
    assemblyFormat: "$operand attr-dict `:` type($operand) `to` type($result)"
    examples:
      - |
        // given %a: f32
        %0 = spirv.FConvert %a : f32 to bf16
  QuantizeToF16:
    opcode: 116
    summary: Rounds a 32-bit float to a value that 16 bits can hold.
    availability: {capabilities: [Shader]}
    traits: [Pure, Specializable]
    typeVariables: {T: Float32Components}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand attr-dict `:` type($operand)"

  Bitcast:
    opcode: 124
    summary: Reads the same bits as another type.
    description: >
      Both types have the same number of bits in all; the first component holds the lowest ones. A pointer converts to
      and from another pointer, an integer, or a vector of 32-bit integers.
    traits: [Pure, KernelSpecializable]
    arguments: {operand: Bits}
    results: {result: Bits}
    assemblyFormat: "$operand attr-dict `:` type($operand) `to` custom<OtherType>(ref(type($operand)), type($result))"
    hooks: {verify: verifyBitcast, printable: changesType}
    examples:
      - |
        // given %a: vector<2xf32>
        %0 = spirv.Bitcast %a : vector<2xf32> to i64
  EXT.BitcastExtract:
    opcode: 4195
    summary: Reads some of a value's bits as a narrower type.
    availability: {minVersion: none, capabilities: [BitcastExtractEXT]}
    traits: [Pure]
    typeVariables: {T: NumberComponents}
    arguments: {base: T, offset: Integer}
    results: {result: [NumberComponents, SameShape<T>]}
    assemblyFormat: "operands attr-dict `:` type($base) `,` type($offset) `to` type($result)"
    hooks: {verify: verifyBitcastExtract}
    examples:
      - |
        // given %word: i32, %offset: i32
        %0 = spirv.EXT.BitcastExtract %word, %offset : i32, i32 to f16

  ConvertPtrToU:
    opcode: 117
    summary: Gives the address in a pointer as an unsigned integer.
    availability: {capabilities: [Addresses, PhysicalStorageBufferAddresses]}
    description: The pointer must be physical, which depends on the module's addressing model.
    traits: [Pure, KernelSpecializable]
    typeVariables: {P: PointerOrVector}
    arguments: {pointer: P}
    results: {result: [UnsignedScalarOrVector, SameShape<P>]}
    assemblyFormat: "$pointer attr-dict `:` type($pointer) `to` type($result)"
    hooks: {verify: verifyPointerToAddress}
    examples:
      - |
        // given %p: !spirv.ptr<f32, CrossWorkgroup>
        %0 = spirv.ConvertPtrToU %p : !spirv.ptr<f32, CrossWorkgroup> to i64
  ConvertUToPtr:
    opcode: 120
    summary: Makes a pointer from an address.
    availability: {capabilities: [Addresses, PhysicalStorageBufferAddresses]}
    description: The pointer must be physical, which depends on the module's addressing model.
    traits: [Pure, KernelSpecializable]
    typeVariables: {T: IntegerScalarOrVector}
    arguments: {operand: T}
    results: {result: [PointerOrVector, SameShape<T>]}
    assemblyFormat: "$operand attr-dict `:` custom<UnsignedType>(type($operand)) `to` type($result)"
    hooks: {verify: verifyAddressToPointer, printable: hasUnsignedAddress}
    examples:
      - |
        // given %address: i64
        %0 = spirv.ConvertUToPtr %address : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
  PtrCastToGeneric:
    family: PointerCast
    opcode: 121
    summary: Turns a pointer into one to Generic storage.
    traits: [KernelSpecializable]
    typeVariables: {From: SpecificPointer, To: GenericPointer}
  GenericCastToPtr:
    family: PointerCast
    opcode: 122
    summary: Turns a generic pointer into one to the storage that it is known to address.
    traits: [KernelSpecializable]
  GenericCastToPtrExplicit:
    family: PointerCast
    opcode: 123
    summary: Turns a generic pointer into one to the given storage, or into null.
    description: The storage class that the binary spells out is that of the result type.
    hooks: {encoding: ExplicitCast}
