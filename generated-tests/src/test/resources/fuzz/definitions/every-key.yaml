dialect: seed
package: example.seed
backend: spirv
summary: Uses most keys, as a start for the fuzzer.
traits:
  Inner: {summary: Stands inside., hook: verifyInner}
constraints:
  Word: {summary: a word, type: Integer, where: {width: [16, 32]}, default: i32}
  Number: {summary: a number, anyOf: [Word, AnyFloat], not: BF16}
  Quad: {summary: four words, type: Vector, where: {length: 4, elementType: Word}}
  Sized: {summary: a sized type, hook: isSized, examples: [f32]}
relations:
  ElementOf: {summary: the element type of, derive: elementOf}
  AnySign: {summary: nearly the type, accept: sameButSign, assumeSame: true}
enums:
  Capability: {summary: Features., extensible: true, cases: {Base: 0, More: {value: 7, aliases: [Extra]}}}
  Extension: {summary: Extensions., extensible: true, cases: {SPV_seed: {}}}
  Version: {summary: Versions., cases: {V1_0: 0x10000, V1_5: 0x10500}}
  Scope: {summary: Scopes., orValue: Word, cases: {Near: 0, Far: 1}}
  Access:
    summary: Options.
    bits: true
    cases:
      None: 0
      Aligned: {value: 0x2, parameters: [LiteralInteger]}
      Shared: {value: 0x8, parameters: [IdScope], availability: {minVersion: "1.5"}}
types:
  Grid:
    summary: A grid.
    opcode: 24
    parameters: {cell: Number, rows: int, scope: Optional<Scope>}
    assemblyFormat: "`<` $rows `x` $cell (`,` $scope^)? `>`"
attributes:
  Tag:
    summary: A tag.
    parameters: {name: string, weight: {type: long, default: 1}}
    assemblyFormat: "`<` struct(params) `>`"
dialectAttributes:
  tag: {type: TagAttr, summary: A tag.}
families:
  Binary: &binary
    traits: [Pure, Inner]
    typeVariables: {T: Number}
    arguments: {left: T, right: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($left)"
ops:
  Add: {family: Binary, opcode: 128, summary: Adds., availability: {capabilities: [More], extensions: SPV_seed}}
  Sub: {<<: *binary, opcode: 130, summary: Subtracts.}
  Load:
    summary: Loads.
    opcode: 61
    typeVariables: {V: Quad}
    arguments:
      from: V
      scope: ScopeAttr
      access: Optional<AccessAttr>
      alignment: {type: Optional<I32Attr>, parametersOf: access}
      scopes: {type: Variadic<Word>, parametersOf: access}
    results: {result: ElementOf<V>}
    hooks: {verify: verifyLoad}
  Choose:
    summary: Branches.
    traits: Terminator
    arguments: {flag: I1, passed: Variadic<AnyType>, hot: UnitAttr, name: Optional<StrAttr>}
    successors: {target: {operands: passed}}
    assemblyFormat: "$flag oilist(`hot` $hot | `name` $name) `to` $target (`(` $passed^ `:` type($passed) `)`)? attr-dict"
  Call:
    summary: Calls.
    arguments: {callee: {type: FlatSymbolRefAttr, symbol: Add}, inputs: Variadic<Sized>}
    results: {outputs: Variadic<AnyType>}
    regions: {body: SizedRegion}
    assemblyFormat: "custom<Callee>($callee) `(` $inputs `)` $body attr-dict `:` functional-type($inputs, $outputs)"
passes:
  tidy:
    summary: Tidies.
    options: {depth: {type: int, default: 2, summary: How deep.}}
