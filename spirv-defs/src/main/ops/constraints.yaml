dialect: spirv

constraints:
  Bool: {summary: a Boolean, is: i1}
  Integer: {summary: an integer, type: builtin.Integer, where: {width: [8, 16, 32, 64]}, examples: [i32, si16, ui64]}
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
  Number: {summary: an integer or a float, anyOf: [Integer, AnyFloat]}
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

  ScalarOrVector: {summary: a scalar or vector, anyOf: [Scalar, Vector]}
  BoolScalarOrVector: {summary: a Boolean scalar or vector, anyOf: [Bool, BoolVector]}
  IntegerScalarOrVector: {summary: an integer scalar or vector, anyOf: [Integer, IntegerVector]}
  UnsignedScalarOrVector: {summary: an unsigned integer scalar or vector, anyOf: [Unsigned, UnsignedVector]}
  FloatScalarOrVector: {summary: a float scalar or vector, anyOf: [Float, FloatVector]}
  NumberScalarOrVector: {summary: a numeric scalar or vector, allOf: ScalarOrVector, not: BoolScalarOrVector, examples: [f32]}

  TypedPointer: {summary: a typed pointer, type: Pointer, examples: ["!spirv.ptr<f32, Function>"]}
  AnyPointer: {summary: a pointer, anyOf: [TypedPointer, UntypedPointer]}
  UntypedPointer: {summary: an untyped pointer, type: UntypedPointer, examples: ["!spirv.untyped_ptr<StorageBuffer>"]}
  SpirvType: {summary: a SPIR-V type, hook: isSpirvType, examples: [f32]}

relations:
  AnySign: {summary: "the type, signedness aside, of", accept: sameButSign, assumeSame: true}
  SameShape: {summary: as many components as, accept: sameShape}
  SameWidth: {summary: components as wide as those of, accept: sameWidth}
  BoolOfShape: {summary: one Boolean per component of, derive: boolOfShape}
  ElementOf: {summary: the component type of, derive: elementOf}
  PointeeOf: {summary: the type pointed to by, derive: pointeeOf, accept: isPointee}
