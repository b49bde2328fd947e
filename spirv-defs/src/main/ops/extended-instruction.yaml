dialect: spirv

instructions:
  ExtInstWithForwardRefsKHR:
    opcode: 4433
    summary: Runs a non-semantic instruction that may refer to later ones.
    availability: {minVersion: none, extensions: [SPV_KHR_relaxed_extended_instruction]}
    modelledAs: spirv.ExtInst

ops:
  ExtInstImport:
    opcode: 11
    structural: true
    summary: Imports an extended instruction set, in order to name it.
    description: The sets that ops use are imported without this op.
    traits: [InModuleScope]
    arguments: {set_name: StrAttr}
    assemblyFormat: "$set_name attr-dict"
    examples:
      - 'spirv.ExtInstImport "GLSL.std.450" {debug_name = "std"}'
  ExtInst:
    opcode: 12
    structural: true
    summary: Runs an instruction of an extended set that has no ops of its own.
    description: |
      The instruction is a number or, for the debug sets, a name. An argument is a value with its type, a symbol, a
      string, a type, a constant (a bare number is an `i32`), or `word` and a literal number. In `arguments`, `unit`
      stands for the next of the values.

      Debug instructions may stand outside the blocks of a function. With `before_block`, this one leads its block,
      and is written before the label; with `after_block`, it is written after the next terminator.
    traits: [InFunctionScope]
    arguments:
      set_name: StrAttr
      instruction: I32Attr
      arguments: ArrayAttr
      values: Variadic<AnyType>
      forward_refs: UnitAttr
      before_block: UnitAttr
      after_block: UnitAttr
    results: {result: SpirvType}
    hooks: {syntax: ExtInst, verify: verifyExtInst}
    examples:
      - |
        // given %x: f32
        %r = spirv.ExtInst "NonSemantic.DebugPrintf" 1("x is %f", %x : f32) : !spirv.void
  GlobalExtInst:
    summary: Runs an instruction of an extended set outside all functions, as debug information does.
    description: The text is that of `spirv.ExtInst`, without values.
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments:
      sym_name: SymbolNameAttr
      type: TypeAttr
      set_name: StrAttr
      instruction: I32Attr
      arguments: ArrayAttr
      forward_refs: UnitAttr
    hooks: {syntax: GlobalExtInst, verify: verifyGlobalExtInst}
    examples:
      - 'spirv.GlobalExtInst @file = "NonSemantic.Shader.DebugInfo.100" DebugSource("tint.frag") : !spirv.void'
