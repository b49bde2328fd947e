dialect: spirv

families:
  MemberAccessChain:
    description: An index into a struct must be a constant.
    traits: [Pure, KernelSpecializable]
    arguments: {base_ptr: TypedPointer, indices: Variadic<Integer>}
    results: {component_ptr: TypedPointer}
    assemblyFormat: >-
      $base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) (`,` type($indices)^)? `->` type($component_ptr)
    hooks: {verify: verifyChain, inferResultTypes: inferChain}
  ElementAccessChain:
    description: The first index moves the pointer as in an array of its objects; the others select parts.
    traits: [Pure, KernelSpecializable]
    arguments: {base_ptr: TypedPointer, element: Integer, indices: Variadic<Integer>}
    results: {result: TypedPointer}
    assemblyFormat: >-
      $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element)
      (`,` type($indices)^)? `->` type($result)
    hooks: {verify: verifyElementChain, inferResultTypes: inferElementChain}
  UntypedMemberAccessChain:
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    traits: [Pure, KernelSpecializable]
    arguments: {base_type: TypeAttr, base_ptr: AnyPointer, indices: Variadic<Integer>}
    results: {result: UntypedPointer}
    assemblyFormat: >-
      $base_type `,` $base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) (`,` type($indices)^)? `->` type($result)
    hooks: {verify: verifyUntypedChain}
  UntypedElementAccessChain:
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    traits: [Pure, KernelSpecializable]
    arguments: {base_type: TypeAttr, base_ptr: AnyPointer, element: Integer, indices: Variadic<Integer>}
    results: {result: UntypedPointer}
    assemblyFormat: >-
      $base_type `,` $base_ptr `[` $element ($indices^)? `]` attr-dict `:` type($base_ptr) `,` type($element)
      (`,` type($indices)^)? `->` type($result)
    hooks: {verify: verifyUntypedElementChain}
  PointerComparison:
    availability: {minVersion: "1.4"}
    traits: [Pure, Commutative]
    typeVariables: {T: AnyPointer}
    arguments: {operand1: T, operand2: ComparableTo<T>}
    results: {result: Bool}
    assemblyFormat: "$operand1 `,` $operand2 attr-dict `:` type($operand1)"

relations:
  ComparableTo:
    summary: the type or, if either is untyped, the storage class of
    accept: isComparable
    assumeSame: true

