dialect: spirv

ops:
  Load:
    opcode: 61
    summary: Reads a value through a pointer.
    description: |
      The options are followed by the alignment and the scopes that they call for. Where the storage class and the
      value's type do not determine the pointer's type, that is written out: `spirv.Load %p : POINTER, f32`.
    arguments:
      ptr: AnyPointer
      memory_access: Optional<MemoryAccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: memory_access}
      memory_operands: {type: Variadic<SpirvType>, parametersOf: memory_access}
    results: {value: NonVoid}
    hooks: {syntax: Load, verify: verifyLoad, inferResultTypes: inferLoadedType}
    examples:
      - |
        // given %p: !spirv.ptr<f32, Function>
        %a = spirv.Load "Function" %p : f32
        %b = spirv.Load "Function" %p ["Volatile|Aligned", 4] : f32
  Store:
    opcode: 62
    summary: Writes a value through a pointer.
    description: The options and the longer form are those of `spirv.Load`.
    arguments:
      ptr: AnyPointer
      value: NonVoid
      memory_access: Optional<MemoryAccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: memory_access}
      memory_operands: {type: Variadic<SpirvType>, parametersOf: memory_access}
    hooks: {syntax: Store, verify: verifyStore}
    examples:
      - |
        // given %p: !spirv.ptr<f32, Function>, %x: f32
        spirv.Store "Function" %p, %x ["Aligned", 4] : f32
  CopyMemory:
    opcode: 63
    summary: Copies the object behind one pointer to another.
    description: One list of options applies to both pointers; of two, the first is the target's.
    arguments:
      target: AnyPointer
      source: AnyPointer
      memory_access: Optional<MemoryAccessAttr>
      alignment: Optional<I32Attr>
      source_memory_access: Optional<MemoryAccessAttr>
      source_alignment: Optional<I32Attr>
      memory_operands: Variadic<SpirvType>
    hooks: {syntax: Copy, encoding: AnyCopy, verify: [verifyCopyOptions, verifyCopy]}
    examples:
      - |
        // given %to: !spirv.ptr<f32, Function>, %from: !spirv.ptr<f32, Function>
        spirv.CopyMemory "Function" %to, "Function" %from ["Aligned", 4], ["Volatile"] : f32
  CopyMemorySized:
    opcode: 64
    summary: Copies a number of bytes from one pointer to another.
    description: One list of options applies to both pointers; of two, the first is the target's.
    availability: {capabilities: [Addresses, UntypedPointersKHR]}
    arguments:
      target: AnyPointer
      source: AnyPointer
      size: Integer
      memory_access: Optional<MemoryAccessAttr>
      alignment: Optional<I32Attr>
      source_memory_access: Optional<MemoryAccessAttr>
      source_alignment: Optional<I32Attr>
      memory_operands: Variadic<SpirvType>
    hooks: {syntax: SizedCopy, encoding: AnyCopy, verify: verifyCopyOptions}
    examples:
      - |
        // given %to: !spirv.ptr<i8, Function>, %from: !spirv.ptr<i8, CrossWorkgroup>, %n: i64
        spirv.CopyMemorySized %to, %from, %n ["Aligned", 4] : !spirv.ptr<i8, Function>, !spirv.ptr<i8, CrossWorkgroup>, i64
  KHR.UntypedPrefetch:
    opcode: 4426
    summary: Hints that some bytes will be needed soon.
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    arguments:
      pointer: AnyPointer
      byte_count: Integer
      hints:
        type: Variadic<Integer>
        summary: Up to three constants, for reading or writing, the locality and the kind of cache.
    assemblyFormat: "operands attr-dict `:` type(operands)"
    hooks: {verify: verifyPrefetch}
    examples:
      - |
        // given %p: !spirv.untyped_ptr<CrossWorkgroup>, %n: i64
        spirv.KHR.UntypedPrefetch %p, %n : !spirv.untyped_ptr<CrossWorkgroup>, i64
