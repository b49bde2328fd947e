# Agrees with toy.grammar.json.
dialect: toy
package: example.toy
backend: spirv

enums:
  Capability:
    summary: Features.
    extensible: true
    cases:
      Basic: 0
      FencesOLD: {value: 7, aliases: [FencesTOY], availability: {minVersion: none, extensions: [SPV_TOY_fences]}}
  Extension: {summary: Extensions., extensible: true, cases: {SPV_TOY_base: {}, SPV_TOY_fences: {}}}
  Scope: {summary: Scopes., orValue: AnyType, cases: {Device: 1}}
  Version: {summary: Versions., cases: {V1_3: 0x10300, V1_5: 0x10500}}
  Access:
    summary: Options.
    bits: true
    cases:
      None: 0
      Aligned: {value: 0x2, parameters: [LiteralInteger]}
      TwoWay: {value: 0x80000000, aliases: [2Way], parameters: [IdScope], availability: {capabilities: [Basic]}}

constraints:
  AnyType: {summary: any type}

types:
  Token: {opcode: 1, summary: A token.}

families:
  Binary:
    arguments: {lhs: AnyType, rhs: AnyType}
    results: {result: AnyType}

ops:
  Add: {family: Binary, opcode: 2, summary: Adds.}
  Sub: {family: Binary, opcode: 3, summary: Subtracts.}
  TOY.Fence:
    opcode: 4
    summary: Waits.
    availability: {minVersion: "1.3", maxVersion: "1.5", capabilities: [FencesOLD], extensions: [SPV_TOY_fences]}
    arguments:
      scope: ScopeAttr
      depth: I32Attr
      access: Optional<AccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: access}
