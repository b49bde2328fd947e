# Lacks much of toy.grammar.json. 🙂
dialect: toy
package: example.toy
backend: spirv

enums:
  Capability:
    summary: Features.
    cases:
        Basic:   0   # Oddly spaced.

  # This comment belongs to the next enum.
  Extension: {summary: Extensions., cases: {SPV_TOY_base: {} }}
  Scope: {summary: Scopes., orValue: AnyType, cases: {Device: 1}}
  Version: {summary: Versions., cases: {V1_3: 0x10300, V1_5: 0x10500}}

constraints:
  AnyType: {summary: any type}

ops:
  Add:
    opcode: 2
    summary: Written by hand.
    arguments: {lhs: AnyType, rhs: AnyType}
    results: {result: AnyType}
