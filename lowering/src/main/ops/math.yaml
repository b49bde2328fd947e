dialect: math
package: dev.opforge.lowering.math
summary: Mathematical functions of scalars, and of vectors element by element.
dependencies: [arith]

families:
  FloatUnary:
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {value: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$value (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
  FloatBinary:
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {lhs: T, rhs: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
  FloatTest:
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {value: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {result: arith.BoolOfShape<T>}
    assemblyFormat: "$value (`fastmath` `` $fastmath^)? attr-dict `:` type($value)"
  IntegerUnary:
    traits: [Pure]
    typeVariables: {T: arith.IntegerLike}
    arguments: {value: T}
    results: {result: T}
    assemblyFormat: "$value attr-dict `:` type($result)"

ops:
  absf:
    family: FloatUnary
    summary: Gives the magnitude of a float.
    examples:
      - |
        // given %x: f32
        %r = math.absf %x : f32
  acos:
    family: FloatUnary
    summary: Gives the angle that has a cosine.
    examples:
      - |
        // given %x: f32
        %r = math.acos %x : f32
  acosh:
    family: FloatUnary
    summary: Inverts the hyperbolic cosine.
    examples:
      - |
        // given %x: f32
        %r = math.acosh %x : f32
  asin:
    family: FloatUnary
    summary: Gives the angle that has a sine.
    examples:
      - |
        // given %x: f32
        %r = math.asin %x : f32
  asinh:
    family: FloatUnary
    summary: Inverts the hyperbolic sine.
    examples:
      - |
        // given %x: f32
        %r = math.asinh %x : f32
  atan:
    family: FloatUnary
    summary: Gives the angle that has a tangent.
    examples:
      - |
        // given %x: f32
        %r = math.atan %x : f32
  atanh:
    family: FloatUnary
    summary: Inverts the hyperbolic tangent.
    examples:
      - |
        // given %x: f32
        %r = math.atanh %x : f32
  cbrt:
    family: FloatUnary
    summary: Gives the cube root.
    examples:
      - |
        // given %x: f32
        %r = math.cbrt %x : f32
  ceil:
    family: FloatUnary
    summary: Rounds up to a whole number.
    examples:
      - |
        // given %x: f32
        %r = math.ceil %x : f32
  cos:
    family: FloatUnary
    summary: Gives the cosine of an angle in radians.
    examples:
      - |
        // given %x: f32
        %r = math.cos %x : f32
  cosh:
    family: FloatUnary
    summary: Gives the hyperbolic cosine.
    examples:
      - |
        // given %x: f32
        %r = math.cosh %x : f32
  erf:
    family: FloatUnary
    summary: Gives the error function.
    examples:
      - |
        // given %x: f32
        %r = math.erf %x : f32
  erfc:
    family: FloatUnary
    summary: Gives one minus the error function.
    examples:
      - |
        // given %x: f32
        %r = math.erfc %x : f32
  exp:
    family: FloatUnary
    summary: Raises e to a power.
    examples:
      - |
        // given %x: f32
        %r = math.exp %x : f32
  exp2:
    family: FloatUnary
    summary: Raises 2 to a power.
    examples:
      - |
        // given %x: f32
        %r = math.exp2 %x : f32
  expm1:
    family: FloatUnary
    summary: Raises e to a power and subtracts one, accurately near zero.
    examples:
      - |
        // given %x: f32
        %r = math.expm1 %x : f32
  floor:
    family: FloatUnary
    summary: Rounds down to a whole number.
    examples:
      - |
        // given %x: f32
        %r = math.floor %x : f32
  log:
    family: FloatUnary
    summary: Gives the natural logarithm.
    examples:
      - |
        // given %x: f32
        %r = math.log %x : f32
  log10:
    family: FloatUnary
    summary: Gives the logarithm to base 10.
    examples:
      - |
        // given %x: f32
        %r = math.log10 %x : f32
  log1p:
    family: FloatUnary
    summary: Gives the natural logarithm of one more than a number, accurately near zero.
    examples:
      - |
        // given %x: f32
        %r = math.log1p %x : f32
  log2:
    family: FloatUnary
    summary: Gives the logarithm to base 2.
    examples:
      - |
        // given %x: f32
        %r = math.log2 %x : f32
  round:
    family: FloatUnary
    summary: Rounds to the nearest whole number, and halves away from zero.
    examples:
      - |
        // given %x: f32
        %r = math.round %x : f32
  roundeven:
    family: FloatUnary
    summary: Rounds to the nearest whole number, and halves to an even one.
    examples:
      - |
        // given %x: f32
        %r = math.roundeven %x : f32
  rsqrt:
    family: FloatUnary
    summary: Gives one over the square root.
    examples:
      - |
        // given %x: f32
        %r = math.rsqrt %x : f32
  sin:
    family: FloatUnary
    summary: Gives the sine of an angle in radians.
    examples:
      - |
        // given %x: f32
        %r = math.sin %x : f32
  sinh:
    family: FloatUnary
    summary: Gives the hyperbolic sine.
    examples:
      - |
        // given %x: f32
        %r = math.sinh %x : f32
  sqrt:
    family: FloatUnary
    summary: Gives the square root.
    examples:
      - |
        // given %x: f32
        %r = math.sqrt %x : f32
  tan:
    family: FloatUnary
    summary: Gives the tangent of an angle in radians.
    examples:
      - |
        // given %x: f32
        %r = math.tan %x : f32
  tanh:
    family: FloatUnary
    summary: Gives the hyperbolic tangent.
    examples:
      - |
        // given %x: f32
        %r = math.tanh %x : f32
  trunc:
    family: FloatUnary
    summary: Rounds toward zero to a whole number.
    examples:
      - |
        // given %x: f32
        %r = math.trunc %x : f32
  atan2:
    family: FloatBinary
    summary: Gives the angle of the point whose y is the first operand and whose x the second.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = math.atan2 %a, %b : f32
  copysign:
    family: FloatBinary
    summary: Gives the magnitude of one float with the sign of another.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = math.copysign %a, %b : f32
  powf:
    family: FloatBinary
    summary: Raises a float to a power.
    examples:
      - |
        // given %a: f32, %b: f32
        %r = math.powf %a, %b : f32
  isfinite:
    family: FloatTest
    summary: Tells whether a float is neither infinite nor NaN.
    examples:
      - |
        // given %x: f32
        %r = math.isfinite %x : f32
  isinf:
    family: FloatTest
    summary: Tells whether a float is infinite.
    examples:
      - |
        // given %x: f32
        %r = math.isinf %x : f32
  isnan:
    family: FloatTest
    summary: Tells whether a float is NaN.
    examples:
      - |
        // given %x: f32
        %r = math.isnan %x : f32
  isnormal:
    family: FloatTest
    summary: Tells whether a float is finite, and neither zero nor subnormal.
    examples:
      - |
        // given %x: f32
        %r = math.isnormal %x : f32
  absi:
    family: IntegerUnary
    summary: Gives the magnitude of a signed integer.
    examples:
      - |
        // given %x: i32
        %r = math.absi %x : i32
  ctlz:
    family: IntegerUnary
    summary: Counts the zeros above the highest one bit.
    examples:
      - |
        // given %x: i32
        %r = math.ctlz %x : i32
  cttz:
    family: IntegerUnary
    summary: Counts the zeros below the lowest one bit.
    examples:
      - |
        // given %x: i32
        %r = math.cttz %x : i32
  ctpop:
    family: IntegerUnary
    summary: Counts the one bits.
    examples:
      - |
        // given %x: i32
        %r = math.ctpop %x : i32
  fma:
    summary: Multiplies two floats and adds a third.
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {a: T, b: T, c: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    examples:
      - |
        // given %a: f32, %b: f32, %c: f32
        %r = math.fma %a, %b, %c : f32
  clampf:
    summary: Gives the float nearest to a value between two bounds.
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {value: T, min: T, max: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {result: T}
    assemblyFormat: "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    examples:
      - |
        // given %x: f32, %low: f32, %high: f32
        %r = math.clampf %x to [%low, %high] : f32
  sincos:
    summary: Gives the sine and the cosine of an angle in radians.
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments: {value: T, fastmath: {type: arith.FastMathFlagsAttr, default: none}}
    results: {sin: T, cos: T}
    assemblyFormat: "$value (`fastmath` `` $fastmath^)? attr-dict `:` type($value)"
    examples:
      - |
        // given %x: f32
        %r:2 = math.sincos %x : f32
  fpowi:
    summary: Raises a float to a signed integer power.
    traits: [Pure]
    typeVariables: {T: arith.FloatLike}
    arguments:
      lhs: T
      rhs: [arith.IntegerLike, arith.SameShape<T>]
      fastmath: {type: arith.FastMathFlagsAttr, default: none}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)"
    examples:
      - |
        // given %x: f32, %n: i32
        %r = math.fpowi %x, %n : f32, i32
  ipowi:
    summary: Raises a signed integer to a signed power, rounding toward zero.
    traits: [Pure]
    typeVariables: {T: arith.IntegerLike}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "$lhs `,` $rhs attr-dict `:` type($result)"
    examples:
      - |
        // given %x: i32, %n: i32
        %r = math.ipowi %x, %n : i32
