dialect: arith
package: dev.opforge.lowering.arith
summary: Arithmetic on scalars and vectors. Integers have no sign; the ops say how to read them.

constraints:
  FixedIntegerVector: {summary: a vector of signless integers, type: Vector, where: {elementType: AnySignlessInteger}}
  IndexVector: {summary: a vector of indices, type: Vector, where: {elementType: Index}}
  BoolVector: {summary: a vector of i1, type: Vector, where: {elementType: I1}}
  FloatVector: {summary: a vector of floats, type: Vector, where: {elementType: AnyFloat}}
  FixedIntegerLike:
    summary: a signless integer or a vector of them
    anyOf: [AnySignlessInteger, FixedIntegerVector]
    examples: [i32, vector<4xi8>]
  IntegerLike:
    summary: a signless integer, an index or a vector of them
    anyOf: [FixedIntegerLike, Index, IndexVector]
    examples: [i32, index, vector<4xi8>]
  BoolLike: {summary: an i1 or a vector of them, anyOf: [I1, BoolVector], examples: [i1, vector<4xi1>]}
  FloatLike: {summary: a float or a vector of them, anyOf: [AnyFloat, FloatVector], examples: [f32, vector<2xf16>]}
  BitsLike: {summary: "a signless integer, a float or a vector of them", anyOf: [FixedIntegerLike, FloatLike]}
  NumberLike: {summary: "a signless integer, an index, a float or a vector of them", anyOf: [IntegerLike, FloatLike]}

relations:
  BoolOfShape: {summary: one i1 per element of, derive: boolOfShape}
  SameShape: {summary: the shape of, accept: sameShape}
  Wider: {summary: the shape of and wider elements than, accept: isWider}
  Narrower: {summary: the shape of and narrower elements than, accept: isNarrower}
  SameSize: {summary: the shape and element width of, accept: sameSize}
  IndexOrNot: {summary: "indices for integers, or the reverse, in the shape of", accept: swapsIndex}

