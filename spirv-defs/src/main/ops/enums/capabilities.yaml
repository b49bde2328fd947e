dialect: spirv

enums:
  Capability:
    summary: A feature that a module declares. A case's `capabilities` are those that it implies.
    extensible: true
    cases:
      Matrix: 0
      Shader: {value: 1, availability: {capabilities: [Matrix]}}
      Geometry: {value: 2, availability: {capabilities: [Shader]}}
      Tessellation: {value: 3, availability: {capabilities: [Shader]}}
      Addresses: 4
      Linkage: 5
      Kernel: 6
      Vector16: {value: 7, availability: {capabilities: [Kernel]}}
      Float16Buffer: {value: 8, availability: {capabilities: [Kernel]}}
      Float16: 9
      Float64: 10
      Int64: 11
      Int64Atomics: {value: 12, availability: {capabilities: [Int64]}}
      ImageBasic: {value: 13, availability: {capabilities: [Kernel]}}
      ImageReadWrite: {value: 14, availability: {capabilities: [ImageBasic]}}
      ImageMipmap: {value: 15, availability: {capabilities: [ImageBasic]}}
      Pipes: {value: 17, availability: {capabilities: [Kernel]}}
      Groups: {value: 18, availability: {extensions: [SPV_AMD_shader_ballot]}}
      DeviceEnqueue: {value: 19, availability: {capabilities: [Kernel]}}
      LiteralSampler: {value: 20, availability: {capabilities: [Kernel]}}
      AtomicStorage: {value: 21, availability: {capabilities: [Shader]}}
      Int16: 22
      TessellationPointSize: {value: 23, availability: {capabilities: [Tessellation]}}
      GeometryPointSize: {value: 24, availability: {capabilities: [Geometry]}}
      ImageGatherExtended: {value: 25, availability: {capabilities: [Shader]}}
      StorageImageMultisample: {value: 27, availability: {capabilities: [Shader]}}
      UniformBufferArrayDynamicIndexing: {value: 28, availability: {capabilities: [Shader]}}
      SampledImageArrayDynamicIndexing: {value: 29, availability: {capabilities: [Shader]}}
      StorageBufferArrayDynamicIndexing: {value: 30, availability: {capabilities: [Shader]}}
      StorageImageArrayDynamicIndexing: {value: 31, availability: {capabilities: [Shader]}}
      ClipDistance: {value: 32, availability: {capabilities: [Shader]}}
      CullDistance: {value: 33, availability: {capabilities: [Shader]}}
      ImageCubeArray: {value: 34, availability: {capabilities: [SampledCubeArray]}}
      SampleRateShading: {value: 35, availability: {capabilities: [Shader]}}
      ImageRect: {value: 36, availability: {capabilities: [SampledRect]}}
      SampledRect: {value: 37, availability: {capabilities: [Shader]}}
      GenericPointer: {value: 38, availability: {capabilities: [Addresses]}}
      Int8: 39
      InputAttachment: {value: 40, availability: {capabilities: [Shader]}}
      SparseResidency: {value: 41, availability: {capabilities: [Shader]}}
      MinLod: {value: 42, availability: {capabilities: [Shader]}}
      Sampled1D: 43
      Image1D: {value: 44, availability: {capabilities: [Sampled1D]}}
      SampledCubeArray: {value: 45, availability: {capabilities: [Shader]}}
      SampledBuffer: 46
      ImageBuffer: {value: 47, availability: {capabilities: [SampledBuffer]}}
      ImageMSArray: {value: 48, availability: {capabilities: [Shader]}}
      StorageImageExtendedFormats: {value: 49, availability: {capabilities: [Shader]}}
      ImageQuery: {value: 50, availability: {capabilities: [Shader]}}
      DerivativeControl: {value: 51, availability: {capabilities: [Shader]}}
      InterpolationFunction: {value: 52, availability: {capabilities: [Shader]}}
      TransformFeedback: {value: 53, availability: {capabilities: [Shader]}}
      GeometryStreams: {value: 54, availability: {capabilities: [Geometry]}}
      StorageImageReadWithoutFormat: {value: 55, availability: {capabilities: [Shader]}}
      StorageImageWriteWithoutFormat: {value: 56, availability: {capabilities: [Shader]}}
      MultiViewport: {value: 57, availability: {capabilities: [Geometry]}}
      SubgroupDispatch: {value: 58, availability: {minVersion: "1.1", capabilities: [DeviceEnqueue]}}
      NamedBarrier: {value: 59, availability: {minVersion: "1.1", capabilities: [Kernel]}}
      PipeStorage: {value: 60, availability: {minVersion: "1.1", capabilities: [Pipes]}}
      GroupNonUniform: {value: 61, availability: {minVersion: "1.3"}}
      GroupNonUniformVote: {value: 62, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformArithmetic: {value: 63, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformBallot: {value: 64, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformShuffle: {value: 65, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformShuffleRelative: {value: 66, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformClustered: {value: 67, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      GroupNonUniformQuad: {value: 68, availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}}
      ShaderLayer: {value: 69, availability: {minVersion: "1.5"}}
      ShaderViewportIndex: {value: 70, availability: {minVersion: "1.5"}}
      UniformDecoration: {value: 71, availability: {minVersion: "1.6"}}
      CoreBuiltinsARM: {value: 4165, availability: {minVersion: none, extensions: [SPV_ARM_core_builtins]}}
      TileImageColorReadAccessEXT: {value: 4166, availability: {minVersion: none, extensions: [SPV_EXT_shader_tile_image]}}
      TileImageDepthReadAccessEXT: {value: 4167, availability: {minVersion: none, extensions: [SPV_EXT_shader_tile_image]}}
      TileImageStencilReadAccessEXT: {value: 4168, availability: {minVersion: none, extensions: [SPV_EXT_shader_tile_image]}}
      TensorsARM: {value: 4174, availability: {minVersion: none, extensions: [SPV_ARM_tensors]}}
      StorageTensorArrayDynamicIndexingEXT: {value: 4175, aliases: [StorageTensorArrayDynamicIndexingARM], availability: {minVersion: none, extensions: [SPV_ARM_tensors]}}
      StorageTensorArrayNonUniformIndexingEXT: {value: 4176, aliases: [StorageTensorArrayNonUniformIndexingARM], availability: {minVersion: none, extensions: [SPV_ARM_tensors]}}
      GraphARM: {value: 4191, availability: {minVersion: none, extensions: [SPV_ARM_graph]}}
      CooperativeMatrixLayoutsARM: {value: 4201, availability: {minVersion: none, extensions: [SPV_ARM_cooperative_matrix_layouts]}}
      Float8EXT: {value: 4212, availability: {minVersion: none, extensions: [SPV_EXT_float8]}}
      Float8CooperativeMatrixEXT: {value: 4213, availability: {minVersion: none, capabilities: [Float8EXT, CooperativeMatrixKHR], extensions: [SPV_EXT_float8]}}
      Float6EXT: {value: 4228, availability: {minVersion: none, extensions: [SPV_EXT_ocp_microscaling_types]}}
      Float4EXT: {value: 4229, availability: {minVersion: none, extensions: [SPV_EXT_ocp_microscaling_types]}}
      Float8UnsignedE8M0EXT: {value: 4230, availability: {minVersion: none, extensions: [SPV_EXT_ocp_microscaling_types]}}
      MXInt8EXT: {value: 4231, availability: {minVersion: none, extensions: [SPV_EXT_ocp_microscaling_types]}}
      BitcastExtractEXT: {value: 4232, availability: {minVersion: none, extensions: [SPV_EXT_ocp_microscaling_types]}}
      FragmentShadingRateKHR: {value: 4422, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_fragment_shading_rate]}}
      SubgroupBallotKHR: {value: 4423, availability: {minVersion: none, extensions: [SPV_KHR_shader_ballot]}}
      DrawParameters: {value: 4427, availability: {minVersion: "1.3", capabilities: [Shader], extensions: [SPV_KHR_shader_draw_parameters]}}
      WorkgroupMemoryExplicitLayoutKHR: {value: 4428, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}}
      WorkgroupMemoryExplicitLayout8BitAccessKHR: {value: 4429, availability: {minVersion: none, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}}
      WorkgroupMemoryExplicitLayout16BitAccessKHR: {value: 4430, availability: {minVersion: none, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}}
      SubgroupVoteKHR: {value: 4431, availability: {minVersion: none, extensions: [SPV_KHR_subgroup_vote]}}
      StorageBuffer16BitAccess: {value: 4433, aliases: [StorageUniformBufferBlock16], availability: {minVersion: "1.3", extensions: [SPV_KHR_16bit_storage]}}
      StorageUniform16: {value: 4434, aliases: [UniformAndStorageBuffer16BitAccess], availability: {minVersion: "1.3", capabilities: [StorageBuffer16BitAccess], extensions: [SPV_KHR_16bit_storage]}}
      StoragePushConstant16: {value: 4435, availability: {minVersion: "1.3", extensions: [SPV_KHR_16bit_storage]}}
      StorageInputOutput16: {value: 4436, availability: {minVersion: "1.3", extensions: [SPV_KHR_16bit_storage]}}
      DeviceGroup: {value: 4437, availability: {minVersion: "1.3", extensions: [SPV_KHR_device_group]}}
      MultiView: {value: 4439, availability: {minVersion: "1.3", capabilities: [Shader], extensions: [SPV_KHR_multiview]}}
      VariablePointersStorageBuffer: {value: 4441, availability: {minVersion: "1.3", capabilities: [Shader], extensions: [SPV_KHR_variable_pointers]}}
      VariablePointers: {value: 4442, availability: {minVersion: "1.3", capabilities: [VariablePointersStorageBuffer], extensions: [SPV_KHR_variable_pointers]}}
      AtomicStorageOps: {value: 4445, availability: {minVersion: none, capabilities: [AtomicStorage], extensions: [SPV_KHR_shader_atomic_counter_ops]}}
      SampleMaskPostDepthCoverage: {value: 4447, availability: {minVersion: none, extensions: [SPV_KHR_post_depth_coverage]}}
      StorageBuffer8BitAccess: {value: 4448, availability: {minVersion: "1.5", extensions: [SPV_KHR_8bit_storage]}}
      UniformAndStorageBuffer8BitAccess: {value: 4449, availability: {minVersion: "1.5", capabilities: [StorageBuffer8BitAccess], extensions: [SPV_KHR_8bit_storage]}}
      StoragePushConstant8: {value: 4450, availability: {minVersion: "1.5", extensions: [SPV_KHR_8bit_storage]}}
      DenormPreserve: {value: 4464, availability: {minVersion: "1.4", extensions: [SPV_KHR_float_controls]}}
      DenormFlushToZero: {value: 4465, availability: {minVersion: "1.4", extensions: [SPV_KHR_float_controls]}}
      SignedZeroInfNanPreserve: {value: 4466, availability: {minVersion: "1.4", extensions: [SPV_KHR_float_controls]}}
      RoundingModeRTE: {value: 4467, availability: {minVersion: "1.4", extensions: [SPV_KHR_float_controls]}}
      RoundingModeRTZ: {value: 4468, availability: {minVersion: "1.4", extensions: [SPV_KHR_float_controls]}}
      RayQueryProvisionalKHR: {value: 4471, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}}
      RayQueryKHR: {value: 4472, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}}
      UntypedPointersKHR: {value: 4473, availability: {minVersion: none, extensions: [SPV_KHR_untyped_pointers]}}
      RayTraversalPrimitiveCullingKHR: {value: 4478, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR], extensions: [SPV_KHR_ray_query, SPV_KHR_ray_tracing]}}
      RayTracingKHR: {value: 4479, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}}
      TextureSampleWeightedQCOM: {value: 4484, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing]}}
      TextureBoxFilterQCOM: {value: 4485, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing]}}
      TextureBlockMatchQCOM: {value: 4486, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing]}}
      TileShadingQCOM: {value: 4495, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_QCOM_tile_shading]}}
      CooperativeMatrixConversionQCOM: {value: 4496, availability: {minVersion: none, capabilities: [CooperativeMatrixKHR], extensions: [SPV_QCOM_cooperative_matrix_conversion]}}
      TextureBlockMatch2QCOM: {value: 4498, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing2]}}
      MultipleWaitQueuesQCOM: {value: 4539, availability: {minVersion: none, extensions: [SPV_QCOM_multiple_wait_queues]}}
      ImageGatherLinearQCOM: {value: 4543, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing3]}}
      ImageGatherExtendedModesQCOM: {value: 4544, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing3]}}
      Float16ImageAMD: {value: 5008, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMD_gpu_shader_half_float_fetch]}}
      ImageGatherBiasLodAMD: {value: 5009, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMD_texture_gather_bias_lod]}}
      FragmentMaskAMD: {value: 5010, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMD_shader_fragment_mask]}}
      StencilExportEXT: {value: 5013, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_shader_stencil_export]}}
      ImageReadWriteLodAMD: {value: 5015, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMD_shader_image_load_store_lod]}}
      Int64ImageEXT: {value: 5016, availability: {minVersion: none, capabilities: [Int64], extensions: [SPV_EXT_shader_image_int64]}}
      ShaderClockKHR: {value: 5055, availability: {minVersion: none, extensions: [SPV_KHR_shader_clock]}}
      ShaderEnqueueAMDX: {value: 5067, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMDX_shader_enqueue]}}
      QuadControlKHR: {value: 5087, availability: {minVersion: none, extensions: [SPV_KHR_quad_control]}}
      Int4TypeINTEL: {value: 5112, availability: {minVersion: none, extensions: [SPV_INTEL_int4]}}
      Int4CooperativeMatrixINTEL: {value: 5114, availability: {minVersion: none, capabilities: [Int4TypeINTEL, CooperativeMatrixKHR], extensions: [SPV_INTEL_int4]}}
      BFloat16TypeKHR: {value: 5116, availability: {minVersion: none, extensions: [SPV_KHR_bfloat16]}}
      BFloat16DotProductKHR: {value: 5117, availability: {minVersion: none, capabilities: [BFloat16TypeKHR], extensions: [SPV_KHR_bfloat16]}}
      BFloat16CooperativeMatrixKHR: {value: 5118, availability: {minVersion: none, capabilities: [BFloat16TypeKHR, CooperativeMatrixKHR], extensions: [SPV_KHR_bfloat16]}}
      AbortKHR: {value: 5120, availability: {minVersion: none, extensions: [SPV_KHR_abort]}}
      DescriptorHeapEXT: {value: 5128, availability: {minVersion: none, capabilities: [UntypedPointersKHR], extensions: [SPV_EXT_descriptor_heap]}}
      ConstantDataKHR: {value: 5146, availability: {minVersion: none, extensions: [SPV_KHR_constant_data]}}
      PoisonFreezeKHR: {value: 5156, availability: {minVersion: none, extensions: [SPV_KHR_poison_freeze]}}
      WeakLinkageAMD: {value: 5181, availability: {minVersion: none, capabilities: [Linkage], extensions: [SPV_AMD_weak_linkage]}}
      SampleMaskOverrideCoverageNV: {value: 5249, availability: {minVersion: none, capabilities: [SampleRateShading], extensions: [SPV_NV_sample_mask_override_coverage]}}
      GeometryShaderPassthroughNV: {value: 5251, availability: {minVersion: none, capabilities: [Geometry], extensions: [SPV_NV_geometry_shader_passthrough]}}
      ShaderViewportIndexLayerEXT: {value: 5254, aliases: [ShaderViewportIndexLayerNV], availability: {minVersion: none, capabilities: [MultiViewport], extensions: [SPV_EXT_shader_viewport_index_layer, SPV_NV_viewport_array2]}}
      ShaderViewportMaskNV: {value: 5255, availability: {minVersion: none, capabilities: [ShaderViewportIndexLayerEXT], extensions: [SPV_NV_viewport_array2]}}
      ShaderStereoViewNV: {value: 5259, availability: {minVersion: none, capabilities: [ShaderViewportMaskNV], extensions: [SPV_NV_stereo_view_rendering]}}
      PerViewAttributesNV: {value: 5260, availability: {minVersion: none, capabilities: [MultiView], extensions: [SPV_NVX_multiview_per_view_attributes]}}
      FragmentFullyCoveredEXT: {value: 5265, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_fragment_fully_covered]}}
      MeshShadingNV: {value: 5266, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_mesh_shader]}}
      ImageFootprintNV: {value: 5282, availability: {minVersion: none, extensions: [SPV_NV_shader_image_footprint]}}
      MeshShadingEXT: {value: 5283, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_mesh_shader]}}
      FragmentBarycentricKHR: {value: 5284, aliases: [FragmentBarycentricNV], availability: {minVersion: none, extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}}
      ComputeDerivativeGroupQuadsNV: {value: 5288, aliases: [ComputeDerivativeGroupQuadsKHR], availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}}
      FragmentDensityEXT: {value: 5291, aliases: [ShadingRateNV], availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}}
      GroupNonUniformPartitionedNV: {value: 5297, aliases: [GroupNonUniformPartitionedEXT], availability: {minVersion: none, extensions: [SPV_NV_shader_subgroup_partitioned, SPV_EXT_shader_subgroup_partitioned]}}
      ShaderNonUniform: {value: 5301, aliases: [ShaderNonUniformEXT], availability: {minVersion: "1.5", capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing]}}
      RuntimeDescriptorArray: {value: 5302, aliases: [RuntimeDescriptorArrayEXT], availability: {minVersion: "1.5", capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing]}}
      InputAttachmentArrayDynamicIndexing: {value: 5303, aliases: [InputAttachmentArrayDynamicIndexingEXT], availability: {minVersion: "1.5", capabilities: [InputAttachment], extensions: [SPV_EXT_descriptor_indexing]}}
      UniformTexelBufferArrayDynamicIndexing: {value: 5304, aliases: [UniformTexelBufferArrayDynamicIndexingEXT], availability: {minVersion: "1.5", capabilities: [SampledBuffer], extensions: [SPV_EXT_descriptor_indexing]}}
      StorageTexelBufferArrayDynamicIndexing: {value: 5305, aliases: [StorageTexelBufferArrayDynamicIndexingEXT], availability: {minVersion: "1.5", capabilities: [ImageBuffer], extensions: [SPV_EXT_descriptor_indexing]}}
      UniformBufferArrayNonUniformIndexing: {value: 5306, aliases: [UniformBufferArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      SampledImageArrayNonUniformIndexing: {value: 5307, aliases: [SampledImageArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      StorageBufferArrayNonUniformIndexing: {value: 5308, aliases: [StorageBufferArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      StorageImageArrayNonUniformIndexing: {value: 5309, aliases: [StorageImageArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      InputAttachmentArrayNonUniformIndexing: {value: 5310, aliases: [InputAttachmentArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [InputAttachment, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      UniformTexelBufferArrayNonUniformIndexing: {value: 5311, aliases: [UniformTexelBufferArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [SampledBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      StorageTexelBufferArrayNonUniformIndexing: {value: 5312, aliases: [StorageTexelBufferArrayNonUniformIndexingEXT], availability: {minVersion: "1.5", capabilities: [ImageBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      RayTracingPositionFetchKHR: {value: 5336, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}}
      RayTracingNV: {value: 5340, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_ray_tracing]}}
      RayTracingMotionBlurNV: {value: 5341, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_ray_tracing_motion_blur]}}
      VulkanMemoryModel: {value: 5345, aliases: [VulkanMemoryModelKHR], availability: {minVersion: "1.5", extensions: [SPV_KHR_vulkan_memory_model]}}
      VulkanMemoryModelDeviceScope: {value: 5346, aliases: [VulkanMemoryModelDeviceScopeKHR], availability: {minVersion: "1.5", extensions: [SPV_KHR_vulkan_memory_model]}}
      PhysicalStorageBufferAddresses: {value: 5347, aliases: [PhysicalStorageBufferAddressesEXT], availability: {minVersion: "1.5", capabilities: [Shader], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer]}}
      ComputeDerivativeGroupLinearNV: {value: 5350, aliases: [ComputeDerivativeGroupLinearKHR], availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}}
      RayTracingProvisionalKHR: {value: 5353, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}}
      CooperativeMatrixNV: {value: 5357, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_cooperative_matrix]}}
      FragmentShaderSampleInterlockEXT: {value: 5363, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}}
      FragmentShaderShadingRateInterlockEXT: {value: 5372, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}}
      ShaderSMBuiltinsNV: {value: 5373, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_shader_sm_builtins]}}
      FragmentShaderPixelInterlockEXT: {value: 5378, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}}
      DemoteToHelperInvocation: {value: 5379, aliases: [DemoteToHelperInvocationEXT], availability: {minVersion: "1.6", capabilities: [Shader], extensions: [SPV_EXT_demote_to_helper_invocation]}}
      DisplacementMicromapNV: {value: 5380, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_displacement_micromap]}}
      RayTracingOpacityMicromapKHR: {value: 5381, aliases: [RayTracingOpacityMicromapEXT], availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap, SPV_EXT_opacity_micromap]}}
      ShaderInvocationReorderNV: {value: 5383, availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_NV_shader_invocation_reorder]}}
      ShaderInvocationReorderEXT: {value: 5388, availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_EXT_shader_invocation_reorder]}}
      BindlessTextureNV: {value: 5390, availability: {minVersion: none, extensions: [SPV_NV_bindless_texture]}}
      RayQueryPositionFetchKHR: {value: 5391, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}}
      CooperativeVectorNV: {value: 5394, availability: {minVersion: none, extensions: [SPV_NV_cooperative_vector]}}
      AtomicFloat16VectorNV: {value: 5404, availability: {minVersion: none, extensions: [SPV_NV_shader_atomic_fp16_vector]}}
      RayTracingDisplacementMicromapNV: {value: 5409, availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_NV_displacement_micromap]}}
      RawAccessChainsNV: {value: 5414, availability: {minVersion: none, extensions: [SPV_NV_raw_access_chains]}}
      RayTracingSpheresGeometryNV: {value: 5418, availability: {minVersion: none, extensions: [SPV_NV_linear_swept_spheres]}}
      RayTracingLinearSweptSpheresGeometryNV: {value: 5419, availability: {minVersion: none, extensions: [SPV_NV_linear_swept_spheres]}}
      PushConstantBanksNV: {value: 5423, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_NV_push_constant_bank]}}
      LongVectorEXT: {value: 5425, availability: {minVersion: none, extensions: [SPV_EXT_long_vector]}}
      Shader64BitIndexingEXT: {value: 5426, availability: {minVersion: none, extensions: [SPV_EXT_shader_64bit_indexing]}}
      CooperativeMatrixConversionsEXT: {value: 5429, availability: {minVersion: none, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}}
      CooperativeMatrixReductionsEXT: {value: 5430, aliases: [CooperativeMatrixReductionsNV], availability: {minVersion: none, extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2]}}
      CooperativeMatrixConversionsNV: {value: 5431, availability: {minVersion: none, extensions: [SPV_NV_cooperative_matrix2]}}
      CooperativeMatrixPerElementOperationsEXT: {value: 5432, aliases: [CooperativeMatrixPerElementOperationsNV], availability: {minVersion: none, extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2]}}
      CooperativeMatrixTensorAddressingNV: {value: 5433, availability: {minVersion: none, extensions: [SPV_NV_cooperative_matrix2]}}
      CooperativeMatrixBlockLoadsNV: {value: 5434, availability: {minVersion: none, extensions: [SPV_NV_cooperative_matrix2]}}
      CooperativeVectorTrainingNV: {value: 5435, availability: {minVersion: none, extensions: [SPV_NV_cooperative_vector]}}
      RayTracingClusterAccelerationStructureNV: {value: 5437, availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_NV_cluster_acceleration_structure]}}
      CooperativeMatrixGetCoordinateEXT: {value: 5438, availability: {minVersion: none, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}}
      TensorAddressingNV: {value: 5439, availability: {minVersion: none, extensions: [SPV_NV_tensor_addressing]}}
      CooperativeMatrixDecodeVectorNV: {value: 5447, availability: {minVersion: none, capabilities: [CooperativeMatrixBlockLoadsNV], extensions: [SPV_NV_cooperative_matrix_decode_vector]}}
      SubgroupShuffleINTEL: {value: 5568, availability: {minVersion: none, extensions: [SPV_INTEL_subgroups]}}
      SubgroupBufferBlockIOINTEL: {value: 5569, availability: {minVersion: none, extensions: [SPV_INTEL_subgroups]}}
      SubgroupImageBlockIOINTEL: {value: 5570, availability: {minVersion: none, extensions: [SPV_INTEL_subgroups]}}
      SubgroupImageMediaBlockIOINTEL: {value: 5579, availability: {minVersion: none, extensions: [SPV_INTEL_media_block_io]}}
      RoundToInfinityINTEL: {value: 5582, availability: {minVersion: none, extensions: [SPV_INTEL_float_controls2]}}
      FloatingPointModeINTEL: {value: 5583, availability: {minVersion: none, extensions: [SPV_INTEL_float_controls2]}}
      IntegerFunctions2INTEL: {value: 5584, availability: {minVersion: none, extensions: [SPV_INTEL_shader_integer_functions2]}}
      FunctionPointersINTEL: {value: 5603, availability: {minVersion: none, extensions: [SPV_INTEL_function_pointers]}}
      IndirectReferencesINTEL: {value: 5604, availability: {minVersion: none, extensions: [SPV_INTEL_function_pointers]}}
      AsmINTEL: {value: 5606, availability: {minVersion: none, extensions: [SPV_INTEL_inline_assembly]}}
      AtomicFloat32MinMaxEXT: {value: 5612, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float_min_max]}}
      AtomicFloat64MinMaxEXT: {value: 5613, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float_min_max]}}
      AtomicFloat16MinMaxEXT: {value: 5616, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float_min_max]}}
      VectorComputeINTEL: {value: 5617, availability: {minVersion: none, capabilities: [VectorAnyINTEL], extensions: [SPV_INTEL_vector_compute]}}
      VectorAnyINTEL: {value: 5619, availability: {minVersion: none, extensions: [SPV_INTEL_vector_compute]}}
      ExpectAssumeKHR: {value: 5629, availability: {minVersion: none, extensions: [SPV_KHR_expect_assume]}}
      SubgroupAvcMotionEstimationINTEL: {value: 5696, availability: {minVersion: none, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}}
      SubgroupAvcMotionEstimationIntraINTEL: {value: 5697, availability: {minVersion: none, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}}
      SubgroupAvcMotionEstimationChromaINTEL: {value: 5698, availability: {minVersion: none, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}}
      VariableLengthArrayINTEL: {value: 5817, availability: {minVersion: none, extensions: [SPV_INTEL_variable_length_array]}}
      FunctionFloatControlINTEL: {value: 5821, availability: {minVersion: none, extensions: [SPV_INTEL_float_controls2]}}
      FPGAMemoryAttributesINTEL: {value: 5824, aliases: [FPGAMemoryAttributesALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_memory_attributes, SPV_INTEL_fpga_memory_attributes]}}
      FPFastMathModeINTEL: {value: 5837, availability: {minVersion: none, capabilities: [Kernel], extensions: [SPV_INTEL_fp_fast_math_mode]}}
      ArbitraryPrecisionIntegersINTEL: {value: 5844, aliases: [ArbitraryPrecisionIntegersALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_arbitrary_precision_integers, SPV_INTEL_arbitrary_precision_integers]}}
      ArbitraryPrecisionFloatingPointINTEL: {value: 5845, aliases: [ArbitraryPrecisionFloatingPointALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_arbitrary_precision_floating_point, SPV_INTEL_arbitrary_precision_floating_point]}}
      UnstructuredLoopControlsINTEL: {value: 5886, availability: {minVersion: none, extensions: [SPV_INTEL_unstructured_loop_controls]}}
      FPGALoopControlsINTEL: {value: 5888, aliases: [FPGALoopControlsALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_loop_controls, SPV_INTEL_fpga_loop_controls]}}
      KernelAttributesINTEL: {value: 5892, availability: {minVersion: none, extensions: [SPV_INTEL_kernel_attributes]}}
      FPGAKernelAttributesINTEL: {value: 5897, availability: {minVersion: none, extensions: [SPV_INTEL_kernel_attributes]}}
      FPGAMemoryAccessesINTEL: {value: 5898, aliases: [FPGAMemoryAccessesALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_memory_accesses, SPV_INTEL_fpga_memory_accesses]}}
      FPGAClusterAttributesINTEL: {value: 5904, aliases: [FPGAClusterAttributesALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes]}}
      LoopFuseINTEL: {value: 5906, aliases: [LoopFuseALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_loop_fuse, SPV_INTEL_loop_fuse]}}
      FPGADSPControlALTERA: {value: 5908, aliases: [FPGADSPControlINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_dsp_control, SPV_INTEL_fpga_dsp_control]}}
      MemoryAccessAliasingINTEL: {value: 5910, availability: {minVersion: none, extensions: [SPV_INTEL_memory_access_aliasing]}}
      FPGAInvocationPipeliningAttributesALTERA: {value: 5916, aliases: [FPGAInvocationPipeliningAttributesINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fpga_invocation_pipelining_attributes]}}
      FPGABufferLocationINTEL: {value: 5920, aliases: [FPGABufferLocationALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_buffer_location, SPV_INTEL_fpga_buffer_location]}}
      ArbitraryPrecisionFixedPointINTEL: {value: 5922, aliases: [ArbitraryPrecisionFixedPointALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_arbitrary_precision_fixed_point, SPV_INTEL_arbitrary_precision_fixed_point]}}
      USMStorageClassesINTEL: {value: 5935, aliases: [USMStorageClassesALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_usm_storage_classes, SPV_INTEL_usm_storage_classes]}}
      RuntimeAlignedAttributeALTERA: {value: 5939, aliases: [RuntimeAlignedAttributeINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_runtime_aligned, SPV_INTEL_runtime_aligned]}}
      IOPipesINTEL: {value: 5943, aliases: [IOPipesALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_io_pipes, SPV_INTEL_io_pipes]}}
      BlockingPipesALTERA: {value: 5945, aliases: [BlockingPipesINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_blocking_pipes, SPV_INTEL_blocking_pipes]}}
      FPGARegINTEL: {value: 5948, aliases: [FPGARegALTERA], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_reg, SPV_INTEL_fpga_reg]}}
      DotProductInputAll: {value: 6016, aliases: [DotProductInputAllKHR], availability: {minVersion: "1.6", extensions: [SPV_KHR_integer_dot_product]}}
      DotProductInput4x8Bit: {value: 6017, aliases: [DotProductInput4x8BitKHR], availability: {minVersion: "1.6", capabilities: [Int8], extensions: [SPV_KHR_integer_dot_product]}}
      DotProductInput4x8BitPacked: {value: 6018, aliases: [DotProductInput4x8BitPackedKHR], availability: {minVersion: "1.6", extensions: [SPV_KHR_integer_dot_product]}}
      DotProduct: {value: 6019, aliases: [DotProductKHR], availability: {minVersion: "1.6", extensions: [SPV_KHR_integer_dot_product]}}
      RayCullMaskKHR: {value: 6020, availability: {minVersion: none, extensions: [SPV_KHR_ray_cull_mask]}}
      CooperativeMatrixKHR: {value: 6022, availability: {minVersion: none, extensions: [SPV_KHR_cooperative_matrix]}}
      ReplicatedCompositesEXT: {value: 6024, availability: {minVersion: none, extensions: [SPV_EXT_replicated_composites]}}
      BitInstructions: {value: 6025, availability: {minVersion: none, extensions: [SPV_KHR_bit_instructions]}}
      GroupNonUniformRotateKHR: {value: 6026, availability: {minVersion: none, capabilities: [GroupNonUniform], extensions: [SPV_KHR_subgroup_rotate]}}
      FloatControls2: {value: 6029, availability: {minVersion: none, extensions: [SPV_KHR_float_controls2]}}
      FMAKHR: {value: 6030, availability: {minVersion: none, extensions: [SPV_KHR_fma]}}
      RayTracingOpacityMicromapExecutionModeKHR: {value: 6032, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap]}}
      AtomicFloat32AddEXT: {value: 6033, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float_add]}}
      AtomicFloat64AddEXT: {value: 6034, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float_add]}}
      LongConstantCompositeINTEL: {value: 6089, aliases: [LongCompositesINTEL], availability: {minVersion: none, extensions: [SPV_INTEL_long_composites]}}
      OptNoneINTEL: {value: 6094, aliases: [OptNoneEXT], availability: {minVersion: none, extensions: [SPV_EXT_optnone, SPV_INTEL_optnone]}}
      AtomicFloat16AddEXT: {value: 6095, availability: {minVersion: none, extensions: [SPV_EXT_shader_atomic_float16_add]}}
      DebugInfoModuleINTEL: {value: 6114, availability: {minVersion: none, extensions: [SPV_INTEL_debug_module]}}
      Bfloat16ConversionINTEL: {value: 6115, aliases: [BFloat16ConversionINTEL], availability: {minVersion: none, extensions: [SPV_INTEL_bfloat16_conversion]}}
      SplitBarrierINTEL: {value: 6141, aliases: [SplitBarrierEXT], availability: {minVersion: none, extensions: [SPV_EXT_split_barrier, SPV_INTEL_split_barrier]}}
      ArithmeticFenceEXT: {value: 6144, availability: {minVersion: none, extensions: [SPV_EXT_arithmetic_fence]}}
      FPGAClusterAttributesV2ALTERA: {value: 6150, aliases: [FPGAClusterAttributesV2INTEL], availability: {minVersion: none, capabilities: [FPGAClusterAttributesINTEL], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes]}}
      FPGAKernelAttributesv2INTEL: {value: 6161, availability: {minVersion: none, capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}}
      TaskSequenceALTERA: {value: 6162, aliases: [TaskSequenceINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_task_sequence, SPV_INTEL_task_sequence]}}
      FPMaxErrorINTEL: {value: 6169, availability: {minVersion: none, extensions: [SPV_INTEL_fp_max_error]}}
      FPGALatencyControlALTERA: {value: 6171, aliases: [FPGALatencyControlINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_latency_control, SPV_INTEL_fpga_latency_control]}}
      FPGAArgumentInterfacesALTERA: {value: 6174, aliases: [FPGAArgumentInterfacesINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_fpga_argument_interfaces, SPV_INTEL_fpga_argument_interfaces]}}
      GlobalVariableHostAccessINTEL: {value: 6187, availability: {minVersion: none, extensions: [SPV_INTEL_global_variable_host_access]}}
      GlobalVariableFPGADecorationsALTERA: {value: 6189, aliases: [GlobalVariableFPGADecorationsINTEL], availability: {minVersion: none, extensions: [SPV_ALTERA_global_variable_fpga_decorations, SPV_INTEL_global_variable_fpga_decorations]}}
      SubgroupBufferPrefetchINTEL: {value: 6220, availability: {minVersion: none, extensions: [SPV_INTEL_subgroup_buffer_prefetch]}}
      Subgroup2DBlockIOINTEL: {value: 6228, availability: {minVersion: none, extensions: [SPV_INTEL_2d_block_io]}}
      Subgroup2DBlockTransformINTEL: {value: 6229, availability: {minVersion: none, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}}
      Subgroup2DBlockTransposeINTEL: {value: 6230, availability: {minVersion: none, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}}
      SubgroupMatrixMultiplyAccumulateINTEL: {value: 6236, availability: {minVersion: none, extensions: [SPV_INTEL_subgroup_matrix_multiply_accumulate]}}
      TernaryBitwiseFunctionINTEL: {value: 6241, availability: {minVersion: none, extensions: [SPV_INTEL_ternary_bitwise_function]}}
      UntypedVariableLengthArrayINTEL: {value: 6243, availability: {minVersion: none, capabilities: [VariableLengthArrayINTEL, UntypedPointersKHR], extensions: [SPV_INTEL_variable_length_array]}}
      SpecConditionalINTEL: {value: 6245, availability: {minVersion: none, extensions: [SPV_INTEL_function_variants]}}
      FunctionVariantsINTEL: {value: 6246, availability: {minVersion: none, capabilities: [SpecConditionalINTEL], extensions: [SPV_INTEL_function_variants]}}
      PredicatedIOINTEL: {value: 6257, availability: {minVersion: none, extensions: [SPV_INTEL_predicated_io]}}
      RoundedDivideSqrtINTEL: {value: 6265, availability: {minVersion: none, extensions: [SPV_INTEL_rounded_divide_sqrt]}}
      GroupUniformArithmeticKHR: {value: 6400, availability: {minVersion: none, extensions: [SPV_KHR_uniform_group_instructions]}}
      TensorFloat32RoundingINTEL: {value: 6425, availability: {minVersion: none, extensions: [SPV_INTEL_tensor_float32_conversion]}}
      MaskedGatherScatterINTEL: {value: 6427, availability: {minVersion: none, extensions: [SPV_INTEL_masked_gather_scatter]}}
      CacheControlsINTEL: {value: 6441, availability: {minVersion: none, extensions: [SPV_INTEL_cache_controls]}}
      RegisterLimitsINTEL: {value: 6460, availability: {minVersion: none, extensions: [SPV_INTEL_maximum_registers]}}
      BindlessImagesINTEL: {value: 6528, availability: {minVersion: none, extensions: [SPV_INTEL_bindless_images]}}
      DotProductFloat16AccFloat32VALVE: {value: 6912, availability: {minVersion: none, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}}
      DotProductFloat16AccFloat16VALVE: {value: 6913, availability: {minVersion: none, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}}
      DotProductBFloat16AccVALVE: {value: 6914, availability: {minVersion: none, capabilities: [BFloat16TypeKHR], extensions: [SPV_VALVE_mixed_float_dot_product]}}
      DotProductFloat8AccFloat32VALVE: {value: 6915, availability: {minVersion: none, capabilities: [Float8EXT], extensions: [SPV_VALVE_mixed_float_dot_product]}}
      IntrinsicSAMSUNG: {value: 7041, availability: {minVersion: none, extensions: [SPV_SAMSUNG_intrinsic]}}
