dialect: spirv
instructionSet: OpenCL.std

constraints:
  CLNumber: {summary: an integer or float scalar or vector, anyOf: [IntegerScalarOrVector, FloatScalarOrVector]}
  CLVector: {summary: an integer or float vector, anyOf: [IntegerVector, FloatVector]}
  CLShuffledVector:
    summary: "a vector of 2, 4, 8 or 16 integers or floats"
    allOf: CLVector
    type: builtin.Vector
    where: {length: [2, 4, 8, 16]}
    examples: [vector<4xf32>]
  CLCrossVector:
    summary: a vector of 3 or 4 floats
    allOf: FloatVector
    type: builtin.Vector
    where: {length: [3, 4]}
    examples: [vector<3xf32>]
  CLShortVector:
    summary: a vector of up to 4 floats
    allOf: FloatVector
    type: builtin.Vector
    where: {length: [2, 3, 4]}
    examples: [vector<2xf32>]
  CLPoint: {summary: a float or a vector of up to 4 floats, anyOf: [Float, CLShortVector]}
  CLWideFloat: {summary: a 32- or 64-bit float, anyOf: [F32, F64]}
  CLWideFloatVector:
    summary: a vector of 32- or 64-bit floats
    allOf: Vector
    type: builtin.Vector
    where: {elementType: CLWideFloat}
    examples: [vector<4xf32>]
  CLWritablePointer:
    summary: "a Generic, CrossWorkgroup, Workgroup or Function pointer"
    type: [Pointer, UntypedPointer]
    where: {storageClass: [Generic, CrossWorkgroup, Workgroup, Function]}
    examples:
      - "!spirv.ptr<f32, Function>"
      - "!spirv.ptr<i32, Function>"
      - "!spirv.untyped_ptr<CrossWorkgroup>"
  CLReadablePointer:
    summary: "a UniformConstant, Generic, CrossWorkgroup, Workgroup or Function pointer"
    type: [Pointer, UntypedPointer]
    where: {storageClass: [UniformConstant, Generic, CrossWorkgroup, Workgroup, Function]}
    examples: ["!spirv.ptr<f32, UniformConstant>", "!spirv.untyped_ptr<CrossWorkgroup>"]
  CLHalfPointer:
    summary: a pointer to a 16-bit float
    hook: isHalfPointer
    examples: ["!spirv.ptr<f16, CrossWorkgroup>"]
  CLFormat:
    summary: a pointer to 8-bit integers that a kernel can read
    allOf: CLReadablePointer
    hook: isStringPointer
    examples: ["!spirv.ptr<i8, UniformConstant>"]
  CLPrefetchPointer:
    summary: a CrossWorkgroup pointer to a numeric scalar or vector
    allOf: [CrossWorkgroupPointer, NumberPointer]
    examples: ["!spirv.ptr<f32, CrossWorkgroup>"]

relations:
  Integer32OfShape: {summary: one 32-bit integer per component of, derive: integer32OfShape}
  TwiceAsWide: {summary: components twice as wide as those of, accept: isTwiceAsWide}
  SameElement: {summary: the same component type as, accept: hasSameElement}