traits:
  Signed: {summary: Reads or gives integers in two's complement.}
  Unsigned: {summary: Reads or gives integers without a sign.}

enums:
  OverflowFlags:
    summary: The kinds of wrapping that a program promises not to cause.
    mnemonic: overflow
    bits: true
    separator: ", "
    cases: {none: 0, nsw: 1, nuw: 2}
  FastMathFlags:
    summary: The liberties that a compiler may take with a float op.
    mnemonic: fastmath
    bits: true
    separator: ","
    cases: {none: 0, reassoc: 1, nnan: 2, ninf: 4, nsz: 8, arcp: 16, contract: 32, afn: 64, fast: 127}
  RoundingMode:
    summary: How a result that has no exact float is rounded.
    storage: i32
    cases: {to_nearest_even: 0, downward: 1, upward: 2, toward_zero: 3, to_nearest_away: 4}
  IntegerPredicate:
    summary: A comparison of integers, signed (`s`) or unsigned (`u`).
    storage: i64
    cases: {eq: 0, ne: 1, slt: 2, sle: 3, sgt: 4, sge: 5, ult: 6, ule: 7, ugt: 8, uge: 9}
  FloatPredicate:
    summary: A comparison of floats that NaN fails (`o`) or passes (`u`).
    storage: i64
    cases:
      {"false": 0, oeq: 1, ogt: 2, oge: 3, olt: 4, ole: 5, one: 6, ord: 7,
       ueq: 8, ugt: 9, uge: 10, ult: 11, ule: 12, une: 13, uno: 14, "true": 15}

families:
  IntegerBinary:
    traits: [Pure]
    typeVariables: {T: IntegerLike}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($result)"
    hooks: {fold: foldIntegerBinary}
  Wrapping:
    traits: [Pure]
    typeVariables: {T: IntegerLike}
    arguments: {lhs: T, rhs: T, overflowFlags: {type: OverflowFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)"
    hooks: {fold: foldIntegerBinary}
  Truncating:
    description: With `exact`, the program promises that nothing is left over.
    traits: [Pure]
    typeVariables: {T: IntegerLike}
    arguments: {lhs: T, rhs: T, isExact: Optional<UnitAttr>}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"
    hooks: {fold: foldIntegerBinary}
  FullProduct:
    traits: [Pure, Commutative]
    typeVariables: {T: IntegerLike}
    arguments: {lhs: T, rhs: T}
    results: {low: T, high: T}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($lhs)"
  FloatBinary:
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {lhs: T, rhs: T, fastmath: {type: FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    hooks: {fold: foldFloatBinary}
  IntegerExtension:
    traits: [Pure]
    typeVariables: {T: FixedIntegerLike}
    arguments: {in: T}
    results: {out: [FixedIntegerLike, Wider<T>]}
    assemblyFormat: "$in attr-dict `:` type($in) `to` type($out)"
    hooks: {fold: foldIntegerCast}
  IndexCasting:
    traits: [Pure]
    typeVariables: {T: IntegerLike}
    arguments: {in: T}
    results: {out: [IntegerLike, IndexOrNot<T>]}
    assemblyFormat: "$in attr-dict `:` type($in) `to` type($out)"
    hooks: {fold: foldIntegerCast}
  IntegerToFloat:
    traits: [Pure]
    typeVariables: {T: FixedIntegerLike}
    arguments: {in: T}
    results: {out: [FloatLike, SameShape<T>]}
    assemblyFormat: "$in attr-dict `:` type($in) `to` type($out)"
  FloatToInteger:
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {in: T}
    results: {out: [FixedIntegerLike, SameShape<T>]}
    assemblyFormat: "$in attr-dict `:` type($in) `to` type($out)"

ops:
  constant:
    summary: Gives a number or a vector of numbers.
    traits: [Pure, ConstantLike]
    arguments: {value: TypedAttr}
    results: {result: NumberLike}
    assemblyFormat: "attr-dict $value"
    hooks: {inferResultTypes: inferConstant, verify: verifyConstant, valueName: nameConstant}
    examples:
      - |
        %c0 = arith.constant 0 : index
        %true = arith.constant true
        %cst = arith.constant dense<[1.0, 2.5]> : vector<2xf32>
  cmpi:
    summary: Compares integers.
    traits: [Pure]
    typeVariables: {T: IntegerLike}
    arguments: {predicate: IntegerPredicateAttr, lhs: T, rhs: T}
    results: {result: BoolOfShape<T>}
    assemblyFormat: "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"
    hooks: {fold: foldComparison}
    examples:
      - |
        // given %a: index, %b: index
        %r = arith.cmpi slt, %a, %b : index
  cmpf:
    summary: Compares floats.
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {predicate: FloatPredicateAttr, lhs: T, rhs: T, fastmath: {type: FastMathFlagsAttr, default: none}}
    results: {result: BoolOfShape<T>}
    assemblyFormat: "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"
    examples:
      - |
        // given %a: vector<2xf32>, %b: vector<2xf32>
        %r = arith.cmpf ult, %a, %b : vector<2xf32>
  select:
    summary: Chooses between two values, as a whole or element by element.
    traits: [Pure]
    typeVariables: {T: AnyType}
    arguments: {condition: BoolLike, true_value: T, false_value: T}
    results: {result: T}
    hooks: {syntax: Select, verify: verifySelect, fold: foldSelect}
    examples:
      - |
        // given %all: i1, %each: vector<2xi1>, %a: vector<2xf32>, %b: vector<2xf32>
        %r = arith.select %all, %a, %b : vector<2xf32>
        %s = arith.select %each, %a, %b : vector<2xi1>, vector<2xf32>
  addui_extended:
    summary: Adds unsigned integers, and tells whether the sum wrapped.
    traits: [Pure, Commutative, Unsigned]
    typeVariables: {T: IntegerLike}
    arguments: {lhs: T, rhs: T}
    results: {sum: T, overflow: BoolOfShape<T>}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
    examples:
      - |
        // given %a: i32, %b: i32
        %r:2 = arith.addui_extended %a, %b : i32, i1
  negf:
    summary: Flips the sign of a float.
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {value: T, fastmath: {type: FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$value (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    examples:
      - |
        // given %x: f32
        %r = arith.negf %x : f32
  addi:
    family: Wrapping
    summary: Adds integers.
    traits: [Commutative]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.addi %a, %b overflow<nsw, nuw> : i32
  subi:
    family: Wrapping
    summary: Subtracts integers.
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.subi %a, %b : i32
  muli:
    family: Wrapping
    summary: Multiplies integers.
    traits: [Commutative]
    examples:
      - |
        // given %a: vector<4xi16>, %b: vector<4xi16>
        %r = arith.muli %a, %b : vector<4xi16>
  shli:
    family: Wrapping
    summary: Shifts left, by less than the width.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.shli %a, %b : i32
  divsi:
    family: Truncating
    summary: Divides signed integers, rounding toward zero.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.divsi %a, %b exact : i32
  divui:
    family: Truncating
    summary: Divides unsigned integers.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.divui %a, %b : i32
  shrsi:
    family: Truncating
    summary: Shifts right, filling with the sign.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.shrsi %a, %b : i32
  shrui:
    family: Truncating
    summary: Shifts right, filling with zeros.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.shrui %a, %b : i32
  ceildivsi:
    family: IntegerBinary
    summary: Divides signed integers, rounding up.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.ceildivsi %a, %b : i32
  ceildivui:
    family: IntegerBinary
    summary: Divides unsigned integers, rounding up.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.ceildivui %a, %b : i32
  floordivsi:
    family: IntegerBinary
    summary: Divides signed integers, rounding down.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.floordivsi %a, %b : i32
  remsi:
    family: IntegerBinary
    summary: Gives the remainder of signed integers, with the sign of the dividend.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.remsi %a, %b : i32
  remui:
    family: IntegerBinary
    summary: Gives the remainder of unsigned integers.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.remui %a, %b : i32
  andi:
    family: IntegerBinary
    summary: Keeps the bits that both operands have.
    traits: [Commutative]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.andi %a, %b : i32
  ori:
    family: IntegerBinary
    summary: Keeps the bits that either operand has.
    traits: [Commutative]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.ori %a, %b : i32
  xori:
    family: IntegerBinary
    summary: Keeps the bits in which the operands differ.
    traits: [Commutative]
    examples:
      - |
        // given %a: vector<4xi16>, %b: vector<4xi16>
        %r = arith.xori %a, %b : vector<4xi16>
  maxsi:
    family: IntegerBinary
    summary: Gives the greater of two signed integers.
    traits: [Commutative, Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.maxsi %a, %b : i32
  maxui:
    family: IntegerBinary
    summary: Gives the greater of two unsigned integers.
    traits: [Commutative, Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.maxui %a, %b : i32
  minsi:
    family: IntegerBinary
    summary: Gives the lesser of two signed integers.
    traits: [Commutative, Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.minsi %a, %b : i32
  minui:
    family: IntegerBinary
    summary: Gives the lesser of two unsigned integers.
    traits: [Commutative, Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r = arith.minui %a, %b : i32
  mulsi_extended:
    family: FullProduct
    summary: Gives both halves of the product of signed integers.
    traits: [Signed]
    examples:
      - |
        // given %a: i32, %b: i32
        %r:2 = arith.mulsi_extended %a, %b : i32
  mului_extended:
    family: FullProduct
    summary: Gives both halves of the product of unsigned integers.
    traits: [Unsigned]
    examples:
      - |
        // given %a: i32, %b: i32
        %r:2 = arith.mului_extended %a, %b : i32
  addf:
    family: FloatBinary
    summary: Adds floats.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.addf %a, %b fastmath<nnan,ninf> : f32
  subf:
    family: FloatBinary
    summary: Subtracts floats.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.subf %a, %b : f32
  mulf:
    family: FloatBinary
    summary: Multiplies floats.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.mulf %a, %b fastmath<fast> : f32
  divf:
    family: FloatBinary
    summary: Divides floats.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.divf %a, %b : f32
  remf:
    family: FloatBinary
    summary: Gives the remainder of floats, with the sign of the dividend.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.remf %a, %b : f32
  maximumf:
    family: FloatBinary
    summary: Gives the greater float, or NaN if either is. Zero is greater than minus zero.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.maximumf %a, %b : f32
  minimumf:
    family: FloatBinary
    summary: Gives the lesser float, or NaN if either is. Minus zero is less than zero.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.minimumf %a, %b : f32
  maxnumf:
    family: FloatBinary
    summary: Gives the greater float, or the one that is not NaN.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.maxnumf %a, %b : f32
  minnumf:
    family: FloatBinary
    summary: Gives the lesser float, or the one that is not NaN.
    traits: [Commutative]
    examples:
      - |
        // given %a: f32, %b: f32
        %r = arith.minnumf %a, %b : f32
  extsi:
    family: IntegerExtension
    summary: Widens an integer, filling with its sign.
    traits: [Signed]
    examples:
      - |
        // given %x: i8
        %r = arith.extsi %x : i8 to i32
  extui:
    family: IntegerExtension
    summary: Widens an integer, filling with zeros.
    traits: [Unsigned]
    examples:
      - |
        // given %x: vector<2xi1>
        %r = arith.extui %x : vector<2xi1> to vector<2xi32>
  index_cast:
    family: IndexCasting
    summary: Converts between an index and a signed integer.
    traits: [Signed]
    examples:
      - |
        // given %x: index
        %r = arith.index_cast %x : index to i32
  index_castui:
    family: IndexCasting
    summary: Converts between an index and an unsigned integer.
    traits: [Unsigned]
    examples:
      - |
        // given %x: i8
        %r = arith.index_castui %x : i8 to index
  sitofp:
    family: IntegerToFloat
    summary: Converts a signed integer to a float.
    traits: [Signed]
    examples:
      - |
        // given %x: i32
        %r = arith.sitofp %x : i32 to f32
  uitofp:
    family: IntegerToFloat
    summary: Converts an unsigned integer to a float.
    traits: [Unsigned]
    examples:
      - |
        // given %x: i32
        %r = arith.uitofp %x : i32 to f32
  fptosi:
    family: FloatToInteger
    summary: Converts a float to a signed integer, rounding toward zero.
    traits: [Signed]
    examples:
      - |
        // given %x: f32
        %r = arith.fptosi %x : f32 to i32
  fptoui:
    family: FloatToInteger
    summary: Converts a float to an unsigned integer, rounding toward zero.
    traits: [Unsigned]
    examples:
      - |
        // given %x: f32
        %r = arith.fptoui %x : f32 to i32
  trunci:
    summary: Keeps the low bits of an integer.
    traits: [Pure]
    typeVariables: {T: FixedIntegerLike}
    arguments: {in: T, overflowFlags: {type: OverflowFlagsAttr, default: none}}
    results: {out: [FixedIntegerLike, Narrower<T>]}
    assemblyFormat: "$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)"
    hooks: {fold: foldIntegerCast}
    examples:
      - |
        // given %x: i32
        %r = arith.trunci %x : i32 to i8
  extf:
    summary: Widens a float.
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {in: T, fastmath: Optional<FastMathFlagsAttr>}
    results: {out: [FloatLike, Wider<T>]}
    assemblyFormat: "$in (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
    examples:
      - |
        // given %x: f16
        %r = arith.extf %x : f16 to f32
  truncf:
    summary: Narrows a float.
    traits: [Pure]
    typeVariables: {T: FloatLike}
    arguments: {in: T, roundingmode: Optional<RoundingModeAttr>, fastmath: Optional<FastMathFlagsAttr>}
    results: {out: [FloatLike, Narrower<T>]}
    assemblyFormat: "$in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to` type($out)"
    examples:
      - |
        // given %x: f32
        %r = arith.truncf %x toward_zero : f32 to f16
  bitcast:
    summary: Reads the bits of each element as another type.
    traits: [Pure]
    typeVariables: {T: BitsLike}
    arguments: {in: T}
    results: {out: [BitsLike, SameSize<T>]}
    assemblyFormat: "$in attr-dict `:` type($in) `to` type($out)"
    examples:
      - |
        // given %x: f32
        %r = arith.bitcast %x : f32 to i32
