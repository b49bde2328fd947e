dialect: toy

families:
  Binary:
    traits: [Pure]
    typeVariables: {T: Number}
    arguments: {lhs: T, rhs: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($lhs)"
    hooks: {verify: verifyBinary}

ops:
  source: {summary: Gives values., results: {results: Variadic<AnyType>}, assemblyFormat: "attr-dict `:` type(results)"}
  add: {family: Binary, traits: Commutative, summary: Adds.}
  int.sub: {family: Binary, className: Subtract, summary: Subtracts., typeVariables: {T: AnyInteger}}
  extract:
    summary: Infers through a relation and a default.
    typeVariables: {T: Container}
    arguments: {from: T, position: Byte}
    results: {element: [ElementOf<T>, Wide]}
    assemblyFormat: "$from `[` $position `]` attr-dict `:` qualified(type($from))"
  halve:
    summary: Infers through a hook.
    arguments: {whole: Even}
    results: {low: AnyVector, high: AnyVector}
    assemblyFormat: "$whole attr-dict `:` type($whole)"
    hooks: {inferResultTypes: halves}
  start: {summary: Has a fixed type and a name., results: {token: Token}, hooks: {valueName: nameToken}}
  call:
    summary: Refers to a symbol.
    arguments: {callee: {type: FlatSymbolRefAttr, symbol: box}, inputs: Variadic<AnyType>}
    results: {outputs: Variadic<AnyType>}
    assemblyFormat: "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)"
  launch:
    summary: Has segments and clauses.
    arguments:
      ins: Variadic<AnyType>
      after: Optional<Token>
      threads: {type: I32Attr, default: 1}
      nowait: UnitAttr
    assemblyFormat: >-
      oilist(`ins` `(` $ins `:` type($ins) `)` | `after` $after | `threads` `(` $threads `)` | `nowait` $nowait)
      attr-dict
  lock:
    summary: Has else groups.
    arguments: {shared: UnitAttr, timeout: OptionalAttr<I64Attr>, reason: Optional<StrAttr>}
    assemblyFormat: "(`shared` $shared^) : (`exclusive`)? (`forever`) : (`for` $timeout^ (`because` $reason^)?)? attr-dict"
  paint:
    summary: Has an enum of each style.
    arguments:
      color: {type: ColorAttr, cases: [Red, Green, DeepBlue]}
      axis: AxisAttr
      order: OrderAttr
      access: AccessAttr
      feature: FeatureAttr
      flags: Optional<FlagsAttr>
    assemblyFormat: "$color $axis $order quoted($access) qualified($feature) ($flags^)? attr-dict"
  wait: {summary: Takes a case or a value., arguments: {scope: ScopeAttr}}
  mark: {summary: Has declared attributes., arguments: {at: PointAttr, pin: PinAttr}, assemblyFormat: "$at qualified($pin) attr-dict"}
  layout:
    summary: Has whitespace.
    arguments: {a: I32, b: I32}
    assemblyFormat: "` ` `(` $a `)` `` `+` `` $b `\\n` `done` attr-dict"
  slice:
    summary: Has custom directives.
    arguments: {source: AnyType, count: I32Attr, sizes: Variadic<Index>, step: Optional<I32Attr>}
    assemblyFormat: "custom<Typed>($source, qualified(type($source))) $count `` custom<Counted>(ref($count), $sizes) (`by` custom<Step>($step)^)? attr-dict"
  say:
    summary: Has a syntax hook, which cannot print every word.
    arguments: {word: StrAttr}
    hooks: {syntax: Say, printable: isWord}
  derived:
    summary: Has a derived format.
    typeVariables: {T: AnyType}
    arguments: {color: ColorAttr, a: T, b: T, extra: Optional<AnyType>, loc: {type: F32Attr, default: 0.5}, fast: UnitAttr}
    results: {result: AnyType}
  awkward:
    summary: Has parts whose names Java or the runtime use.
    arguments: {class: I32, location: StrAttr, operands: Variadic<I32>, builder: BoolAttr}
    results: {next: I32}

  box:
    summary: Has a region whose terminator is implicit.
    traits: [Symbol, IsolatedFromAbove, SingleBlock]
    arguments: {sym_name: SymbolNameAttr}
    regions: {body: SizedRegion<1>}
    implicitTerminator: done
    defaultDialect: toy
    assemblyFormat: "$sym_name attr-dict-with-keyword $body"
  done:
    summary: Ends a region.
    traits: [Terminator]
    parent: [box, choose]
    arguments: {values: Variadic<AnyType>}
    assemblyFormat: "attr-dict ($values^ `:` type($values))?"
  inner: {summary: Has a trait of the dialect., traits: Boxed}
  choose:
    summary: Has optional and variadic regions.
    regions: {then: AnyRegion, else: AnyRegion, cases: Variadic<SizedRegion>}
    assemblyFormat: "$then (`else` $else^)? (`cases` $cases^)? attr-dict"
  both: {summary: Lists its regions., traits: NoTerminator, regions: {a: SizedRegion, b: SizedRegion}, assemblyFormat: "regions attr-dict"}
  fork: {summary: Lists its successors., traits: Terminator, successors: {a: AnySuccessor, b: AnySuccessor}, assemblyFormat: "successors attr-dict"}
  jump:
    summary: Passes operands to its successors.
    traits: [Terminator]
    arguments: {first: Variadic<AnyType>, others: Variadic<AnyType>, sizes: DenseI32ArrayAttr}
    successors:
      to: {operands: first}
      alternatives: {operands: others, variadic: true, segments: sizes}