families:
  CLFloatUnary:
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  CLFloatBinary:
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  CLFloatTernary:
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T, y: T, z: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  CLIntegerUnary:
    traits: [Pure]
    typeVariables: {T: IntegerScalarOrVector}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  CLIntegerBinary:
    traits: [Pure]
    typeVariables: {T: IntegerScalarOrVector}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  CLIntegerTernary:
    traits: [Pure]
    typeVariables: {T: IntegerScalarOrVector}
    arguments: {x: T, y: T, z: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  CLFloatAndInteger:
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T, n: [Integer32Components, SameShape<T>]}
    results: {result: T}
  CLWithFloatOutput:
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T, output: [CLWritablePointer, PointerTo<T>]}
    results: {result: T}
  CLWithIntegerOutput:
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T, output: [CLWritablePointer, PointerTo<Integer32OfShape<T>>]}
    results: {result: T}
  CLPointDistance:
    traits: [Pure]
    typeVariables: {T: CLPoint}
    arguments: {p0: T, p1: T}
    results: {result: ElementOf<T>}
  CLPointLength:
    traits: [Pure]
    typeVariables: {T: CLPoint}
    arguments: {p: T}
    results: {result: ElementOf<T>}
  CLUpsample:
    traits: [Pure]
    typeVariables: {T: IntegerScalarOrVector}
    arguments: {hi: T, lo: T}
    results: {result: [IntegerScalarOrVector, SameShape<T>, TwiceAsWide<T>]}
  CLVectorLoad:
    traits: [ReadOnly]
    arguments: {offset: Size, p: [CLReadablePointer, CLHalfPointer], n: I32Attr}
    results: {result: FloatVector}
    hooks: {verify: verifyVectorLoad}
  CLStore:
    arguments: {data: CLWideFloatVector, offset: Size, p: [CLWritablePointer, CLHalfPointer]}
    results: {result: Void}
    hooks: {verify: verifyStore}

