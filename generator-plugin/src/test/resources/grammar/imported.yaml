dialect: toy

enums:
  Access:
    summary: The operand kind Access.
    bits: true
    cases:
      None: 0x0
      Aligned: {value: 0x2, parameters: [LiteralInteger]}
      Access2Way: {value: 0x80000000, aliases: [2Way], parameters: [IdScope], availability: {capabilities: [Basic]}}

types:
  Token:
    opcode: 1
    summary: The instruction OpTypeToken.
    mnemonic: token

ops:
  Sub:
    opcode: 3
    summary: The instruction OpSub.
    arguments:
      operand1: AnyType
      operand2: AnyType
    results: {result: AnyType}
    unchecked: Imported from the grammar, which has no types.
  TOY.Fence:
    opcode: 4
    summary: The instruction OpFenceTOY.
    availability: {minVersion: "1.3", maxVersion: "1.5", capabilities: [FencesTOY], extensions: [SPV_TOY_fences]}
    arguments:
      execution: ScopeAttr
      depth: I32Attr
      access: Optional<AccessAttr>
      access_literal: {type: Optional<I32Attr>, parametersOf: access}
      access_ids: {type: Variadic<AnyType>, parametersOf: access}
    unchecked: Imported from the grammar, which has no types.
