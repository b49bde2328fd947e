dialect: spirv

enums:
  StorageClass:
    summary: The kind of memory that a pointer points into.
    extensible: true
    cases:
      UniformConstant: 0
      Input: 1
      Uniform: {value: 2, availability: {capabilities: [Shader]}}
      Output: {value: 3, availability: {capabilities: [Shader]}}
      Workgroup: 4
      CrossWorkgroup: 5
      Private: {value: 6, availability: {capabilities: [Shader, VectorComputeINTEL]}}
      Function: 7
      Generic: {value: 8, availability: {capabilities: [GenericPointer]}}
      PushConstant: {value: 9, availability: {capabilities: [Shader]}}
      AtomicCounter: {value: 10, availability: {capabilities: [AtomicStorage]}}
      Image: 11
      StorageBuffer: {value: 12, availability: {minVersion: "1.3", capabilities: [Shader], extensions: [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers]}}
      TileImageEXT: {value: 4172, availability: {minVersion: none, capabilities: [TileImageColorReadAccessEXT]}}
      TileAttachmentQCOM: {value: 4491, availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      NodePayloadAMDX: {value: 5068, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      CallableDataKHR: {value: 5328, aliases: [CallableDataNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      IncomingCallableDataKHR: {value: 5329, aliases: [IncomingCallableDataNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      RayPayloadKHR: {value: 5338, aliases: [RayPayloadNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      HitAttributeKHR: {value: 5339, aliases: [HitAttributeNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      IncomingRayPayloadKHR: {value: 5342, aliases: [IncomingRayPayloadNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      ShaderRecordBufferKHR: {value: 5343, aliases: [ShaderRecordBufferNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      PhysicalStorageBuffer: {value: 5349, aliases: [PhysicalStorageBufferEXT], availability: {minVersion: "1.5", capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer]}}
      HitObjectAttributeNV: {value: 5385, availability: {minVersion: none, capabilities: [ShaderInvocationReorderNV]}}
      TaskPayloadWorkgroupEXT: {value: 5402, availability: {minVersion: "1.4", capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}}
      HitObjectAttributeEXT: {value: 5411, availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT]}}
      CodeSectionINTEL: {value: 5605, availability: {minVersion: none, capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}}
      DeviceOnlyINTEL: {value: 5936, aliases: [DeviceOnlyALTERA], availability: {minVersion: none, capabilities: [USMStorageClassesINTEL]}}
      HostOnlyINTEL: {value: 5937, aliases: [HostOnlyALTERA], availability: {minVersion: none, capabilities: [USMStorageClassesINTEL]}}

  MemoryAccess:
    summary: Options of a load, store or copy.
    bits: true
    cases:
      None: 0
      Volatile: 0x1
      Aligned: {value: 0x2, parameters: [LiteralInteger]}
      Nontemporal: 0x4
      MakePointerAvailable: {value: 0x8, aliases: [MakePointerAvailableKHR], parameters: [IdScope], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      MakePointerVisible: {value: 0x10, aliases: [MakePointerVisibleKHR], parameters: [IdScope], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      NonPrivatePointer: {value: 0x20, aliases: [NonPrivatePointerKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      AliasScopeINTELMask: {value: 0x10000, parameters: [IdRef], availability: {minVersion: none, capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}}
      NoAliasINTELMask: {value: 0x20000, parameters: [IdRef], availability: {minVersion: none, capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}}

  MemorySemantics:
    summary: The ordering that an atomic or barrier imposes, and the memory that it covers.
    bits: true
    orValue: Integer32
    cases:
      None: {value: 0, aliases: [Relaxed]}
      Acquire: 0x2
      Release: 0x4
      AcquireRelease: 0x8
      SequentiallyConsistent: 0x10
      UniformMemory: {value: 0x40, availability: {capabilities: [Shader]}}
      SubgroupMemory: 0x80
      WorkgroupMemory: 0x100
      CrossWorkgroupMemory: 0x200
      AtomicCounterMemory: {value: 0x400, availability: {capabilities: [AtomicStorage]}}
      ImageMemory: 0x800
      OutputMemory: {value: 0x1000, aliases: [OutputMemoryKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      MakeAvailable: {value: 0x2000, aliases: [MakeAvailableKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      MakeVisible: {value: 0x4000, aliases: [MakeVisibleKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      Volatile: {value: 0x8000, availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}

  Scope:
    summary: A set of invocations.
    orValue: Integer32
    cases:
      CrossDevice: 0
      Device: 1
      Workgroup: 2
      Subgroup: 3
      Invocation: 4
      QueueFamily: {value: 5, aliases: [QueueFamilyKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel]}}
      ShaderCallKHR: {value: 6, availability: {minVersion: none, capabilities: [RayTracingKHR]}}

  GroupOperation:
    summary: Which invocations contribute to each result of a group reduction.
    cases:
      Reduce: {value: 0, availability: {capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}}
      InclusiveScan: {value: 1, availability: {capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}}
      ExclusiveScan: {value: 2, availability: {capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}}
      ClusteredReduce: {value: 3, availability: {minVersion: "1.3", capabilities: [GroupNonUniformClustered]}}
      PartitionedReduceNV: {value: 6, aliases: [PartitionedReduceEXT], availability: {minVersion: none, capabilities: [GroupNonUniformPartitionedNV]}}
      PartitionedInclusiveScanNV: {value: 7, aliases: [PartitionedInclusiveScanEXT], availability: {minVersion: none, capabilities: [GroupNonUniformPartitionedNV]}}
      PartitionedExclusiveScanNV: {value: 8, aliases: [PartitionedExclusiveScanEXT], availability: {minVersion: none, capabilities: [GroupNonUniformPartitionedNV]}}

  RawAccessChainOperands:
    summary: How a raw access chain is checked against its bounds.
    bits: true
    cases:
      None: 0
      RobustnessPerComponentNV: {value: 0x1, availability: {minVersion: none, capabilities: [RawAccessChainsNV]}}
      RobustnessPerElementNV: {value: 0x2, availability: {minVersion: none, capabilities: [RawAccessChainsNV]}}

  AccessQualifier:
    summary: Whether a kernel reads or writes an image or a pipe.
    cases:
      ReadOnly: {value: 0, availability: {capabilities: [Kernel]}}
      WriteOnly: {value: 1, availability: {capabilities: [Kernel]}}
      ReadWrite: {value: 2, availability: {capabilities: [Kernel]}}
