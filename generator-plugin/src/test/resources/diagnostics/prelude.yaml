dialect: toy
package: com.example.toy
backend: spirv

enums:
  Version:
    cases: {V1_0: 0, V1_1: 1, V1_2: 2}
  Capability:
    cases: {Shader: 1, Kernel: 6}
  Extension:
    cases: {SPV_KHR_toy: 0}
  Access:
    bits: true
    cases: {None: 0, Volatile: 1, Aligned: {value: 2, parameters: LiteralInteger}}
  Flags:
    bits: true
    keyword: true
    separator: ","
    cases: {none: 0, fast: 1, exact: 2}
  Scope:
    orValue: I32
    cases: {Device: 1, Workgroup: 2}

constraints:
  AnyPointer: {summary: a pointer, type: MemRef}

relations:
  ElementOf: {summary: the element type of, derive: elementOf}
  SameShape: {summary: the shape of, accept: sameShape}

families:
  Binary:
    typeVariables: {T: AnyInteger}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($result)"

ops:
  Add: {family: Binary, opcode: 128, summary: Adds.}
