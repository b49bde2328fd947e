dialect: spirv

constraints:
  AtomicPointer:
    summary: a pointer to storage that allows atomics
    hook: isAtomicPointer
    examples: ["!spirv.ptr<i32, Workgroup>", "!spirv.ptr<f32, StorageBuffer>"]
  AtomicFlag:
    summary: a pointer to a 32-bit integer
    allOf: AtomicPointer
    type: Pointer
    where: {pointee: Integer32}
    examples: ["!spirv.ptr<i32, Workgroup>"]
  AtomicHalves:
    summary: two or four 16-bit floats
    allOf: Vector
    type: builtin.Vector
    where: {length: [2, 4], elementType: F16}
    examples: [vector<2xf16>]
  AtomicFloat: {summary: "a float, or two or four 16-bit floats", anyOf: [Float, AtomicHalves]}
  AtomicScalar: {summary: an integer or a float, anyOf: [Integer, Float]}
  AtomicValue: {summary: "an integer, a float, or two or four 16-bit floats", anyOf: [Integer, AtomicFloat]}

families:
  AtomicUpdate:
    description: The result is the value from before the update.
    traits: [OrdersMemory]
    typeVariables: {P: AtomicPointer, T: Integer}
    arguments: {pointer: P, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr, value: [T, PointeeOf<P>]}
    results: {result: [T, PointeeOf<P>]}
    assemblyFormat: "$memory_scope $semantics $pointer `,` $value attr-dict `:` type($pointer)"
  AtomicStep:
    description: The result is the value from before the update.
    traits: [OrdersMemory]
    typeVariables: {P: AtomicPointer}
    arguments: {pointer: P, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr}
    results: {result: [Integer, PointeeOf<P>]}
    assemblyFormat: "$memory_scope $semantics $pointer attr-dict `:` type($pointer)"
  AtomicCompare:
    description: The new value comes before the one to compare with. The result is the old value either way.
    traits: [OrdersMemory]
    typeVariables: {P: AtomicPointer, T: Integer}
    arguments:
      pointer: P
      memory_scope: ScopeAttr
      equal_semantics: MemorySemanticsAttr
      unequal_semantics: MemorySemanticsAttr
      value: [T, PointeeOf<P>]
      comparator: [T, PointeeOf<P>]
    results: {result: [T, PointeeOf<P>]}
    assemblyFormat: "$memory_scope $equal_semantics $unequal_semantics $pointer `,` $value `,` $comparator attr-dict `:` type($pointer)"

ops:
  AtomicLoad:
    opcode: 227
    summary: Reads a number indivisibly.
    traits: [OrdersMemory]
    typeVariables: {P: AtomicPointer}
    arguments: {pointer: P, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr}
    results: {result: [AtomicScalar, PointeeOf<P>]}
    assemblyFormat: "$memory_scope $semantics $pointer attr-dict `:` type($pointer)"
  AtomicStore:
    opcode: 228
    summary: Writes a number indivisibly.
    traits: [OrdersMemory]
    typeVariables: {P: AtomicPointer}
    arguments: {pointer: P, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr, value: [AtomicScalar, PointeeOf<P>]}
    assemblyFormat: "$memory_scope $semantics $pointer `,` $value attr-dict `:` type($pointer)"
  AtomicExchange:
    family: AtomicUpdate
    opcode: 229
    summary: Replaces a number indivisibly.
    typeVariables: {P: AtomicPointer, T: AtomicValue}
  AtomicCompareExchange:
    family: AtomicCompare
    opcode: 230
    summary: Replaces an integer indivisibly if it equals the comparator.
    examples:
      - |
        // given %lock: !spirv.ptr<i32, Workgroup>, %taken: i32, %free: i32
        %old = spirv.AtomicCompareExchange <Workgroup> <Acquire|WorkgroupMemory> <None> %lock, %taken, %free : !spirv.ptr<i32, Workgroup>
  AtomicCompareExchangeWeak:
    family: AtomicCompare
    opcode: 231
    summary: Is a withdrawn second name of `spirv.AtomicCompareExchange`.
    availability: {maxVersion: "1.3", capabilities: [Kernel]}

  AtomicIIncrement:
    family: AtomicStep
    opcode: 232
    summary: Adds one to an integer indivisibly.
  AtomicIDecrement:
    family: AtomicStep
    opcode: 233
    summary: Subtracts one from an integer indivisibly.
  AtomicIAdd:
    family: AtomicUpdate
    opcode: 234
    summary: Adds to an integer indivisibly.
  AtomicISub:
    family: AtomicUpdate
    opcode: 235
    summary: Subtracts from an integer indivisibly.
  AtomicSMin:
    family: AtomicUpdate
    opcode: 236
    summary: Keeps the smaller of two signed integers indivisibly.
  AtomicUMin:
    family: AtomicUpdate
    opcode: 237
    summary: Keeps the smaller of two unsigned integers indivisibly.
  AtomicSMax:
    family: AtomicUpdate
    opcode: 238
    summary: Keeps the larger of two signed integers indivisibly.
  AtomicUMax:
    family: AtomicUpdate
    opcode: 239
    summary: Keeps the larger of two unsigned integers indivisibly.
  AtomicAnd:
    family: AtomicUpdate
    opcode: 240
    summary: Clears the bits outside a mask indivisibly.
  AtomicOr:
    family: AtomicUpdate
    opcode: 241
    summary: Sets the bits of a mask indivisibly.
  AtomicXor:
    family: AtomicUpdate
    opcode: 242
    summary: Flips the bits of a mask indivisibly.
  EXT.AtomicFAdd:
    family: AtomicUpdate
    opcode: 6035
    summary: Adds to a float indivisibly.
    availability: {minVersion: none, capabilities: [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT, AtomicFloat16VectorNV], extensions: [SPV_EXT_shader_atomic_float_add]}
    typeVariables: {P: AtomicPointer, T: AtomicFloat}
  EXT.AtomicFMin:
    family: AtomicUpdate
    opcode: 5614
    summary: Keeps the smaller of two floats indivisibly.
    availability: {minVersion: none, capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
    typeVariables: {P: AtomicPointer, T: AtomicFloat}
  EXT.AtomicFMax:
    family: AtomicUpdate
    opcode: 5615
    summary: Keeps the larger of two floats indivisibly.
    availability: {minVersion: none, capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV]}
    typeVariables: {P: AtomicPointer, T: AtomicFloat}

  AtomicFlagTestAndSet:
    opcode: 318
    summary: Sets a flag indivisibly, and tells whether it was set before.
    availability: {capabilities: [Kernel]}
    traits: [OrdersMemory]
    arguments: {pointer: AtomicFlag, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr}
    results: {result: Bool}
    assemblyFormat: "$memory_scope $semantics $pointer attr-dict `:` type($pointer)"
  AtomicFlagClear:
    opcode: 319
    summary: Clears a flag indivisibly.
    availability: {capabilities: [Kernel]}
    traits: [OrdersMemory]
    arguments: {pointer: AtomicFlag, memory_scope: ScopeAttr, semantics: MemorySemanticsAttr}
    assemblyFormat: "$memory_scope $semantics $pointer attr-dict `:` type($pointer)"
