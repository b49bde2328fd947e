dialect: spirv

constraints:
  Bool: {summary: a Boolean, is: i1}
  Integer: {summary: an integer, hook: hasIntegerWidth, examples: [i32, si16, ui64]}
  Integer32: {summary: a 32-bit integer, type: builtin.Integer, where: {width: 32}, default: i32, examples: [si32]}
  Integer64: {summary: a 64-bit integer, type: builtin.Integer, where: {width: 64}, default: i64}
  Unsigned:
    summary: an unsigned integer
    allOf: Integer
    type: builtin.Integer
    where: {signedness: [Signless, Unsigned]}
    examples: [i32, ui16]
  Unsigned32: {summary: an unsigned 32-bit integer, allOf: [Unsigned, Integer32], default: i32}
  Float: {summary: "a 16-, 32- or 64-bit float", anyOf: [F32, F16, F64]}
  Float16Or32: {summary: a 16- or 32-bit float, anyOf: [F32, F16]}
  TinyFloat: {summary: a float of at most 8 bits, type: builtin.Float, where: {width: [4, 6, 8]}, examples: [f8E4M3FN]}
  Real: {summary: a float of any encoding, anyOf: [Float, BF16, TinyFloat]}
  Number: {summary: an integer or a float, anyOf: [Integer, Real]}
  Scalar: {summary: a scalar, anyOf: [Number, Bool]}

  Vector:
    summary: "a vector of 2, 3, 4, 8 or 16 scalars"
    type: builtin.Vector
    where: {rank: 1, length: [2, 3, 4, 8, 16], elementType: Scalar}
    examples: [vector<4xf32>]
  BoolVector: {summary: a Boolean vector, allOf: Vector, type: builtin.Vector, where: {elementType: Bool}, examples: [vector<4xi1>]}
  IntegerVector: {summary: an integer vector, allOf: Vector, type: builtin.Vector, where: {elementType: Integer}, examples: [vector<4xi32>]}
  UnsignedVector: {summary: an unsigned integer vector, allOf: Vector, type: builtin.Vector, where: {elementType: Unsigned}, examples: [vector<4xi32>]}
  FloatVector: {summary: a float vector, allOf: Vector, type: builtin.Vector, where: {elementType: Float}, examples: [vector<4xf32>]}

  Integer32x2: {summary: two 32-bit integers, allOf: Vector, type: builtin.Vector, where: {length: 2, elementType: Integer32}, default: vector<2xi32>}
  Float32x2: {summary: two 32-bit floats, is: vector<2xf32>}
  Float32x4: {summary: four 32-bit floats, is: vector<4xf32>}
  Ballot: {summary: four unsigned 32-bit integers, allOf: Vector, type: builtin.Vector, where: {length: 4, elementType: Unsigned32}, default: vector<4xi32>}

  ScalarOrVector: {summary: a scalar or vector, anyOf: [Scalar, Vector]}
  BoolScalarOrVector: {summary: a Boolean scalar or vector, anyOf: [Bool, BoolVector]}
  IntegerScalarOrVector: {summary: an integer scalar or vector, anyOf: [Integer, IntegerVector]}
  UnsignedScalarOrVector: {summary: an unsigned integer scalar or vector, anyOf: [Unsigned, UnsignedVector]}
  FloatScalarOrVector: {summary: a float scalar or vector, anyOf: [Float, FloatVector]}
  NumberScalarOrVector: {summary: a numeric scalar or vector, allOf: ScalarOrVector, not: BoolScalarOrVector, examples: [f32]}

  LongVector: {summary: a vector of more than 4 scalars, hook: isLongVector, examples: [vector<7xf32>]}

  # Unlike the constraints above, these also take the long vectors that extensions add.
  Components: {summary: a scalar or vector, hook: hasComponents, examples: [f32, vector<4xi32>]}
  BoolComponents: {summary: a Boolean scalar or vector, hook: hasBoolComponents, examples: [i1, vector<4xi1>]}
  IntegerComponents: {summary: an integer scalar or vector, hook: hasIntegerComponents, examples: [i32, vector<4xsi16>]}
  UnsignedComponents: {summary: an unsigned integer scalar or vector, hook: hasUnsignedComponents, examples: [i32, vector<4xui16>]}
  FloatComponents: {summary: a float scalar or vector, hook: hasFloatComponents, examples: [f32, vector<4xf16>]}
  AnyLengthVector: {summary: a vector, allOf: Components, not: Scalar, examples: [vector<4xf32>]}

  # And these take cooperative matrices as well.
  IntegerArithmetic: {summary: "an integer scalar, vector or cooperative matrix", hook: isIntegerArithmetic, examples: [i32, vector<4xsi16>]}
  UnsignedArithmetic: {summary: "an unsigned integer scalar, vector or cooperative matrix", hook: isUnsignedArithmetic, examples: [i32, vector<4xui16>]}
  FloatArithmetic: {summary: "a float scalar, vector or cooperative matrix", hook: isFloatArithmetic, examples: [f32, vector<4xf16>]}
  RealArithmetic: {summary: "a float scalar, vector or cooperative matrix of any encoding", hook: isRealArithmetic, examples: [f32, vector<4xbf16>]}

  Matrix: {summary: a matrix, type: Matrix, examples: ["!spirv.matrix<2 x vector<2xf32>>"]}
  Composite: {summary: a composite, hook: isComposite, examples: [vector<4xf32>]}
  Image:
    summary: an image
    type: Image
    examples: ["!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>"]
  SampledImage:
    summary: a sampled image
    type: SampledImage
    examples: ["!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>"]
  Sampler: {summary: a sampler, is: "!spirv.sampler"}
  Event: {summary: an event, is: "!spirv.event"}
  Void: {summary: void, is: "!spirv.void"}

  TypedPointer: {summary: a typed pointer, type: Pointer, examples: ["!spirv.ptr<f32, Function>"]}
  AnyPointer: {summary: a pointer, anyOf: [TypedPointer, UntypedPointer]}
  UntypedPointer: {summary: an untyped pointer, type: UntypedPointer, examples: ["!spirv.untyped_ptr<StorageBuffer>"]}
  PointerVector:
    summary: a vector of pointers
    type: builtin.Vector
    where: {rank: 1, length: [2, 3, 4, 8, 16], elementType: AnyPointer}
    examples: ["vector<4x!spirv.ptr<f32, CrossWorkgroup>>"]
  SpirvType: {summary: a SPIR-V type, hook: isSpirvType, examples: [f32]}
  Signature: {summary: a function type, type: builtin.Function, examples: ["(f32) -> f32"]}
  Pointee: {summary: a SPIR-V type or a function type, anyOf: [SpirvType, Signature]}
  NonVoid: {summary: a SPIR-V type other than void, allOf: SpirvType, not: Void, examples: [f32]}

relations:
  AnySign: {summary: "the type, signedness aside, of", accept: sameButSign, assumeSame: true}
  SameShape: {summary: as many components as, accept: sameShape}
  SameWidth: {summary: components as wide as those of, accept: sameWidth}
  BoolOfShape: {summary: one Boolean per component of, derive: boolOfShape}
  ElementOf: {summary: the component type of, derive: elementOf}
  PointeeOf: {summary: the type pointed to by, derive: pointeeOf, accept: isPointee}
  ColumnOf: {summary: the type of a column of, derive: columnOf}
  RowOf: {summary: the type of a row of, derive: rowOf}
  FirstMemberOf: {summary: the type of the first member of, derive: firstMemberOf}
