# What the random ops and types of RandomFormatsTest are made of, and what surrounds them.
dialect: fuzz
package: com.example.fuzz

ops:
  holder: {summary: Holds ops., traits: NoTerminator, regions: {body: AnyRegion}}
  home: {summary: Holds ops that need no prefix., traits: NoTerminator, regions: {body: AnyRegion}, defaultDialect: fuzz}
  source: {summary: Gives a value., results: {result: AnyType}}
  next: {summary: Does nothing.}
  generic: {summary: Prints in generic form., hooks: {printable: never}}
  end: {summary: Ends a block., traits: Terminator}

constraints:
  UsuallyI32: {summary: an integer, type: Integer, default: i32}

relations:
  Like: {summary: any likeness to, accept: always, assumeSame: true}
  FlagFor: {summary: the flag for, derive: flagFor}

enums:
  Angled: {cases: {A: 0, B: 1}}
  Way: {keyword: true, cases: {up: 0, down: 1, Word: {spelling: i32}}}
  Stored: {storage: i32, cases: {zero: 0, one: 1}}
  Flags: {bits: true, keyword: true, separator: ",", cases: {none: 0, p: 1, q: 2}}
  Scope: {orValue: I32, cases: {Near: 0}}

types:
  Plain: {summary: Has no brackets.}
  Sized: {summary: May have brackets., parameters: {size: Optional<int>}, assemblyFormat: "(`<` $size^ `>`)?"}

attributes:
  Mark: {summary: Has no brackets.}
  Pair: {summary: Has brackets., parameters: {first: int, second: int}}
  Tailed: {summary: Ends in a type., parameters: {size: int, type: AnyType}, assemblyFormat: "`<` $size `>` `:` $type"}
