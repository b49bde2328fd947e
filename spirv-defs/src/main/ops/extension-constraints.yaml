# Constraints that the kernel, extension and vendor ops share.
dialect: spirv

constraints:
  Integer8: {summary: an 8-bit integer, type: builtin.Integer, where: {width: 8}, examples: [i8]}
  Integer16: {summary: a 16-bit integer, type: builtin.Integer, where: {width: 16}, examples: [i16]}
  Size: {summary: a 32- or 64-bit integer, type: builtin.Integer, where: {width: [32, 64]}, examples: [i64, i32]}
  IntegerVector2:
    summary: a vector of two integers
    allOf: IntegerVector
    type: builtin.Vector
    where: {length: 2}
    examples: [vector<2xi32>]
  Unsigned64Bits:
    summary: an unsigned 64-bit integer or two unsigned 32-bit ones
    anyOf: [Integer64, Integer32x2]
    allOf: UnsignedScalarOrVector
    examples: [i64, vector<2xi32>]
  Float32x3: {summary: a vector of three 32-bit floats, is: vector<3xf32>}

  AnyStruct: {summary: a struct, type: Struct, examples: ["!spirv.struct<(i32, f32)>"]}

  CrossWorkgroupPointer:
    summary: a CrossWorkgroup pointer
    type: [Pointer, UntypedPointer]
    where: {storageClass: CrossWorkgroup}
    examples: ["!spirv.ptr<i32, CrossWorkgroup>"]
  FunctionPointer:
    summary: a pointer to Function storage
    type: [Pointer, UntypedPointer]
    where: {storageClass: Function}
    examples: ["!spirv.ptr<i32, Function>"]
  NumberOrUntypedPointer: {summary: a pointer to a numeric scalar or vector, anyOf: [NumberPointer, UntypedPointer]}
  NumberVector4:
    summary: a vector of four integers or floats
    type: builtin.Vector
    where: {rank: 1, length: 4, elementType: Number}
    examples: [vector<4xf32>]
  ScalarArray: {summary: an array of scalars, type: Array, where: {elementType: Scalar}, examples: ["!spirv.array<2 x f32>"]}
  Integer16Vector:
    summary: a vector of 16-bit integers
    allOf: Vector
    type: builtin.Vector
    where: {elementType: Integer16}
    examples: [vector<4xi16>]
  SharedPointer:
    summary: "a Workgroup, StorageBuffer or PhysicalStorageBuffer pointer"
    type: [Pointer, UntypedPointer]
    where: {storageClass: [Workgroup, StorageBuffer, PhysicalStorageBuffer]}
    examples: ["!spirv.ptr<f32, StorageBuffer>"]

relations:
  PointerTo: {summary: an untyped pointer or a pointer to, accept: pointsTo}

traits:
  LoadOptions: {summary: Takes the memory options of a load., hook: verifyLoadOptions}
  StoreOptions: {summary: Takes the memory options of a store., hook: verifyStoreOptions}
  WholeVariableOperands:
    summary: "Takes ray payloads, callable data, hit attributes and task payloads as whole variables."
    hook: verifyWholeVariables
