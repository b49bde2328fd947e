dialect: spirv
instructionSet: GLSL.std.450

constraints:
  NarrowFloatComponents:
    summary: a 16- or 32-bit float scalar or vector
    hook: hasNarrowFloatComponents
    examples: [f32, vector<4xf16>]
  Integer32Components:
    summary: a 32-bit integer scalar or vector
    hook: hasInteger32Components
    examples: [i32, vector<4xsi32>]
  FloatVector3: {summary: three floats, allOf: FloatVector, type: builtin.Vector, where: {length: 3}, examples: [vector<3xf32>]}
  NarrowFloatVector2:
    summary: two 16- or 32-bit floats
    allOf: FloatVector
    type: builtin.Vector
    where: {length: 2, elementType: Float16Or32}
    examples: [vector<2xf32>]
  SquareMatrix: {summary: a square matrix, hook: isSquareMatrix, examples: ["!spirv.matrix<2 x vector<2xf32>>"]}
  FloatPair:
    summary: a struct of two float scalars or vectors of one type
    hook: isFloatPair
    examples: ["!spirv.struct<(f32, f32)>"]
  FractionAndExponent:
    summary: a struct of a float scalar or vector and as many 32-bit integers
    hook: isFractionAndExponent
    examples: ["!spirv.struct<(f32, i32)>"]
  InputPointer: {summary: a pointer to Input storage, hook: isInputPointer, examples: ["!spirv.ptr<f32, Input>"]}

