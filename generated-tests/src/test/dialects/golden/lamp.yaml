dialect: lamp
package: com.example.lamp
summary: A small dialect whose generated code is kept for review.

enums:
  Tint: {summary: The colour of a light., cases: {Warm: 0, Cold: 1}}

types:
  Bulb: {summary: A source of light., parameters: {watts: int}}

constraints:
  Bulb: {summary: a bulb, type: Bulb}

ops:
  dim:
    summary: Lowers the light of a bulb.
    traits: [Pure]
    typeVariables: {T: Bulb}
    arguments:
      bulb: T
      level: Optional<F32>
      tint: {type: TintAttr, default: Warm}
    results: {result: T}
    assemblyFormat: "$bulb (`to` $level^)? (`tint` $tint^)? attr-dict `:` type($bulb)"
    hooks: {verify: verifyDim}