ops:
  # Math.
  CL.acos:
    family: CLFloatUnary
    opcode: 0
    summary: Computes the arc cosine, in radians.
  CL.acosh:
    family: CLFloatUnary
    opcode: 1
    summary: Computes the inverse hyperbolic cosine.
  CL.acospi:
    family: CLFloatUnary
    opcode: 2
    summary: Computes the arc cosine, divided by pi.
  CL.asin:
    family: CLFloatUnary
    opcode: 3
    summary: Computes the arc sine, in radians.
  CL.asinh:
    family: CLFloatUnary
    opcode: 4
    summary: Computes the inverse hyperbolic sine.
  CL.asinpi:
    family: CLFloatUnary
    opcode: 5
    summary: Computes the arc sine, divided by pi.
  CL.atan:
    family: CLFloatUnary
    opcode: 6
    summary: Computes the arc tangent, in radians.
  CL.atanh:
    family: CLFloatUnary
    opcode: 8
    summary: Computes the inverse hyperbolic tangent.
  CL.atanpi:
    family: CLFloatUnary
    opcode: 9
    summary: Computes the arc tangent, divided by pi.
  CL.cbrt:
    family: CLFloatUnary
    opcode: 11
    summary: Computes the cube root.
  CL.ceil:
    family: CLFloatUnary
    opcode: 12
    summary: Rounds up to a whole number.
  CL.cos:
    family: CLFloatUnary
    opcode: 14
    summary: Computes the cosine of an angle in radians.
  CL.cosh:
    family: CLFloatUnary
    opcode: 15
    summary: Computes the hyperbolic cosine.
  CL.cospi:
    family: CLFloatUnary
    opcode: 16
    summary: Computes the cosine of pi times the operand.
  CL.erfc:
    family: CLFloatUnary
    opcode: 17
    summary: Computes one minus the error function.
  CL.erf:
    family: CLFloatUnary
    opcode: 18
    summary: Computes the Gauss error function.
  CL.exp:
    family: CLFloatUnary
    opcode: 19
    summary: Raises e to a power.
  CL.exp2:
    family: CLFloatUnary
    opcode: 20
    summary: Raises 2 to a power.
  CL.exp10:
    family: CLFloatUnary
    opcode: 21
    summary: Raises 10 to a power.
  CL.expm1:
    family: CLFloatUnary
    opcode: 22
    summary: Raises e to a power and subtracts 1, accurately near zero.
  CL.fabs:
    family: CLFloatUnary
    opcode: 23
    summary: Clears the sign of a float.
  CL.floor:
    family: CLFloatUnary
    opcode: 25
    summary: Rounds down to a whole number.
  CL.lgamma:
    family: CLFloatUnary
    opcode: 35
    summary: Computes the logarithm of the gamma function's magnitude.
  CL.log:
    family: CLFloatUnary
    opcode: 37
    summary: Computes the natural logarithm.
  CL.log2:
    family: CLFloatUnary
    opcode: 38
    summary: Computes the logarithm to base 2.
  CL.log10:
    family: CLFloatUnary
    opcode: 39
    summary: Computes the logarithm to base 10.
  CL.log1p:
    family: CLFloatUnary
    opcode: 40
    summary: Computes the natural logarithm of 1 plus the operand, accurately near zero.
  CL.logb:
    family: CLFloatUnary
    opcode: 41
    summary: Gives a float's unbiased exponent, as a float.
  CL.rint:
    family: CLFloatUnary
    opcode: 53
    summary: Rounds to the nearest whole number, ties to even.
  CL.round:
    family: CLFloatUnary
    opcode: 55
    summary: Rounds to the nearest whole number, ties away from zero.
  CL.rsqrt:
    family: CLFloatUnary
    opcode: 56
    summary: Computes one over the square root.
  CL.sin:
    family: CLFloatUnary
    opcode: 57
    summary: Computes the sine of an angle in radians.
  CL.sinh:
    family: CLFloatUnary
    opcode: 59
    summary: Computes the hyperbolic sine.
  CL.sinpi:
    family: CLFloatUnary
    opcode: 60
    summary: Computes the sine of pi times the operand.
  CL.sqrt:
    family: CLFloatUnary
    opcode: 61
    summary: Computes the square root.
  CL.tan:
    family: CLFloatUnary
    opcode: 62
    summary: Computes the tangent of an angle in radians.
  CL.tanh:
    family: CLFloatUnary
    opcode: 63
    summary: Computes the hyperbolic tangent.
  CL.tanpi:
    family: CLFloatUnary
    opcode: 64
    summary: Computes the tangent of pi times the operand.
  CL.tgamma:
    family: CLFloatUnary
    opcode: 65
    summary: Computes the gamma function.
  CL.trunc:
    family: CLFloatUnary
    opcode: 66
    summary: Rounds toward zero to a whole number.
  CL.atan2:
    family: CLFloatBinary
    opcode: 7
    summary: Computes the angle of the point (rhs, lhs), in radians.
  CL.atan2pi:
    family: CLFloatBinary
    opcode: 10
    summary: Computes the angle of the point (rhs, lhs), divided by pi.
  CL.copysign:
    family: CLFloatBinary
    opcode: 13
    summary: Combines the magnitude of `lhs` with the sign of `rhs`.
  CL.fdim:
    family: CLFloatBinary
    opcode: 24
    summary: Subtracts, giving zero in place of a negative difference.
  CL.fmax:
    family: CLFloatBinary
    opcode: 27
    summary: Picks the larger float, or the one that is not NaN.
  CL.fmin:
    family: CLFloatBinary
    opcode: 28
    summary: Picks the smaller float, or the one that is not NaN.
  CL.fmod:
    family: CLFloatBinary
    opcode: 29
    summary: Computes the remainder of a division that rounds toward zero.
  CL.hypot:
    family: CLFloatBinary
    opcode: 32
    summary: Computes the length of the vector (lhs, rhs) without undue overflow.
  CL.maxmag:
    family: CLFloatBinary
    opcode: 43
    summary: Picks the float of larger magnitude.
  CL.minmag:
    family: CLFloatBinary
    opcode: 44
    summary: Picks the float of smaller magnitude.
  CL.nextafter:
    family: CLFloatBinary
    opcode: 47
    summary: Steps from `lhs` to the neighbouring float in the direction of `rhs`.
  CL.pow:
    family: CLFloatBinary
    opcode: 48
    summary: Raises `lhs` to the power `rhs`.
  CL.powr:
    family: CLFloatBinary
    opcode: 50
    summary: Raises `lhs`, which is not negative, to the power `rhs`.
  CL.remainder:
    family: CLFloatBinary
    opcode: 51
    summary: Computes the remainder of a division that rounds to the nearest integer.
  CL.fma:
    family: CLFloatTernary
    opcode: 26
    summary: Computes x * y + z with a single rounding.
  CL.mad:
    family: CLFloatTernary
    opcode: 42
    summary: Computes x * y + z, favouring speed over accuracy.
  CL.ldexp:
    family: CLFloatAndInteger
    opcode: 34
    summary: Multiplies a float by 2 to the power `n`.
  CL.pown:
    family: CLFloatAndInteger
    opcode: 49
    summary: Raises a float to the integer power `n`.
  CL.rootn:
    family: CLFloatAndInteger
    opcode: 54
    summary: Computes the `n`th root of a float.
  CL.fract:
    family: CLWithFloatOutput
    opcode: 30
    summary: Gives the distance above the floor, and stores the floor.
  CL.modf:
    family: CLWithFloatOutput
    opcode: 45
    summary: Gives the fractional part, and stores the whole part; both keep the sign.
  CL.sincos:
    family: CLWithFloatOutput
    opcode: 58
    summary: Gives the sine, and stores the cosine.
  CL.frexp:
    family: CLWithIntegerOutput
    opcode: 31
    summary: Gives a significand of magnitude in [0.5, 1), and stores the exponent.
    examples:
      - |
        // given %x: vector<2xf64>, %exponent: !spirv.ptr<vector<2xi32>, Function>
        %significand = spirv.CL.frexp %x, %exponent : vector<2xf64>, !spirv.ptr<vector<2xi32>, Function>
  CL.lgamma_r:
    family: CLWithIntegerOutput
    opcode: 36
    summary: Gives the logarithm of the gamma function's magnitude, and stores its sign.
  CL.remquo:
    opcode: 52
    summary: Gives the same result as `CL.remainder`, and stores the quotient's sign and low bits.
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T, y: T, output: [CLWritablePointer, PointerTo<Integer32OfShape<T>>]}
    results: {result: T}
  CL.ilogb:
    opcode: 33
    summary: Gives a float's unbiased exponent, as an integer.
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {x: T}
    results: {result: [Integer32Components, SameShape<T>]}
  CL.nan:
    opcode: 46
    summary: Makes a quiet NaN, which may carry the operand in its significand.
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {nancode: [IntegerScalarOrVector, SameShape<T>, SameWidth<T>]}
    results: {result: T}

  # Math of reduced or device-defined accuracy.
  CL.half_cos:
    family: CLFloatUnary
    opcode: 67
    summary: Computes the cosine to at least 10 bits.
  CL.half_exp:
    family: CLFloatUnary
    opcode: 69
    summary: Raises e to a power, to at least 10 bits.
  CL.half_exp2:
    family: CLFloatUnary
    opcode: 70
    summary: Raises 2 to a power, to at least 10 bits.
  CL.half_exp10:
    family: CLFloatUnary
    opcode: 71
    summary: Raises 10 to a power, to at least 10 bits.
  CL.half_log:
    family: CLFloatUnary
    opcode: 72
    summary: Computes the natural logarithm to at least 10 bits.
  CL.half_log2:
    family: CLFloatUnary
    opcode: 73
    summary: Computes the base-2 logarithm to at least 10 bits.
  CL.half_log10:
    family: CLFloatUnary
    opcode: 74
    summary: Computes the base-10 logarithm to at least 10 bits.
  CL.half_recip:
    family: CLFloatUnary
    opcode: 76
    summary: Computes the reciprocal to at least 10 bits.
  CL.half_rsqrt:
    family: CLFloatUnary
    opcode: 77
    summary: Computes one over the square root to at least 10 bits.
  CL.half_sin:
    family: CLFloatUnary
    opcode: 78
    summary: Computes the sine to at least 10 bits.
  CL.half_sqrt:
    family: CLFloatUnary
    opcode: 79
    summary: Computes the square root to at least 10 bits.
  CL.half_tan:
    family: CLFloatUnary
    opcode: 80
    summary: Computes the tangent to at least 10 bits.
  CL.native_cos:
    family: CLFloatUnary
    opcode: 81
    summary: Computes the cosine with the device's own accuracy.
  CL.native_exp:
    family: CLFloatUnary
    opcode: 83
    summary: Raises e to a power with the device's own accuracy.
  CL.native_exp2:
    family: CLFloatUnary
    opcode: 84
    summary: Raises 2 to a power with the device's own accuracy.
  CL.native_exp10:
    family: CLFloatUnary
    opcode: 85
    summary: Raises 10 to a power with the device's own accuracy.
  CL.native_log:
    family: CLFloatUnary
    opcode: 86
    summary: Computes the natural logarithm with the device's own accuracy.
  CL.native_log2:
    family: CLFloatUnary
    opcode: 87
    summary: Computes the base-2 logarithm with the device's own accuracy.
  CL.native_log10:
    family: CLFloatUnary
    opcode: 88
    summary: Computes the base-10 logarithm with the device's own accuracy.
  CL.native_recip:
    family: CLFloatUnary
    opcode: 90
    summary: Computes the reciprocal with the device's own accuracy.
  CL.native_rsqrt:
    family: CLFloatUnary
    opcode: 91
    summary: Computes one over the square root with the device's own accuracy.
  CL.native_sin:
    family: CLFloatUnary
    opcode: 92
    summary: Computes the sine with the device's own accuracy.
  CL.native_sqrt:
    family: CLFloatUnary
    opcode: 93
    summary: Computes the square root with the device's own accuracy.
  CL.native_tan:
    family: CLFloatUnary
    opcode: 94
    summary: Computes the tangent with the device's own accuracy.
  CL.half_divide:
    family: CLFloatBinary
    opcode: 68
    summary: Divides to at least 10 bits.
  CL.half_powr:
    family: CLFloatBinary
    opcode: 75
    summary: Raises a base that is not negative to a power, to at least 10 bits.
  CL.native_divide:
    family: CLFloatBinary
    opcode: 82
    summary: Divides with the device's own accuracy.
  CL.native_powr:
    family: CLFloatBinary
    opcode: 89
    summary: Raises a base that is not negative to a power, with the device's own accuracy.

  # Common functions.
  CL.degrees:
    family: CLFloatUnary
    opcode: 96
    summary: Converts radians to degrees.
  CL.radians:
    family: CLFloatUnary
    opcode: 100
    summary: Converts degrees to radians.
  CL.sign:
    family: CLFloatUnary
    opcode: 103
    summary: Gives 1 or -1 by the operand's sign, keeps a zero, and gives 0 for NaN.
  CL.fmax_common:
    family: CLFloatBinary
    opcode: 97
    summary: Picks the larger of two finite floats.
  CL.fmin_common:
    family: CLFloatBinary
    opcode: 98
    summary: Picks the smaller of two finite floats.
  CL.step:
    family: CLFloatBinary
    opcode: 101
    summary: Gives 0 where `rhs` is below the edge `lhs`, and 1 elsewhere.
  CL.fclamp:
    family: CLFloatTernary
    opcode: 95
    summary: Limits `x` to the range from `y` to `z`.
  CL.mix:
    family: CLFloatTernary
    opcode: 99
    summary: Blends linearly from `x` to `y` by the weight `z`.
  CL.smoothstep:
    family: CLFloatTernary
    opcode: 102
    summary: Rises along a Hermite curve from 0 to 1 as `z` goes from `x` to `y`.

  # Geometry.
  CL.cross:
    opcode: 104
    summary: Computes the cross product; a fourth component comes out as zero.
    traits: [Pure]
    typeVariables: {T: CLCrossVector}
    arguments: {p0: T, p1: T}
    results: {result: T}
  CL.distance:
    family: CLPointDistance
    opcode: 105
    summary: Computes the distance between two points.
  CL.fast_distance:
    family: CLPointDistance
    opcode: 108
    summary: Computes the distance between two points with a reduced-accuracy square root.
  CL.length:
    family: CLPointLength
    opcode: 106
    summary: Computes a vector's Euclidean length.
  CL.fast_length:
    family: CLPointLength
    opcode: 109
    summary: Computes a vector's length with a reduced-accuracy square root.
  CL.normalize:
    family: CLFloatUnary
    opcode: 107
    summary: Scales a vector to length 1.
    typeVariables: {T: CLPoint}
  CL.fast_normalize:
    family: CLFloatUnary
    opcode: 110
    summary: Scales a vector to length 1 with a reduced-accuracy square root.
    typeVariables: {T: CLPoint}

  # Integers.
  CL.s_abs:
    family: CLIntegerUnary
    opcode: 141
    summary: Gives the magnitude of a signed integer.
  CL.u_abs:
    family: CLIntegerUnary
    opcode: 201
    summary: Gives the magnitude of an unsigned integer, which is the integer itself.
  CL.clz:
    family: CLIntegerUnary
    opcode: 151
    summary: Counts the zero bits above the highest set bit.
  CL.ctz:
    family: CLIntegerUnary
    opcode: 152
    summary: Counts the zero bits below the lowest set bit.
  CL.popcount:
    family: CLIntegerUnary
    opcode: 166
    summary: Counts the set bits.
  CL.s_abs_diff:
    family: CLIntegerBinary
    opcode: 142
    summary: Gives the distance between signed integers, without overflow.
  CL.u_abs_diff:
    family: CLIntegerBinary
    opcode: 202
    summary: Gives the distance between unsigned integers.
  CL.s_add_sat:
    family: CLIntegerBinary
    opcode: 143
    summary: Adds signed integers, stopping at the type's limits.
  CL.u_add_sat:
    family: CLIntegerBinary
    opcode: 144
    summary: Adds unsigned integers, stopping at the type's maximum.
  CL.s_sub_sat:
    family: CLIntegerBinary
    opcode: 162
    summary: Subtracts signed integers, stopping at the type's limits.
  CL.u_sub_sat:
    family: CLIntegerBinary
    opcode: 163
    summary: Subtracts unsigned integers, stopping at zero.
  CL.s_hadd:
    family: CLIntegerBinary
    opcode: 145
    summary: Averages signed integers, rounding down.
  CL.u_hadd:
    family: CLIntegerBinary
    opcode: 146
    summary: Averages unsigned integers, rounding down.
  CL.s_rhadd:
    family: CLIntegerBinary
    opcode: 147
    summary: Averages signed integers, rounding up.
  CL.u_rhadd:
    family: CLIntegerBinary
    opcode: 148
    summary: Averages unsigned integers, rounding up.
  CL.s_max:
    family: CLIntegerBinary
    opcode: 156
    summary: Picks the larger signed integer.
  CL.u_max:
    family: CLIntegerBinary
    opcode: 157
    summary: Picks the larger unsigned integer.
  CL.s_min:
    family: CLIntegerBinary
    opcode: 158
    summary: Picks the smaller signed integer.
  CL.u_min:
    family: CLIntegerBinary
    opcode: 159
    summary: Picks the smaller unsigned integer.
  CL.s_mul_hi:
    family: CLIntegerBinary
    opcode: 160
    summary: Gives the upper half of a signed product.
  CL.u_mul_hi:
    family: CLIntegerBinary
    opcode: 203
    summary: Gives the upper half of an unsigned product.
  CL.s_mul24:
    family: CLIntegerBinary
    opcode: 169
    summary: Multiplies signed integers that fit in 24 bits.
    typeVariables: {T: Integer32Components}
  CL.u_mul24:
    family: CLIntegerBinary
    opcode: 170
    summary: Multiplies unsigned integers that fit in 24 bits.
    typeVariables: {T: Integer32Components}
  CL.rotate:
    family: CLIntegerBinary
    opcode: 161
    summary: Rotates the bits of `lhs` left by `rhs` places.
  CL.s_clamp:
    family: CLIntegerTernary
    opcode: 149
    summary: Limits the signed integer `x` to the range from `y` to `z`.
  CL.u_clamp:
    family: CLIntegerTernary
    opcode: 150
    summary: Limits the unsigned integer `x` to the range from `y` to `z`.
  CL.s_mad_hi:
    family: CLIntegerTernary
    opcode: 153
    summary: Adds `z` to the upper half of the signed product x * y.
  CL.u_mad_hi:
    family: CLIntegerTernary
    opcode: 204
    summary: Adds `z` to the upper half of the unsigned product x * y.
  CL.s_mad_sat:
    family: CLIntegerTernary
    opcode: 155
    summary: Computes the signed x * y + z, stopping at the type's limits.
  CL.u_mad_sat:
    family: CLIntegerTernary
    opcode: 154
    summary: Computes the unsigned x * y + z, stopping at the type's maximum.
  CL.s_mad24:
    family: CLIntegerTernary
    opcode: 167
    summary: Computes x * y + z for signed factors that fit in 24 bits.
    typeVariables: {T: Integer32Components}
  CL.u_mad24:
    family: CLIntegerTernary
    opcode: 168
    summary: Computes x * y + z for unsigned factors that fit in 24 bits.
    typeVariables: {T: Integer32Components}
  CL.s_upsample:
    family: CLUpsample
    opcode: 165
    summary: Joins a signed upper half and a lower half into an integer of twice the width.
  CL.u_upsample:
    family: CLUpsample
    opcode: 164
    summary: Joins an unsigned upper half and a lower half into an integer of twice the width.

  # Loads and stores.
  CL.vloadn:
    family: CLVectorLoad
    opcode: 171
    summary: Loads a vector from the `n` scalars that start at `p + offset * n`.
    typeVariables: {T: CLVector}
    arguments: {offset: Size, p: [CLReadablePointer, PointerTo<ElementOf<T>>], n: I32Attr}
    results: {result: T}
    description: |
      `p` points to a scalar and needs only a scalar's alignment. `n` repeats the result's length, and `offset` is as
      wide as the module's pointers.
    examples:
      - |
        // given %offset: i64, %p: !spirv.ptr<f32, CrossWorkgroup>
        %v = spirv.CL.vloadn %offset, %p, 4 : i64, !spirv.ptr<f32, CrossWorkgroup> -> vector<4xf32>
  CL.vload_halfn:
    family: CLVectorLoad
    opcode: 174
    summary: Loads and widens the `n` half floats that start at `p + offset * n`.
    examples:
      - |
        // given %offset: i64, %p: !spirv.ptr<f16, CrossWorkgroup>
        %v = spirv.CL.vload_halfn %offset, %p, 4 : i64, !spirv.ptr<f16, CrossWorkgroup> -> vector<4xf32>
  CL.vloada_halfn:
    family: CLVectorLoad
    opcode: 179
    summary: Loads and widens an aligned vector of half floats; three take the room of four.
    examples:
      - |
        // given %offset: i64, %p: !spirv.ptr<f16, CrossWorkgroup>
        %v = spirv.CL.vloada_halfn %offset, %p, 3 : i64, !spirv.ptr<f16, CrossWorkgroup> -> vector<3xf32>
  CL.vload_half:
    opcode: 173
    summary: Loads and widens the half float at `p + offset`.
    traits: [ReadOnly]
    arguments: {offset: Size, p: [CLReadablePointer, CLHalfPointer]}
    results: {result: Float}
    hooks: {verify: verifyHalfLoad}
  CL.vstoren:
    family: CLStore
    opcode: 172
    summary: Stores a vector of n components as the scalars that start at `p + offset * n`.
    typeVariables: {T: CLVector}
    arguments: {data: T, offset: Size, p: [CLWritablePointer, PointerTo<ElementOf<T>>]}
  CL.vstore_half:
    family: CLStore
    opcode: 175
    summary: Narrows a float to a half float and stores it at `p + offset`.
    arguments: {data: CLWideFloat, offset: Size, p: [CLWritablePointer, CLHalfPointer]}
  CL.vstore_half_r:
    family: CLStore
    opcode: 176
    summary: Narrows a float with a rounding mode and stores it at `p + offset`.
    arguments: {data: CLWideFloat, offset: Size, p: [CLWritablePointer, CLHalfPointer], mode: FPRoundingModeAttr}
  CL.vstore_halfn:
    family: CLStore
    opcode: 177
    summary: Narrows n floats to half floats and stores them from `p + offset * n` on.
  CL.vstore_halfn_r:
    family: CLStore
    opcode: 178
    summary: Narrows n floats with a rounding mode and stores them from `p + offset * n` on.
    arguments: {data: CLWideFloatVector, offset: Size, p: [CLWritablePointer, CLHalfPointer], mode: FPRoundingModeAttr}
  CL.vstorea_halfn:
    family: CLStore
    opcode: 180
    summary: Narrows floats and stores an aligned vector of half floats; three take the room of four.
  CL.vstorea_halfn_r:
    family: CLStore
    opcode: 181
    summary: Narrows floats with a rounding mode and stores an aligned vector of half floats.
    arguments: {data: CLWideFloatVector, offset: Size, p: [CLWritablePointer, CLHalfPointer], mode: FPRoundingModeAttr}
  CL.prefetch:
    opcode: 185
    summary: Hints that a run of elements in global memory will soon be read.
    arguments: {ptr: CLPrefetchPointer, num_elements: Size}
    results: {result: Void}
    hooks: {verify: verifyPrefetch}

  # Selection and output.
  CL.shuffle:
    opcode: 182
    summary: Builds a vector from the components of `x` that a run-time mask names.
    traits: [Pure]
    typeVariables: {T: CLShuffledVector}
    arguments: {x: [CLShuffledVector, SameElement<T>], shuffle_mask: [IntegerVector, SameShape<T>, SameWidth<T>]}
    results: {result: T}
  CL.shuffle2:
    opcode: 183
    summary: Builds a vector from the components of `x` and `y` that a run-time mask names.
    traits: [Pure]
    typeVariables: {S: CLShuffledVector, T: CLShuffledVector}
    arguments: {x: S, y: S, shuffle_mask: [IntegerVector, SameShape<T>, SameWidth<T>]}
    results: {result: [T, SameElement<S>]}
  CL.bitselect:
    opcode: 186
    summary: Takes each bit from `b` where `c` has it set, and from `a` elsewhere.
    traits: [Pure]
    typeVariables: {T: CLNumber}
    arguments: {a: T, b: T, c: T}
    results: {result: T}
  CL.select:
    opcode: 187
    summary: Takes each component from `b` where `c` says so, and from `a` elsewhere.
    traits: [Pure]
    typeVariables: {T: CLNumber}
    arguments: {a: T, b: T, c: [IntegerScalarOrVector, SameShape<T>, SameWidth<T>]}
    results: {result: T}
    description: A scalar `c` selects `b` if it is not zero. A component of a vector `c` does so if its top bit is set.
  CL.printf:
    opcode: 184
    summary: Prints values by a format string, giving 0 on success.
    arguments: {format: CLFormat, arguments: Variadic<SpirvType>}
    results: {result: Integer32}
    assemblyFormat: "$format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)? `->` type($result)"
    examples:
      - |
        // given %format: !spirv.ptr<i8, UniformConstant>, %n: i32, %x: f32
        %status = spirv.CL.printf %format %n, %x : !spirv.ptr<i8, UniformConstant>, i32, f32 -> i32