families:
  GLFloatUnary:
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  GLTranscendental:
    description: There is no 64-bit form.
    traits: [Pure]
    typeVariables: {T: NarrowFloatComponents}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  GLFloatBinary:
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {lhs: T, rhs: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  GLFloatTernary:
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {x: T, y: T, z: T}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  GLIntegerUnary:
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {operand: T}
    results: {result: AnySign<T>}
    assemblyFormat: "$operand `:` type($operand) attr-dict"
  GLIntegerBinary:
    traits: [Pure, Commutative]
    typeVariables: {T: IntegerComponents}
    arguments: {lhs: AnySign<T>, rhs: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  GLIntegerTernary:
    traits: [Pure]
    typeVariables: {T: IntegerComponents}
    arguments: {x: AnySign<T>, y: AnySign<T>, z: AnySign<T>}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result)"
  GLPacking:
    description: The first component has the lowest bits.
    traits: [Pure]
    typeVariables: {From: Float32x2, To: Integer32}
    arguments: {operand: From}
    results: {result: To}
    assemblyFormat: "attr-dict $operand `:` type($operand) `->` type($result)"

ops:
  GL.Round:
    family: GLFloatUnary
    opcode: 1
    summary: Rounds to the nearest whole number; halves may go either way.
  GL.RoundEven:
    family: GLFloatUnary
    opcode: 2
    summary: Rounds to the nearest whole number; halves go to the even one.
  GL.Trunc:
    family: GLFloatUnary
    opcode: 3
    summary: Rounds toward zero.
  GL.Floor:
    family: GLFloatUnary
    opcode: 8
    summary: Rounds toward negative infinity.
  GL.Ceil:
    family: GLFloatUnary
    opcode: 9
    summary: Rounds toward positive infinity.
  GL.Fract:
    family: GLFloatUnary
    opcode: 10
    summary: Gives `x - floor(x)`.
  GL.FAbs:
    family: GLFloatUnary
    opcode: 4
    summary: Gives the magnitude of a float.
  GL.FSign:
    family: GLFloatUnary
    opcode: 6
    summary: Gives -1, 0 or 1 by the sign of a float.
  GL.SAbs:
    family: GLIntegerUnary
    opcode: 5
    summary: Gives the magnitude of a signed integer.
  GL.SSign:
    family: GLIntegerUnary
    opcode: 7
    summary: Gives -1, 0 or 1 by the sign of an integer.

  GL.Radians:
    family: GLTranscendental
    opcode: 11
    summary: Converts degrees to radians.
  GL.Degrees:
    family: GLTranscendental
    opcode: 12
    summary: Converts radians to degrees.
  GL.Sin:
    family: GLTranscendental
    opcode: 13
    summary: Gives the sine of an angle in radians.
  GL.Cos:
    family: GLTranscendental
    opcode: 14
    summary: Gives the cosine of an angle in radians.
  GL.Tan:
    family: GLTranscendental
    opcode: 15
    summary: Gives the tangent of an angle in radians.
  GL.Asin:
    family: GLTranscendental
    opcode: 16
    summary: Gives the angle that has this sine.
  GL.Acos:
    family: GLTranscendental
    opcode: 17
    summary: Gives the angle that has this cosine.
  GL.Atan:
    family: GLTranscendental
    opcode: 18
    summary: Gives the angle that has this tangent.
  GL.Sinh:
    family: GLTranscendental
    opcode: 19
    summary: Gives the hyperbolic sine.
  GL.Cosh:
    family: GLTranscendental
    opcode: 20
    summary: Gives the hyperbolic cosine.
  GL.Tanh:
    family: GLTranscendental
    opcode: 21
    summary: Gives the hyperbolic tangent.
  GL.Asinh:
    family: GLTranscendental
    opcode: 22
    summary: Inverts the hyperbolic sine.
  GL.Acosh:
    family: GLTranscendental
    opcode: 23
    summary: Inverts the hyperbolic cosine.
  GL.Atanh:
    family: GLTranscendental
    opcode: 24
    summary: Inverts the hyperbolic tangent.
  GL.Atan2:
    family: GLFloatBinary
    opcode: 25
    summary: Gives the angle of the point whose y and x are the operands, in that order.
    typeVariables: {T: NarrowFloatComponents}

  GL.Pow:
    family: GLFloatBinary
    opcode: 26
    summary: Raises the first operand to the power of the second.
    description: Unlike C's `pow`, the result is undefined for every negative base, and for zero to a power that is not positive.
    typeVariables: {T: NarrowFloatComponents}
  GL.Exp:
    family: GLTranscendental
    opcode: 27
    summary: Raises e to a power.
  GL.Exp2:
    family: GLTranscendental
    opcode: 29
    summary: Raises 2 to a power.
  GL.Log:
    family: GLTranscendental
    opcode: 28
    summary: Gives the natural logarithm.
  GL.Log2:
    family: GLTranscendental
    opcode: 30
    summary: Gives the logarithm to base 2.
  GL.Sqrt:
    family: GLFloatUnary
    opcode: 31
    summary: Gives the square root.
  GL.InverseSqrt:
    family: GLFloatUnary
    opcode: 32
    summary: Gives one over the square root.

  GL.FMin:
    family: GLFloatBinary
    opcode: 37
    summary: Gives the smaller float; with a NaN, either operand.
  GL.FMax:
    family: GLFloatBinary
    opcode: 40
    summary: Gives the larger float; with a NaN, either operand.
  GL.NMin:
    family: GLFloatBinary
    opcode: 79
    summary: Gives the smaller float, passing over a NaN.
  GL.NMax:
    family: GLFloatBinary
    opcode: 80
    summary: Gives the larger float, passing over a NaN.
  GL.SMin:
    family: GLIntegerBinary
    opcode: 39
    summary: Gives the smaller signed integer.
  GL.SMax:
    family: GLIntegerBinary
    opcode: 42
    summary: Gives the larger signed integer.
  GL.UMin:
    family: GLIntegerBinary
    opcode: 38
    summary: Gives the smaller unsigned integer.
  GL.UMax:
    family: GLIntegerBinary
    opcode: 41
    summary: Gives the larger unsigned integer.
  GL.FClamp:
    family: GLFloatTernary
    opcode: 43
    summary: Limits the float `x` to the range from `y` to `z`.
  GL.NClamp:
    family: GLFloatTernary
    opcode: 81
    summary: Limits the float `x` to the range from `y` to `z`, passing over NaNs.
  GL.SClamp:
    family: GLIntegerTernary
    opcode: 45
    summary: Limits the signed integer `x` to the range from `y` to `z`.
  GL.UClamp:
    family: GLIntegerTernary
    opcode: 44
    summary: Limits the unsigned integer `x` to the range from `y` to `z`.

  GL.FMix:
    opcode: 46
    summary: Blends linearly from `x` to `y` as `a` goes from 0 to 1.
    description: Unlike in GLSL, the weight of a vector blend must be a vector too.
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {x: T, y: T, a: T}
    results: {result: T}
    assemblyFormat: "attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)"
  GL.IMix:
    family: GLIntegerTernary
    opcode: 47
    summary: Holds the number of a withdrawn integer blend.
    description: Validators refuse this instruction. Use `spirv.Select`.
  GL.Step:
    family: GLFloatBinary
    opcode: 48
    summary: Gives 0 where the second operand is below the first, and 1 elsewhere.
  GL.SmoothStep:
    family: GLFloatTernary
    opcode: 49
    summary: Eases from 0 to 1 as `z` goes from `x` to `y`.
  GL.Fma:
    family: GLFloatTernary
    opcode: 50
    summary: Gives `x * y + z`, perhaps rounding twice.
    description: For a single rounding, use `spirv.KHR.Fma`.

  GL.Modf:
    opcode: 35
    summary: Gives the fraction of a float, and stores its whole part.
    typeVariables: {P: AnyPointer, T: FloatComponents}
    arguments: {x: [T, PointeeOf<P>], whole: P}
    results: {result: T}
    assemblyFormat: "attr-dict $x `:` type($x) `,` $whole `:` type($whole) `->` type($result)"
  GL.ModfStruct:
    opcode: 36
    summary: Splits a float into its fraction and its whole part.
    traits: [Pure]
    typeVariables: {T: FloatPair}
    arguments: {operand: FirstMemberOf<T>}
    results: {result: T}
    assemblyFormat: "attr-dict $operand `:` type($operand) `->` type($result)"
  GL.Frexp:
    opcode: 51
    summary: Gives the significand of a float, and stores its exponent.
    typeVariables: {T: FloatComponents}
    arguments: {x: T, exp: AnyPointer}
    results: {result: T}
    assemblyFormat: "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($result)"
    hooks: {verify: verifyFrexp}
    examples:
      - |
        // given %x: f32, %exp: !spirv.ptr<i32, Function>
        %0 = spirv.GL.Frexp %x : f32, %exp : !spirv.ptr<i32, Function> -> f32
  GL.FrexpStruct:
    opcode: 52
    summary: Splits a float into a significand from 0.5 up to 1 and an exponent of 2.
    traits: [Pure]
    typeVariables: {T: FractionAndExponent}
    arguments: {operand: FirstMemberOf<T>}
    results: {result: T}
    assemblyFormat: "attr-dict $operand `:` type($operand) `->` type($result)"
  GL.Ldexp:
    opcode: 53
    summary: Multiplies a float by a whole power of 2.
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {x: T, exp: [IntegerComponents, SameShape<T>]}
    results: {y: T}
    assemblyFormat: "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)"

  GL.PackSnorm4x8:
    family: GLPacking
    opcode: 54
    summary: Packs four floats from -1 to 1 into a byte each.
    typeVariables: {From: Float32x4, To: Integer32}
  GL.PackUnorm4x8:
    family: GLPacking
    opcode: 55
    summary: Packs four floats from 0 to 1 into a byte each.
    typeVariables: {From: Float32x4, To: Integer32}
  GL.PackSnorm2x16:
    family: GLPacking
    opcode: 56
    summary: Packs two floats from -1 to 1 into 16 bits each.
  GL.PackUnorm2x16:
    family: GLPacking
    opcode: 57
    summary: Packs two floats from 0 to 1 into 16 bits each.
  GL.PackHalf2x16:
    family: GLPacking
    opcode: 58
    summary: Packs two floats as 16-bit floats.
  GL.PackDouble2x32:
    family: GLPacking
    opcode: 59
    summary: Joins two words into the bits of a 64-bit float.
    availability: {capabilities: [Float64]}
    typeVariables: {From: Integer32x2, To: F64}
  GL.UnpackSnorm4x8:
    family: GLPacking
    opcode: 63
    summary: Unpacks four bytes into floats from -1 to 1.
    typeVariables: {From: Integer32, To: Float32x4}
  GL.UnpackUnorm4x8:
    family: GLPacking
    opcode: 64
    summary: Unpacks four bytes into floats from 0 to 1.
    typeVariables: {From: Integer32, To: Float32x4}
  GL.UnpackSnorm2x16:
    family: GLPacking
    opcode: 60
    summary: Unpacks two 16-bit fields into floats from -1 to 1.
    typeVariables: {From: Integer32, To: Float32x2}
  GL.UnpackUnorm2x16:
    family: GLPacking
    opcode: 61
    summary: Unpacks two 16-bit fields into floats from 0 to 1.
    typeVariables: {From: Integer32, To: Float32x2}
  GL.UnpackHalf2x16:
    family: GLPacking
    opcode: 62
    summary: Unpacks two 16-bit floats and widens them.
    typeVariables: {From: Integer32, To: Float32x2}
  GL.UnpackDouble2x32:
    family: GLPacking
    opcode: 65
    summary: Splits the bits of a 64-bit float into two words.
    availability: {capabilities: [Float64]}
    typeVariables: {From: F64, To: Integer32x2}

  GL.Length:
    opcode: 66
    summary: Gives the Euclidean length of a vector.
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {operand: T}
    results: {result: ElementOf<T>}
    assemblyFormat: "$operand attr-dict `:` type($operand) `->` type($result)"
  GL.Distance:
    opcode: 67
    summary: Gives the Euclidean distance between two points.
    traits: [Pure, Commutative]
    typeVariables: {T: FloatComponents}
    arguments: {p0: T, p1: T}
    results: {result: ElementOf<T>}
    assemblyFormat: "operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)"
  GL.Cross:
    family: GLFloatBinary
    opcode: 68
    summary: Gives the cross product of two vectors.
    typeVariables: {T: FloatVector3}
  GL.Normalize:
    family: GLFloatUnary
    opcode: 69
    summary: Scales a vector to length 1.
  GL.FaceForward:
    family: GLFloatTernary
    opcode: 70
    summary: Gives `x` if `y` and `z` have a negative dot product, and `-x` otherwise.
  GL.Reflect:
    family: GLFloatBinary
    opcode: 71
    summary: Mirrors an incoming direction at a surface with the given unit normal.
  GL.Refract:
    opcode: 72
    summary: Bends an incoming direction at a surface, by a ratio of refractive indices.
    traits: [Pure]
    typeVariables: {T: FloatComponents}
    arguments: {incident: T, normal: T, eta: Float}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($result) `,` type($eta)"
  GL.Determinant:
    opcode: 33
    summary: Gives the determinant of a square matrix.
    traits: [Pure]
    typeVariables: {M: SquareMatrix}
    arguments: {operand: M}
    results: {result: ElementOf<M>}
    assemblyFormat: "$operand attr-dict `:` type($operand) `->` type($result)"
  GL.MatrixInverse:
    family: GLFloatUnary
    opcode: 34
    summary: Inverts a square matrix.
    typeVariables: {T: SquareMatrix}

  GL.FindILsb:
    family: GLIntegerUnary
    opcode: 73
    summary: Gives the position of the lowest set bit, or -1.
  GL.FindUMsb:
    family: GLIntegerUnary
    opcode: 75
    summary: Gives the position of the highest set bit, or -1.
    typeVariables: {T: Integer32Components}
  GL.FindSMsb:
    family: GLIntegerUnary
    opcode: 74
    summary: Gives the position of the highest bit that differs from the sign, or -1.
    typeVariables: {T: Integer32Components}

  GL.InterpolateAtCentroid:
    opcode: 76
    summary: Evaluates a fragment input inside both the pixel and the primitive.
    availability: {capabilities: [InterpolationFunction]}
    traits: [ReadOnly]
    typeVariables: {P: InputPointer}
    arguments: {interpolant: P}
    results: {result: [NarrowFloatComponents, PointeeOf<P>]}
    assemblyFormat: "operands attr-dict `:` type($interpolant) `->` type($result)"
  GL.InterpolateAtSample:
    opcode: 77
    summary: Evaluates a fragment input at one sample's position.
    availability: {capabilities: [InterpolationFunction]}
    traits: [ReadOnly]
    typeVariables: {P: InputPointer}
    arguments: {interpolant: P, sample: Integer32}
    results: {result: [NarrowFloatComponents, PointeeOf<P>]}
    assemblyFormat: "operands attr-dict `:` type($interpolant) `,` type($sample) `->` type($result)"
  GL.InterpolateAtOffset:
    opcode: 78
    summary: Evaluates a fragment input at an offset from the pixel's center.
    availability: {capabilities: [InterpolationFunction]}
    traits: [ReadOnly]
    typeVariables: {P: InputPointer}
    arguments: {interpolant: P, offset: NarrowFloatVector2}
    results: {result: [NarrowFloatComponents, PointeeOf<P>]}
    assemblyFormat: "operands attr-dict `:` type($interpolant) `,` type($offset) `->` type($result)"
