dialect: spirv

instructions:
  TypeBool: {opcode: 20, summary: The type of true and false., modelledAs: i1}
  TypeInt: {opcode: 21, summary: An integer type of some width and signedness., modelledAs: "i32, si32, ..."}
  TypeFloat: {opcode: 22, summary: A floating-point type of some width and encoding., modelledAs: "f32, bf16, ..."}
  TypeVector: {opcode: 23, summary: A fixed number of scalars., modelledAs: vector}
  TypeFunction: {opcode: 33, summary: The parameters and result of a function., modelledAs: spirv.func}
  TypeForwardPointer:
    opcode: 39
    summary: Announces a pointer type that a struct uses before it is declared.
    availability: {capabilities: [Addresses, PhysicalStorageBufferAddresses]}
    modelledAs: "!spirv.struct"
  TypeGraphARM:
    opcode: 4190
    summary: The inputs and outputs of a graph.
    availability: {minVersion: none, capabilities: [GraphARM]}
    modelledAs: spirv.ARM.Graph
  TypeStructContinuedINTEL:
    opcode: 6090
    summary: Lists the members that one instruction has no room for.
    availability: {minVersion: none, capabilities: [LongConstantCompositeINTEL]}
    modelledAs: "!spirv.struct"

types:
  Void:
    opcode: 19
    summary: The absence of a value.
    mnemonic: void
  Pointer:
    opcode: 32
    structural: true
    summary: Refers to an object of one type in one kind of memory.
    description: |
      Written `!spirv.ptr<f32, Function>`. A `stride=16` at the end is the distance in bytes that
      `spirv.PtrAccessChain` moves per element; the parameter is 0 where there is none.
    mnemonic: ptr
    vectorElement: true
    parameters: {pointee: Pointee, storageClass: StorageClass, stride: {type: int, default: 0}}
    hooks: {syntax: Pointer}
    examples:
      - "!spirv.ptr<f32, Function>"
      - "!spirv.ptr<i32, PhysicalStorageBuffer, stride=4>"
  UntypedPointer:
    opcode: 4417
    instruction: OpTypeUntypedPointerKHR
    structural: true
    summary: Refers to one kind of memory, and leaves the type to each access.
    description: Written `!spirv.untyped_ptr<StorageBuffer>`, with an optional `stride=16`.
    mnemonic: untyped_ptr
    vectorElement: true
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    parameters: {storageClass: StorageClass, stride: {type: int, default: 0}}
    hooks: {syntax: UntypedPointer}
    examples:
      - "!spirv.untyped_ptr<StorageBuffer>"
  Array:
    opcode: 28
    structural: true
    summary: A fixed number of elements of one type.
    description: |
      Written `!spirv.array<4 x f32>`, with an optional `stride=4` in bytes. The length is an `i32` unless it
      says otherwise (`4 : si64 x f32`), or else a specialization constant (`@n x f32`). An array of descriptors takes its
      stride from a constant: `stride_id=@size`. Arrays that are otherwise alike differ by `distinct=1`, as the two
      types of a `spirv.CopyLogical` must.
    mnemonic: array
    parameters:
      elementType: NonVoid
      length: AnyAttr
      stride: {type: int, default: 0}
      strideId: Optional<AnyAttr>
      distinct: {type: int, default: 0}
    hooks: {syntax: Array, verify: verifyArray}
    examples:
      - "!spirv.array<4 x f32, stride=16>"
      - "!spirv.array<4 : si32 x f32>"
      - "!spirv.array<4 x f32 distinct=1, stride=4>"
  RuntimeArray:
    opcode: 29
    structural: true
    summary: Elements of one type, as many as the bound buffer holds.
    description: Written `!spirv.rtarray<f32>`, with an optional `stride=4` or `stride_id=@size` as for an array.
    mnemonic: rtarray
    availability: {capabilities: [Shader]}
    parameters: {elementType: NonVoid, stride: {type: int, default: 0}, strideId: Optional<AnyAttr>}
    hooks: {syntax: RuntimeArray, verify: verifyRuntimeArray}
    examples:
      - "!spirv.rtarray<f32, stride=4>"
  Matrix:
    opcode: 24
    structural: true
    summary: Columns of floating-point vectors.
    mnemonic: matrix
    availability: {capabilities: [Matrix]}
    parameters: {columnCount: int, columnType: Vector}
    hooks: {syntax: Matrix, verify: verifyMatrix}
    examples:
      - "!spirv.matrix<3 x vector<4xf32>>"
  Struct:
    opcode: 30
    structural: true
    summary: Members of different types.
    mnemonic: struct
    handWritten: true
    examples:
      - "!spirv.struct<(f32 [0], i32 [4, NonWritable]), Block>"
      - "!spirv.struct<Node, (i32, !spirv.ptr<!spirv.struct<Node>, CrossWorkgroup>)>"
  Opaque:
    opcode: 31
    summary: A named struct whose members are unknown.
    mnemonic: opaque
    availability: {capabilities: [Kernel]}
    parameters: {name: string}
    examples:
      - "!spirv.opaque<\"handle\">"

  Image:
    opcode: 25
    summary: Texels that are read through image ops.
    mnemonic: image
    parameters:
      sampledType: SpirvType
      dim: Dim
      depth: ImageDepthInfo
      arrayed: ImageArrayedInfo
      sampling: ImageSamplingInfo
      samplerUse: ImageSamplerUseInfo
      format: ImageFormat
      access: Optional<AccessQualifier>
    assemblyFormat: >-
      `<` $sampledType `,` $dim `,` $depth `,` $arrayed `,` $sampling `,` $samplerUse `,` $format
      (`,` $access^)? `>`
    hooks: {verify: verifyImage}
    examples:
      - "!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>"
      - "!spirv.image<!spirv.void, Dim2D, NoDepth, NonArrayed, SingleSampled, SamplerUnknown, Unknown, ReadOnly>"
  Sampler:
    opcode: 26
    summary: The settings with which an image is filtered.
    mnemonic: sampler
  SampledImage:
    opcode: 27
    summary: An image together with a sampler.
    mnemonic: sampled_image
    parameters: {imageType: Image}
    hooks: {verify: verifySampledImage}
    examples:
      - "!spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>"

  Event:
    opcode: 34
    summary: Tells when an asynchronous copy has finished.
    mnemonic: event
    availability: {capabilities: [Kernel]}
  DeviceEvent:
    opcode: 35
    summary: Tells when a command that a kernel enqueued has finished.
    mnemonic: device_event
    availability: {capabilities: [DeviceEnqueue]}
  ReserveId:
    opcode: 36
    summary: Stands for packets that are reserved in a pipe.
    mnemonic: reserve_id
    availability: {capabilities: [Pipes]}
  Queue:
    opcode: 37
    summary: A queue of commands on the device.
    mnemonic: queue
    availability: {capabilities: [DeviceEnqueue]}
  Pipe:
    opcode: 38
    summary: One end of a queue of packets between kernels.
    mnemonic: pipe
    availability: {capabilities: [Pipes]}
    parameters: {access: AccessQualifier}
    examples:
      - "!spirv.pipe<ReadOnly>"
  PipeStorage:
    opcode: 322
    summary: The memory behind a pipe.
    mnemonic: pipe_storage
    availability: {minVersion: "1.1", capabilities: [PipeStorage]}
  NamedBarrier:
    opcode: 327
    summary: A barrier for some of a workgroup's subgroups.
    mnemonic: named_barrier
    availability: {minVersion: "1.1", capabilities: [NamedBarrier]}

  CooperativeMatrix:
    opcode: 4456
    instruction: OpTypeCooperativeMatrixKHR
    structural: true
    summary: A matrix whose components are spread over the invocations of a scope.
    mnemonic: coopmatrix
    availability: {minVersion: none, capabilities: [CooperativeMatrixKHR]}
    handWritten: true
    parameters: {elementType: Scalar, rows: AnyAttr, columns: AnyAttr, scope: AnyAttr, use: AnyAttr}
    examples:
      - "!spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>"
  RayQueryKHR:
    opcode: 4472
    summary: The state of a ray that a shader traces by itself.
    mnemonic: ray_query
    availability: {minVersion: none, capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
  AccelerationStructureKHR:
    opcode: 5341
    summary: Geometry that is arranged for tracing rays.
    mnemonic: acceleration_structure
    availability:
      minVersion: none
      capabilities: [RayTracingNV, RayTracingKHR, RayQueryKHR, DisplacementMicromapNV]
      extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing, SPV_KHR_ray_query, SPV_NV_displacement_micromap]
  BufferEXT:
    opcode: 5115
    summary: A descriptor of a buffer, as a descriptor heap holds it.
    mnemonic: ext.buffer
    availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}
    parameters: {storageClass: StorageClass}
    examples:
      - "!spirv.ext.buffer<StorageBuffer>"
  HitObjectEXT:
    opcode: 5313
    summary: What a ray hit, kept until its shader runs.
    mnemonic: ext.hit_object
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT]}
  VectorIdEXT:
    opcode: 5288
    summary: A vector whose length is any constant.
    description: Written `!spirv.ext.vector_id<40 x f16>`, with a length like that of an array.
    mnemonic: ext.vector_id
    availability: {minVersion: none, capabilities: [CooperativeVectorNV, LongVectorEXT]}
    parameters: {elementType: Scalar, length: AnyAttr}
    hooks: {syntax: VectorId, verify: verifyVectorId}
    examples:
      - "!spirv.ext.vector_id<40 x f16>"

  TensorARM:
    opcode: 4163
    structural: true
    summary: Scalars that are arranged in any number of dimensions.
    mnemonic: arm.tensor
    availability: {minVersion: none, capabilities: [TensorsARM]}
    handWritten: true
    parameters: {elementType: Scalar}
    examples:
      - "!spirv.arm.tensor<2x3xf32>"
      - "!spirv.arm.tensor<*xi8>"
  NodePayloadArrayAMDX:
    opcode: 5076
    summary: The payloads that a node of a work graph receives or sends.
    mnemonic: amdx.node_payload_array
    availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}
    parameters: {elementType: NonVoid}
    examples:
      - "!spirv.amdx.node_payload_array<!spirv.struct<(i32)>>"
  HitObjectNV:
    opcode: 5281
    summary: What a ray hit, kept until its shader runs, in NVIDIA's extension.
    mnemonic: nv.hit_object
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderNV]}
  CooperativeMatrixNV:
    opcode: 5358
    summary: A cooperative matrix that has no declared use.
    description: Written `!spirv.nv.coopmatrix<16x8xf16, Subgroup>`.
    mnemonic: nv.coopmatrix
    availability: {minVersion: none, capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix]}
    parameters: {elementType: Number, scope: AnyAttr, rows: AnyAttr, columns: AnyAttr}
    hooks: {syntax: CooperativeMatrixNV, verify: verifyCooperativeMatrixNV}
    examples:
      - "!spirv.nv.coopmatrix<16x8xf16, Subgroup>"
  TensorLayoutNV:
    opcode: 5370
    summary: How a tensor lies in memory.
    description: "Written `!spirv.nv.tensor_layout<2 : i32, 0 : i32>`, with the rank and the clamp mode."
    mnemonic: nv.tensor_layout
    availability: {minVersion: none, capabilities: [TensorAddressingNV]}
    parameters: {dim: AnyAttr, clampMode: AnyAttr}
    examples:
      - "!spirv.nv.tensor_layout<2 : i32, 0 : i32>"
  TensorViewNV:
    opcode: 5371
    summary: A reshaping and permutation of a tensor.
    description: "Written `!spirv.nv.tensor_view<2 : i32, false, [1 : i32, 0 : i32]>`."
    mnemonic: nv.tensor_view
    availability: {minVersion: none, capabilities: [TensorAddressingNV]}
    parameters: {dim: AnyAttr, hasDimensions: AnyAttr, permutation: ArrayAttr}
    examples:
      - "!spirv.nv.tensor_view<2 : i32, false, [1 : i32, 0 : i32]>"
  BufferSurfaceINTEL:
    opcode: 6086
    summary: A buffer that is addressed through a surface.
    mnemonic: intel.buffer_surface
    availability: {minVersion: none, capabilities: [VectorComputeINTEL]}
    parameters: {access: AccessQualifier}
    examples:
      - "!spirv.intel.buffer_surface<ReadWrite>"
  TaskSequenceALTERA:
    opcode: 6199
    summary: A series of asynchronous calls of one function.
    mnemonic: altera.task_sequence
    availability: {minVersion: none, capabilities: [TaskSequenceALTERA]}
  VmeImageINTEL:
    opcode: 5700
    summary: An image that is prepared for motion estimation.
    mnemonic: intel.vme_image
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
    parameters: {imageType: Image}
    examples:
      - "!spirv.intel.vme_image<!spirv.image<!spirv.void, Dim2D, NoDepth, NonArrayed, SingleSampled, SamplerUnknown, Unknown, ReadOnly>>"
  AvcImePayloadINTEL:
    opcode: 5701
    summary: The inputs of an integer motion search.
    mnemonic: intel.avc_ime_payload
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcRefPayloadINTEL:
    opcode: 5702
    summary: The inputs of a motion refinement.
    mnemonic: intel.avc_ref_payload
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcSicPayloadINTEL:
    opcode: 5703
    summary: The inputs of a skip and intra check.
    mnemonic: intel.avc_sic_payload
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcMcePayloadINTEL:
    opcode: 5704
    summary: The inputs that all motion estimations share.
    mnemonic: intel.avc_mce_payload
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcMceResultINTEL:
    opcode: 5705
    summary: The results that all motion estimations share.
    mnemonic: intel.avc_mce_result
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcImeResultINTEL:
    opcode: 5706
    summary: The results of an integer motion search.
    mnemonic: intel.avc_ime_result
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcImeResultSingleReferenceStreamoutINTEL:
    opcode: 5707
    summary: Search results to pass on, for one reference image.
    mnemonic: intel.avc_ime_result_single_reference_streamout
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcImeResultDualReferenceStreamoutINTEL:
    opcode: 5708
    summary: Search results to pass on, for two reference images.
    mnemonic: intel.avc_ime_result_dual_reference_streamout
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcImeSingleReferenceStreaminINTEL:
    opcode: 5709
    summary: Earlier search results, for one reference image.
    mnemonic: intel.avc_ime_single_reference_streamin
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcImeDualReferenceStreaminINTEL:
    opcode: 5710
    summary: Earlier search results, for two reference images.
    mnemonic: intel.avc_ime_dual_reference_streamin
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcRefResultINTEL:
    opcode: 5711
    summary: The results of a motion refinement.
    mnemonic: intel.avc_ref_result
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
  AvcSicResultINTEL:
    opcode: 5712
    summary: The results of a skip and intra check.
    mnemonic: intel.avc_sic_result
    availability: {minVersion: none, capabilities: [SubgroupAvcMotionEstimationINTEL]}
