# With the other files of this folder, a dialect that uses each feature of the manual.
dialect: toy
package: com.example.toy
className: Playground
summary: Ops to try the generator on.
description: 'Text such as `*/`, `<b>`, `@see`, `$L` and `\u000a` stays text.'
nameAttribute: label

constraints:
  Byte: {summary: a byte, type: Integer, where: {width: 8, signedness: [Signless, Unsigned]}, default: i8}
  Number: {summary: a number, anyOf: [AnyInteger, AnyFloat]}
  Wide: {summary: a wide number, allOf: [Number], not: [Byte, I1]}
  Container: {summary: a container, type: [Vector, Grid], where: {elementType: Number}}
  Token: {summary: a token, is: "!toy.token"}
  Even: {summary: a vector of even length, type: Vector, hook: hasEvenLength}

relations:
  ElementOf: {summary: the element type of, derive: elementOf}
  AnySign: {summary: "signedness aside, the type of", accept: sameWidth, assumeSame: true}

traits:
  Boxed: {summary: Stands in a box., hook: verifyBoxed}

enums:
  Color:
    cases: {Red: 1, Green: {aliases: Lime}, DeepBlue: {value: 7, spelling: deep.blue}, class: 9}
  Axis: {keyword: true, mnemonic: dim, cases: {x: 0, y: 1}}
  Order: {storage: i64, cases: {lt: 0, gt: 1}}
  Access: {bits: true, cases: {None: 0, Read: {}, Write: {}, Run: {}}}
  Flags: {bits: true, keyword: true, separator: ", ", cases: {fast: 1, exact: 2}}
  Feature: {extensible: true, cases: {Base: 0}}
  Scope: {orValue: I32, cases: {Near: 0, Far: 1}}
  String: {cases: {List: 0, String: 1}}

types:
  Token: {summary: Has no parameters., vectorElement: true}
  Grid:
    summary: Rows of elements.
    parameters: {rows: int, elementType: Number, stride: {type: long, default: 1}}
    assemblyFormat: "`<` $rows `` `x` `` $elementType (`,` `stride` `=` $stride^)? `>`"
    hooks: {verify: verifyGrid}
  Tagged:
    summary: Has the default format.
    parameters: {tag: string, color: Color, note: {type: Optional<AnyAttr>, implied: unit}}
  Options:
    summary: Has parameters that the default format names.
    parameters: {size: Optional<int>, exact: Optional<boolean>, ratio: float}
  Range:
    summary: Has a syntax of its own.
    parameters: {from: int, to: int}
    hooks: {syntax: Range}

attributes:
  Point:
    summary: Two coordinates.
    parameters: {x: int, y: {type: int, default: 0}}
    assemblyFormat: "`<` struct(params) `>`"
  Pin:
    summary: Holds other attributes.
    parameters: {at: PointAttr, color: ColorAttr}
    assemblyFormat: "`<` $at `,` qualified($color) `>`"

dialectAttributes:
  color: ColorAttr
  rank: {type: I32Attr, expected: a small number, hook: verifyRank}

passes:
  label-ops:
    summary: Gives each sum a rank.
    options:
      rank: {type: int, default: 2, summary: The rank.}