ops:
  AccessChain:
    family: MemberAccessChain
    opcode: 65
    summary: Yields a pointer to a part of a composite.
    examples:
      - |
        // given %p: !spirv.ptr<!spirv.array<8 x f32>, Function>, %i: i32
        %q = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<8 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>
  InBoundsAccessChain:
    family: MemberAccessChain
    opcode: 66
    summary: Yields a pointer to a part of a composite, with indices that are known to be in range.
    examples:
      - |
        // given %p: !spirv.ptr<vector<4xf32>, Function>, %i: i32
        %q = spirv.InBoundsAccessChain %p[%i] : !spirv.ptr<vector<4xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
  PtrAccessChain:
    family: ElementAccessChain
    opcode: 67
    summary: Moves a pointer by whole objects, then selects a part.
    availability:
      capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer, PhysicalStorageBufferAddresses]
    examples:
      - |
        // given %p: !spirv.ptr<f32, CrossWorkgroup>, %i: i64
        %q = spirv.PtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
  InBoundsPtrAccessChain:
    family: ElementAccessChain
    opcode: 70
    summary: Moves a pointer by whole objects and selects a part, all within one allocation.
    availability: {capabilities: [Addresses]}
    examples:
      - |
        // given %p: !spirv.ptr<f32, CrossWorkgroup>, %i: i64
        %q = spirv.InBoundsPtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>
  KHR.UntypedAccessChain:
    family: UntypedMemberAccessChain
    opcode: 4419
    summary: Yields a pointer to a part of memory that is seen as a given type.
    examples:
      - |
        // given %p: !spirv.untyped_ptr<StorageBuffer>, %i: i32
        %q = spirv.KHR.UntypedAccessChain vector<4xf32>, %p[%i] : !spirv.untyped_ptr<StorageBuffer>, i32 -> !spirv.untyped_ptr<StorageBuffer>
  KHR.UntypedInBoundsAccessChain:
    family: UntypedMemberAccessChain
    opcode: 4420
    summary: Yields a pointer to a part of memory that is seen as a given type, with indices in range.
    examples:
      - |
        // given %p: !spirv.untyped_ptr<StorageBuffer>, %i: i32
        %q = spirv.KHR.UntypedInBoundsAccessChain vector<4xf32>, %p[%i] : !spirv.untyped_ptr<StorageBuffer>, i32 -> !spirv.untyped_ptr<StorageBuffer>
  KHR.UntypedPtrAccessChain:
    family: UntypedElementAccessChain
    opcode: 4423
    summary: Moves a pointer by objects of a given type, then selects a part.
    examples:
      - |
        // given %p: !spirv.untyped_ptr<CrossWorkgroup>, %i: i64
        %q = spirv.KHR.UntypedPtrAccessChain f32, %p[%i] : !spirv.untyped_ptr<CrossWorkgroup>, i64 -> !spirv.untyped_ptr<CrossWorkgroup>
  KHR.UntypedInBoundsPtrAccessChain:
    family: UntypedElementAccessChain
    opcode: 4424
    summary: Moves a pointer by objects of a given type and selects a part, all within one allocation.
    examples:
      - |
        // given %p: !spirv.untyped_ptr<CrossWorkgroup>, %i: i64
        %q = spirv.KHR.UntypedInBoundsPtrAccessChain f32, %p[%i] : !spirv.untyped_ptr<CrossWorkgroup>, i64 -> !spirv.untyped_ptr<CrossWorkgroup>

  ArrayLength:
    opcode: 68
    summary: Counts the elements of the runtime array that ends a struct.
    availability: {capabilities: [Shader]}
    traits: [Pure]
    arguments: {structure: TypedPointer, array_member: I32Attr}
    results: {result: Unsigned}
    assemblyFormat: "$structure `[` $array_member `]` attr-dict `:` type($structure) `->` type($result)"
    hooks: {verify: verifyArrayLength}
    examples:
      - |
        // given %p: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
        %n = spirv.ArrayLength %p[0] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer> -> i32
  KHR.UntypedArrayLength:
    opcode: 4425
    summary: Counts the elements of the runtime array that ends memory that is seen as a struct.
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    traits: [Pure]
    arguments: {structure: TypeAttr, pointer: AnyPointer, array_member: I32Attr}
    results: {result: Unsigned}
    assemblyFormat: "$structure `,` $pointer `[` $array_member `]` attr-dict `:` type($pointer) `->` type($result)"
    hooks: {verify: verifyUntypedArrayLength}
    examples:
      - |
        // given %p: !spirv.untyped_ptr<StorageBuffer>
        %n = spirv.KHR.UntypedArrayLength !spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, %p[0] : !spirv.untyped_ptr<StorageBuffer> -> i32
  GenericPtrMemSemantics:
    opcode: 69
    summary: Yields the memory semantics that cover the memory behind a generic pointer.
    availability: {capabilities: [Kernel]}
    traits: [Pure]
    arguments: {pointer: GenericPointer}
    results: {result: Unsigned32}
    assemblyFormat: "$pointer attr-dict `:` type($pointer)"
  PtrEqual:
    family: PointerComparison
    opcode: 401
    summary: Tests whether two pointers refer to the same place.
  PtrNotEqual:
    family: PointerComparison
    opcode: 402
    summary: Tests whether two pointers refer to different places.
  PtrDiff:
    opcode: 403
    summary: Counts the elements from a second pointer up to a first.
    availability: {minVersion: "1.4", capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer]}
    traits: [Pure]
    typeVariables: {T: AnyPointer}
    arguments: {operand1: T, operand2: T}
    results: {result: Integer}
    assemblyFormat: "$operand1 `,` $operand2 attr-dict `:` type($operand1) `->` type($result)"

  ImageTexelPointer:
    opcode: 60
    summary: Yields a pointer to a texel, for atomic ops.
    description: The sample is 0 unless the image is multisampled.
    traits: [Pure]
    arguments: {image: TypedPointer, coordinate: IntegerScalarOrVector, sample: Integer}
    results: {result: AnyPointer}
    assemblyFormat: "operands attr-dict `:` type(operands) `->` type($result)"
    hooks: {verify: verifyTexelPointer}
    examples:
      - |
        // given %image: !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>, %at: vector<2xi32>
        %zero = spirv.Constant 0 : i32
        %p = spirv.ImageTexelPointer %image, %at, %zero : !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>, vector<2xi32>, i32 -> !spirv.ptr<i32, Image>
  EXT.UntypedImageTexelPointer:
    opcode: 5126
    summary: Yields a pointer to a texel of an image that an untyped pointer refers to.
    availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}
    traits: [Pure]
    arguments: {image_type: TypeAttr, image: AnyPointer, coordinate: IntegerScalarOrVector, sample: Integer}
    results: {result: AnyPointer}
    assemblyFormat: "$image_type `,` operands attr-dict `:` type(operands) `->` type($result)"
    hooks: {verify: verifyUntypedTexelPointer}
    examples:
      - |
        // given %image: !spirv.untyped_ptr<UniformConstant>, %at: vector<2xi32>
        %zero = spirv.Constant 0 : i32
        %p = spirv.EXT.UntypedImageTexelPointer !spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, %image, %at, %zero : !spirv.untyped_ptr<UniformConstant>, vector<2xi32>, i32 -> !spirv.untyped_ptr<Image>
  EXT.BufferPointer:
    opcode: 5119
    summary: Yields a pointer to the data of a buffer in a descriptor heap.
    availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}
    traits: [Pure]
    arguments: {buffer: AnyPointer}
    results: {result: AnyPointer}
    assemblyFormat: "$buffer attr-dict `:` type($buffer) `->` type($result)"
    hooks: {verify: verifyBufferPointer}
    examples:
      - |
        // given %descriptor: !spirv.untyped_ptr<UniformConstant>
        %p = spirv.EXT.BufferPointer %descriptor : !spirv.untyped_ptr<UniformConstant> -> !spirv.untyped_ptr<StorageBuffer>
