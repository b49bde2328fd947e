dialect: spirv

families:
  Lifetime:
    description: |
      The pointer has the Function storage class. The size, in bytes, is 0 unless the pointer points to void or is
      untyped, and the module has the Addresses capability.
    traits: [InFunctionScope]
    availability: {minVersion: "1.0", capabilities: [Kernel]}
    arguments:
      pointer: AnyPointer
      size: I32Attr
    assemblyFormat: "$pointer `,` $size attr-dict `:` type($pointer)"
    hooks: {verify: verifyLifetime}

ops:
  LifetimeStart:
    family: Lifetime
    opcode: 256
    summary: Marks where the contents of a function's variable start to matter.
    examples:
      - |
        %v = spirv.Variable : !spirv.ptr<f32, Function>
        spirv.LifetimeStart %v, 0 : !spirv.ptr<f32, Function>
  LifetimeStop:
    family: Lifetime
    opcode: 257
    summary: Marks where the contents of a function's variable stop mattering.
    examples:
      - |
        %v = spirv.Variable : !spirv.ptr<f32, Function>
        spirv.LifetimeStop %v, 0 : !spirv.ptr<f32, Function>
