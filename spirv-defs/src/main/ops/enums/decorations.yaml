dialect: spirv

enums:
  Decoration:
    summary: A fact attached to a result, a type or a struct member.
    extensible: true
    cases:
      RelaxedPrecision: {value: 0, availability: {capabilities: [Shader]}}
      SpecId: {value: 1, parameters: [LiteralInteger], availability: {capabilities: [Shader, Kernel]}}
      Block: {value: 2, availability: {capabilities: [Shader]}}
      BufferBlock: {value: 3, availability: {maxVersion: "1.3", capabilities: [Shader]}}
      RowMajor: {value: 4, availability: {capabilities: [Matrix]}}
      ColMajor: {value: 5, availability: {capabilities: [Matrix]}}
      ArrayStride: {value: 6, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      MatrixStride: {value: 7, parameters: [LiteralInteger], availability: {capabilities: [Matrix]}}
      GLSLShared: {value: 8, availability: {capabilities: [Shader]}}
      GLSLPacked: {value: 9, availability: {capabilities: [Shader]}}
      CPacked: {value: 10, availability: {capabilities: [Kernel]}}
      BuiltIn: {value: 11, parameters: [BuiltIn]}
      NoPerspective: {value: 13, availability: {capabilities: [Shader]}}
      Flat: {value: 14, availability: {capabilities: [Shader]}}
      Patch: {value: 15, availability: {capabilities: [Tessellation]}}
      Centroid: {value: 16, availability: {capabilities: [Shader]}}
      Sample: {value: 17, availability: {capabilities: [SampleRateShading]}}
      Invariant: {value: 18, availability: {capabilities: [Shader]}}
      Restrict: 19
      Aliased: 20
      Volatile: 21
      Constant: {value: 22, availability: {capabilities: [Kernel]}}
      Coherent: 23
      NonWritable: 24
      NonReadable: 25
      Uniform: {value: 26, availability: {capabilities: [Shader, UniformDecoration]}}
      UniformId: {value: 27, parameters: [IdScope], availability: {minVersion: "1.4", capabilities: [Shader, UniformDecoration]}}
      SaturatedConversion: {value: 28, availability: {capabilities: [Kernel]}}
      Stream: {value: 29, parameters: [LiteralInteger], availability: {capabilities: [GeometryStreams]}}
      Location: {value: 30, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      Component: {value: 31, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      Index: {value: 32, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      Binding: {value: 33, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      DescriptorSet: {value: 34, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      Offset: {value: 35, parameters: [LiteralInteger], availability: {capabilities: [Shader]}}
      XfbBuffer: {value: 36, parameters: [LiteralInteger], availability: {capabilities: [TransformFeedback]}}
      XfbStride: {value: 37, parameters: [LiteralInteger], availability: {capabilities: [TransformFeedback]}}
      FuncParamAttr: {value: 38, parameters: [FunctionParameterAttribute], availability: {capabilities: [Kernel]}}
      FPRoundingMode: {value: 39, parameters: [FPRoundingMode]}
      FPFastMathMode: {value: 40, parameters: [FPFastMathMode], availability: {capabilities: [Kernel, FloatControls2]}}
      LinkageAttributes: {value: 41, parameters: [LiteralString, LinkageType], availability: {capabilities: [Linkage]}}
      NoContraction: {value: 42, availability: {capabilities: [Shader]}}
      InputAttachmentIndex: {value: 43, parameters: [LiteralInteger], availability: {capabilities: [InputAttachment]}}
      Alignment: {value: 44, parameters: [LiteralInteger], availability: {capabilities: [Kernel]}}
      MaxByteOffset: {value: 45, parameters: [LiteralInteger], availability: {minVersion: "1.1", capabilities: [Addresses]}}
      AlignmentId: {value: 46, parameters: [IdRef], availability: {minVersion: "1.2", capabilities: [Kernel]}}
      MaxByteOffsetId: {value: 47, parameters: [IdRef], availability: {minVersion: "1.2", capabilities: [Addresses]}}
      SaturatedToLargestFloat8NormalConversionEXT: {value: 4216, availability: {minVersion: none, capabilities: [Float8EXT]}}
      NoSignedWrap: {value: 4469, availability: {minVersion: "1.4", extensions: [SPV_KHR_no_integer_wrap_decoration]}}
      NoUnsignedWrap: {value: 4470, availability: {minVersion: "1.4", extensions: [SPV_KHR_no_integer_wrap_decoration]}}
      WeightTextureQCOM: {value: 4487, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing]}}
      BlockMatchTextureQCOM: {value: 4488, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing]}}
      BlockMatchSamplerQCOM: {value: 4499, availability: {minVersion: none, extensions: [SPV_QCOM_image_processing2]}}
      ExplicitInterpAMD: {value: 4999, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      NodeSharesPayloadLimitsWithAMDX: {value: 5019, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      NodeMaxPayloadsAMDX: {value: 5020, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      TrackFinishWritingAMDX: {value: 5078, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      PayloadNodeNameAMDX: {value: 5091, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      PayloadNodeBaseIndexAMDX: {value: 5098, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      PayloadNodeSparseArrayAMDX: {value: 5099, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      PayloadNodeArraySizeAMDX: {value: 5100, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      PayloadDispatchIndirectAMDX: {value: 5105, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      ArrayStrideIdEXT: {value: 5124, parameters: [IdRef], availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}}
      OffsetIdEXT: {value: 5125, parameters: [IdRef], availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}}
      UTFEncodedKHR: {value: 5145, availability: {minVersion: none, capabilities: [ConstantDataKHR]}}
      OverrideCoverageNV: {value: 5248, availability: {minVersion: none, capabilities: [SampleMaskOverrideCoverageNV], extensions: [SPV_NV_sample_mask_override_coverage]}}
      PassthroughNV: {value: 5250, availability: {minVersion: none, capabilities: [GeometryShaderPassthroughNV], extensions: [SPV_NV_geometry_shader_passthrough]}}
      ViewportRelativeNV: {value: 5252, availability: {minVersion: none, capabilities: [ShaderViewportMaskNV]}}
      SecondaryViewportRelativeNV: {value: 5256, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}}
      PerPrimitiveEXT: {value: 5271, aliases: [PerPrimitiveNV], availability: {minVersion: none, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}}
      PerViewNV: {value: 5272, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      PerTaskNV: {value: 5273, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      PerVertexKHR: {value: 5285, aliases: [PerVertexNV], availability: {minVersion: none, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}}
      NonUniform: {value: 5300, aliases: [NonUniformEXT], availability: {minVersion: "1.5", capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing]}}
      RestrictPointer: {value: 5355, aliases: [RestrictPointerEXT], availability: {minVersion: "1.5", capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer]}}
      AliasedPointer: {value: 5356, aliases: [AliasedPointerEXT], availability: {minVersion: "1.5", capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer]}}
      MemberOffsetNV: {value: 5358, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [PushConstantBanksNV]}}
      HitObjectShaderRecordBufferNV: {value: 5386, availability: {minVersion: none, capabilities: [ShaderInvocationReorderNV]}}
      HitObjectShaderRecordBufferEXT: {value: 5389, availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT]}}
      BankNV: {value: 5397, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [PushConstantBanksNV]}}
      BindlessSamplerNV: {value: 5398, availability: {minVersion: none, capabilities: [BindlessTextureNV]}}
      BindlessImageNV: {value: 5399, availability: {minVersion: none, capabilities: [BindlessTextureNV]}}
      BoundSamplerNV: {value: 5400, availability: {minVersion: none, capabilities: [BindlessTextureNV]}}
      BoundImageNV: {value: 5401, availability: {minVersion: none, capabilities: [BindlessTextureNV]}}
      CooperativeMatrixTransposeEXT: {value: 5440, availability: {minVersion: none, capabilities: [CooperativeMatrixConversionsEXT]}}
      SIMTCallINTEL: {value: 5599, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      ReferencedIndirectlyINTEL: {value: 5602, availability: {minVersion: none, capabilities: [IndirectReferencesINTEL], extensions: [SPV_INTEL_function_pointers]}}
      ClobberINTEL: {value: 5607, parameters: [LiteralString], availability: {minVersion: none, capabilities: [AsmINTEL]}}
      SideEffectsINTEL: {value: 5608, availability: {minVersion: none, capabilities: [AsmINTEL]}}
      VectorComputeVariableINTEL: {value: 5624, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      FuncParamIOKindINTEL: {value: 5625, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      VectorComputeFunctionINTEL: {value: 5626, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      StackCallINTEL: {value: 5627, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      GlobalVariableOffsetINTEL: {value: 5628, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      CounterBuffer: {value: 5634, aliases: [HlslCounterBufferGOOGLE], parameters: [IdRef], availability: {minVersion: "1.4", extensions: [SPV_GOOGLE_hlsl_functionality1]}}
      UserSemantic: {value: 5635, aliases: [HlslSemanticGOOGLE], parameters: [LiteralString], availability: {minVersion: "1.4", extensions: [SPV_GOOGLE_hlsl_functionality1]}}
      UserTypeGOOGLE: {value: 5636, parameters: [LiteralString], availability: {minVersion: none, extensions: [SPV_GOOGLE_user_type]}}
      FunctionRoundingModeINTEL: {value: 5822, parameters: [LiteralInteger, FPRoundingMode], availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}
      FunctionDenormModeINTEL: {value: 5823, parameters: [LiteralInteger, FPDenormMode], availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}
      RegisterINTEL: {value: 5825, aliases: [RegisterALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      MemoryINTEL: {value: 5826, aliases: [MemoryALTERA], parameters: [LiteralString], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      NumbanksINTEL: {value: 5827, aliases: [NumbanksALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      BankwidthINTEL: {value: 5828, aliases: [BankwidthALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      MaxPrivateCopiesINTEL: {value: 5829, aliases: [MaxPrivateCopiesALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      SinglepumpINTEL: {value: 5830, aliases: [SinglepumpALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      DoublepumpINTEL: {value: 5831, aliases: [DoublepumpALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      MaxReplicatesINTEL: {value: 5832, aliases: [MaxReplicatesALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      SimpleDualPortINTEL: {value: 5833, aliases: [SimpleDualPortALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      MergeINTEL: {value: 5834, aliases: [MergeALTERA], parameters: [LiteralString, LiteralString], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      BankBitsINTEL: {value: 5835, aliases: [BankBitsALTERA], parameters: [Variadic<LiteralInteger>], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      ForcePow2DepthINTEL: {value: 5836, aliases: [ForcePow2DepthALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      StridesizeALTERA: {value: 5883, aliases: [StridesizeINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      WordsizeALTERA: {value: 5884, aliases: [WordsizeINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      TrueDualPortALTERA: {value: 5885, aliases: [TrueDualPortINTEL], availability: {minVersion: none, capabilities: [FPGAMemoryAttributesINTEL]}}
      BurstCoalesceINTEL: {value: 5899, aliases: [BurstCoalesceALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAccessesINTEL]}}
      CacheSizeINTEL: {value: 5900, aliases: [CacheSizeALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAccessesINTEL]}}
      DontStaticallyCoalesceINTEL: {value: 5901, aliases: [DontStaticallyCoalesceALTERA], availability: {minVersion: none, capabilities: [FPGAMemoryAccessesINTEL]}}
      PrefetchINTEL: {value: 5902, aliases: [PrefetchALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAMemoryAccessesINTEL]}}
      StallEnableINTEL: {value: 5905, aliases: [StallEnableALTERA], availability: {minVersion: none, capabilities: [FPGAClusterAttributesINTEL]}}
      FuseLoopsInFunctionINTEL: {value: 5907, aliases: [FuseLoopsInFunctionALTERA], availability: {minVersion: none, capabilities: [LoopFuseINTEL]}}
      MathOpDSPModeALTERA: {value: 5909, aliases: [MathOpDSPModeINTEL], parameters: [LiteralInteger, LiteralInteger], availability: {minVersion: none, capabilities: [FPGADSPControlALTERA]}}
      AliasScopeINTEL: {value: 5914, parameters: [IdRef], availability: {minVersion: none, capabilities: [MemoryAccessAliasingINTEL]}}
      NoAliasINTEL: {value: 5915, parameters: [IdRef], availability: {minVersion: none, capabilities: [MemoryAccessAliasingINTEL]}}
      InitiationIntervalALTERA: {value: 5917, aliases: [InitiationIntervalINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAInvocationPipeliningAttributesALTERA]}}
      MaxConcurrencyALTERA: {value: 5918, aliases: [MaxConcurrencyINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAInvocationPipeliningAttributesALTERA]}}
      PipelineEnableALTERA: {value: 5919, aliases: [PipelineEnableINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAInvocationPipeliningAttributesALTERA]}}
      BufferLocationINTEL: {value: 5921, aliases: [BufferLocationALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGABufferLocationINTEL]}}
      IOPipeStorageINTEL: {value: 5944, aliases: [IOPipeStorageALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [IOPipesINTEL]}}
      FunctionFloatingPointModeINTEL: {value: 6080, parameters: [LiteralInteger, FPOperationMode], availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}
      SingleElementVectorINTEL: {value: 6085, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      VectorComputeCallableFunctionINTEL: {value: 6087, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      MediaBlockIOINTEL: {value: 6140, availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      StallFreeALTERA: {value: 6151, aliases: [StallFreeINTEL], availability: {minVersion: none, capabilities: [FPGAClusterAttributesV2ALTERA]}}
      FPMaxErrorDecorationINTEL: {value: 6170, parameters: [LiteralFloat], availability: {minVersion: none, capabilities: [FPMaxErrorINTEL]}}
      LatencyControlLabelALTERA: {value: 6172, aliases: [LatencyControlLabelINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALatencyControlALTERA]}}
      LatencyControlConstraintALTERA: {value: 6173, aliases: [LatencyControlConstraintINTEL], parameters: [LiteralInteger, LiteralInteger, LiteralInteger], availability: {minVersion: none, capabilities: [FPGALatencyControlALTERA]}}
      ConduitKernelArgumentALTERA: {value: 6175, aliases: [ConduitKernelArgumentINTEL], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      RegisterMapKernelArgumentALTERA: {value: 6176, aliases: [RegisterMapKernelArgumentINTEL], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceAddressWidthALTERA: {value: 6177, aliases: [MMHostInterfaceAddressWidthINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceDataWidthALTERA: {value: 6178, aliases: [MMHostInterfaceDataWidthINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceLatencyALTERA: {value: 6179, aliases: [MMHostInterfaceLatencyINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceReadWriteModeALTERA: {value: 6180, aliases: [MMHostInterfaceReadWriteModeINTEL], parameters: [AccessQualifier], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceMaxBurstALTERA: {value: 6181, aliases: [MMHostInterfaceMaxBurstINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      MMHostInterfaceWaitRequestALTERA: {value: 6182, aliases: [MMHostInterfaceWaitRequestINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      StableKernelArgumentALTERA: {value: 6183, aliases: [StableKernelArgumentINTEL], availability: {minVersion: none, capabilities: [FPGAArgumentInterfacesALTERA]}}
      HostAccessINTEL: {value: 6188, parameters: [HostAccessQualifier, LiteralString], availability: {minVersion: none, capabilities: [GlobalVariableHostAccessINTEL]}}
      InitModeALTERA: {value: 6190, aliases: [InitModeINTEL], parameters: [InitializationModeQualifier], availability: {minVersion: none, capabilities: [GlobalVariableFPGADecorationsALTERA]}}
      ImplementInRegisterMapALTERA: {value: 6191, aliases: [ImplementInRegisterMapINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [GlobalVariableFPGADecorationsALTERA]}}
      ConditionalINTEL: {value: 6247, parameters: [IdRef], availability: {minVersion: none, capabilities: [SpecConditionalINTEL]}}
      CacheControlLoadINTEL: {value: 6442, parameters: [LiteralInteger, LoadCacheControl], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      CacheControlStoreINTEL: {value: 6443, parameters: [LiteralInteger, StoreCacheControl], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      IntrinsicSAMSUNG: {value: 7040, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [IntrinsicSAMSUNG]}}

  BuiltIn:
    summary: A variable whose meaning the environment supplies.
    extensible: true
    cases:
      Position: {value: 0, availability: {capabilities: [Shader]}}
      PointSize: {value: 1, availability: {capabilities: [Shader]}}
      ClipDistance: {value: 3, availability: {capabilities: [ClipDistance]}}
      CullDistance: {value: 4, availability: {capabilities: [CullDistance]}}
      VertexId: {value: 5, availability: {capabilities: [Shader]}}
      InstanceId: {value: 6, availability: {capabilities: [Shader]}}
      PrimitiveId: {value: 7, availability: {capabilities: [Geometry, Tessellation, RayTracingNV, RayTracingKHR, MeshShadingNV, MeshShadingEXT]}}
      InvocationId: {value: 8, availability: {capabilities: [Geometry, Tessellation]}}
      Layer: {value: 9, availability: {capabilities: [Geometry, ShaderLayer, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}}
      ViewportIndex: {value: 10, availability: {capabilities: [MultiViewport, ShaderViewportIndex, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}}
      TessLevelOuter: {value: 11, availability: {capabilities: [Tessellation]}}
      TessLevelInner: {value: 12, availability: {capabilities: [Tessellation]}}
      TessCoord: {value: 13, availability: {capabilities: [Tessellation]}}
      PatchVertices: {value: 14, availability: {capabilities: [Tessellation]}}
      FragCoord: {value: 15, availability: {capabilities: [Shader]}}
      PointCoord: {value: 16, availability: {capabilities: [Shader]}}
      FrontFacing: {value: 17, availability: {capabilities: [Shader]}}
      SampleId: {value: 18, availability: {capabilities: [SampleRateShading]}}
      SamplePosition: {value: 19, availability: {capabilities: [SampleRateShading]}}
      SampleMask: {value: 20, availability: {capabilities: [Shader]}}
      FragDepth: {value: 22, availability: {capabilities: [Shader]}}
      HelperInvocation: {value: 23, availability: {capabilities: [Shader]}}
      NumWorkgroups: 24
      WorkgroupSize: 25
      WorkgroupId: 26
      LocalInvocationId: 27
      GlobalInvocationId: 28
      LocalInvocationIndex: 29
      WorkDim: {value: 30, availability: {capabilities: [Kernel]}}
      GlobalSize: {value: 31, availability: {capabilities: [Kernel]}}
      EnqueuedWorkgroupSize: {value: 32, availability: {capabilities: [Kernel]}}
      GlobalOffset: {value: 33, availability: {capabilities: [Kernel]}}
      GlobalLinearId: {value: 34, availability: {capabilities: [Kernel]}}
      SubgroupSize: {value: 36, availability: {capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}}
      SubgroupMaxSize: {value: 37, availability: {capabilities: [Kernel]}}
      NumSubgroups: {value: 38, availability: {capabilities: [Kernel, GroupNonUniform]}}
      NumEnqueuedSubgroups: {value: 39, availability: {capabilities: [Kernel]}}
      SubgroupId: {value: 40, availability: {capabilities: [Kernel, GroupNonUniform]}}
      SubgroupLocalInvocationId: {value: 41, availability: {capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}}
      VertexIndex: {value: 42, availability: {capabilities: [Shader]}}
      InstanceIndex: {value: 43, availability: {capabilities: [Shader]}}
      CoreIDARM: {value: 4160, availability: {capabilities: [CoreBuiltinsARM]}}
      CoreCountARM: {value: 4161, availability: {capabilities: [CoreBuiltinsARM]}}
      CoreMaxIDARM: {value: 4162, availability: {capabilities: [CoreBuiltinsARM]}}
      WarpIDARM: {value: 4163, availability: {capabilities: [CoreBuiltinsARM]}}
      WarpMaxIDARM: {value: 4164, availability: {capabilities: [CoreBuiltinsARM]}}
      SubgroupEqMask: {value: 4416, aliases: [SubgroupEqMaskKHR], availability: {minVersion: "1.3", capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot]}}
      SubgroupGeMask: {value: 4417, aliases: [SubgroupGeMaskKHR], availability: {minVersion: "1.3", capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot]}}
      SubgroupGtMask: {value: 4418, aliases: [SubgroupGtMaskKHR], availability: {minVersion: "1.3", capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot]}}
      SubgroupLeMask: {value: 4419, aliases: [SubgroupLeMaskKHR], availability: {minVersion: "1.3", capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot]}}
      SubgroupLtMask: {value: 4420, aliases: [SubgroupLtMaskKHR], availability: {minVersion: "1.3", capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot]}}
      BaseVertex: {value: 4424, availability: {minVersion: "1.3", capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters]}}
      BaseInstance: {value: 4425, availability: {minVersion: "1.3", capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters]}}
      DrawIndex: {value: 4426, availability: {minVersion: "1.3", capabilities: [DrawParameters, MeshShadingNV, MeshShadingEXT], extensions: [SPV_KHR_shader_draw_parameters, SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}}
      PrimitiveShadingRateKHR: {value: 4432, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}}
      DeviceIndex: {value: 4438, availability: {minVersion: "1.3", capabilities: [DeviceGroup], extensions: [SPV_KHR_device_group]}}
      ViewIndex: {value: 4440, availability: {minVersion: "1.3", capabilities: [MultiView], extensions: [SPV_KHR_multiview]}}
      ShadingRateKHR: {value: 4444, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}}
      TileOffsetQCOM: {value: 4492, availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      TileDimensionQCOM: {value: 4493, availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      TileApronSizeQCOM: {value: 4494, availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      BaryCoordNoPerspAMD: {value: 4992, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordNoPerspCentroidAMD: {value: 4993, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordNoPerspSampleAMD: {value: 4994, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordSmoothAMD: {value: 4995, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordSmoothCentroidAMD: {value: 4996, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordSmoothSampleAMD: {value: 4997, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      BaryCoordPullModelAMD: {value: 4998, availability: {minVersion: none, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}}
      FragStencilRefEXT: {value: 5014, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}}
      RemainingRecursionLevelsAMDX: {value: 5021, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      ShaderIndexAMDX: {value: 5073, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      SamplerHeapEXT: {value: 5122, availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}}
      ResourceHeapEXT: {value: 5123, availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}}
      ViewportMaskNV: {value: 5253, availability: {minVersion: none, capabilities: [ShaderViewportMaskNV, MeshShadingNV], extensions: [SPV_NV_viewport_array2, SPV_NV_mesh_shader]}}
      SecondaryPositionNV: {value: 5257, availability: {minVersion: none, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}}
      SecondaryViewportMaskNV: {value: 5258, availability: {minVersion: none, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}}
      PositionPerViewNV: {value: 5261, availability: {minVersion: none, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}}
      ViewportMaskPerViewNV: {value: 5262, availability: {minVersion: none, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}}
      FullyCoveredEXT: {value: 5264, availability: {minVersion: none, capabilities: [FragmentFullyCoveredEXT], extensions: [SPV_EXT_fragment_fully_covered]}}
      TaskCountNV: {value: 5274, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      PrimitiveCountNV: {value: 5275, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      PrimitiveIndicesNV: {value: 5276, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      ClipDistancePerViewNV: {value: 5277, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      CullDistancePerViewNV: {value: 5278, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      LayerPerViewNV: {value: 5279, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      MeshViewCountNV: {value: 5280, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      MeshViewIndicesNV: {value: 5281, availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}}
      BaryCoordKHR: {value: 5286, aliases: [BaryCoordNV], availability: {minVersion: none, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}}
      BaryCoordNoPerspKHR: {value: 5287, aliases: [BaryCoordNoPerspNV], availability: {minVersion: none, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric]}}
      FragSizeEXT: {value: 5292, aliases: [FragmentSizeNV], availability: {minVersion: none, capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}}
      FragInvocationCountEXT: {value: 5293, aliases: [InvocationsPerPixelNV], availability: {minVersion: none, capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate]}}
      PrimitivePointIndicesEXT: {value: 5294, availability: {minVersion: none, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}}
      PrimitiveLineIndicesEXT: {value: 5295, availability: {minVersion: none, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}}
      PrimitiveTriangleIndicesEXT: {value: 5296, availability: {minVersion: none, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}}
      CullPrimitiveEXT: {value: 5299, availability: {minVersion: none, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}}
      LaunchIdKHR: {value: 5319, aliases: [LaunchIdNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      LaunchSizeKHR: {value: 5320, aliases: [LaunchSizeNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      WorldRayOriginKHR: {value: 5321, aliases: [WorldRayOriginNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      WorldRayDirectionKHR: {value: 5322, aliases: [WorldRayDirectionNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      ObjectRayOriginKHR: {value: 5323, aliases: [ObjectRayOriginNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      ObjectRayDirectionKHR: {value: 5324, aliases: [ObjectRayDirectionNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      RayTminKHR: {value: 5325, aliases: [RayTminNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      RayTmaxKHR: {value: 5326, aliases: [RayTmaxNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      InstanceCustomIndexKHR: {value: 5327, aliases: [InstanceCustomIndexNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      ObjectToWorldKHR: {value: 5330, aliases: [ObjectToWorldNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      WorldToObjectKHR: {value: 5331, aliases: [WorldToObjectNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      HitTNV: {value: 5332, availability: {minVersion: none, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}}
      HitKindKHR: {value: 5333, aliases: [HitKindNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      CurrentRayTimeNV: {value: 5334, availability: {minVersion: none, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}}
      HitTriangleVertexPositionsKHR: {value: 5335, availability: {minVersion: none, capabilities: [RayTracingPositionFetchKHR]}}
      HitMicroTriangleVertexPositionsNV: {value: 5337, availability: {minVersion: none, capabilities: [RayTracingDisplacementMicromapNV]}}
      HitMicroTriangleVertexBarycentricsNV: {value: 5344, availability: {minVersion: none, capabilities: [RayTracingDisplacementMicromapNV]}}
      IncomingRayFlagsKHR: {value: 5351, aliases: [IncomingRayFlagsNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}}
      RayGeometryIndexKHR: {value: 5352, availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}}
      HitIsSphereNV: {value: 5359, availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      HitIsLSSNV: {value: 5360, availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      HitSpherePositionNV: {value: 5361, availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      WarpsPerSMNV: {value: 5374, availability: {minVersion: none, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}}
      SMCountNV: {value: 5375, availability: {minVersion: none, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}}
      WarpIDNV: {value: 5376, availability: {minVersion: none, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}}
      SMIDNV: {value: 5377, availability: {minVersion: none, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}}
      HitLSSPositionsNV: {value: 5396, availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      HitKindFrontFacingMicroTriangleNV: {value: 5405, availability: {minVersion: none, capabilities: [RayTracingDisplacementMicromapNV]}}
      HitKindBackFacingMicroTriangleNV: {value: 5406, availability: {minVersion: none, capabilities: [RayTracingDisplacementMicromapNV]}}
      HitSphereRadiusNV: {value: 5420, availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      HitLSSRadiiNV: {value: 5421, availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}}
      ClusterIDNV: {value: 5436, availability: {minVersion: none, capabilities: [RayTracingClusterAccelerationStructureNV], extensions: [SPV_NV_cluster_acceleration_structure]}}
      CullMaskKHR: {value: 6021, availability: {minVersion: none, capabilities: [RayCullMaskKHR], extensions: [SPV_KHR_ray_cull_mask]}}

  LinkageType:
    summary: How a name is visible to other modules.
    cases:
      Export: {value: 0, availability: {capabilities: [Linkage]}}
      Import: {value: 1, availability: {capabilities: [Linkage]}}
      LinkOnceODR: {value: 2, availability: {minVersion: none, capabilities: [Linkage], extensions: [SPV_KHR_linkonce_odr]}}
      WeakAMD: {value: 3, availability: {minVersion: none, capabilities: [WeakLinkageAMD]}}

  FunctionParameterAttribute:
    summary: A promise about a parameter or a return value.
    cases:
      Zext: {value: 0, availability: {capabilities: [Kernel]}}
      Sext: {value: 1, availability: {capabilities: [Kernel]}}
      ByVal: {value: 2, availability: {capabilities: [Kernel]}}
      Sret: {value: 3, availability: {capabilities: [Kernel]}}
      NoAlias: {value: 4, availability: {capabilities: [Kernel]}}
      NoCapture: {value: 5, availability: {capabilities: [Kernel]}}
      NoWrite: {value: 6, availability: {capabilities: [Kernel]}}
      NoReadWrite: {value: 7, availability: {capabilities: [Kernel]}}
      RuntimeAlignedALTERA: {value: 5940, aliases: [RuntimeAlignedINTEL], availability: {capabilities: [RuntimeAlignedAttributeALTERA]}}

  HostAccessQualifier:
    summary: What the host may do with a global variable.
    cases:
      NoneINTEL: {value: 0, availability: {minVersion: none, capabilities: [GlobalVariableHostAccessINTEL]}}
      ReadINTEL: {value: 1, availability: {minVersion: none, capabilities: [GlobalVariableHostAccessINTEL]}}
      WriteINTEL: {value: 2, availability: {minVersion: none, capabilities: [GlobalVariableHostAccessINTEL]}}
      ReadWriteINTEL: {value: 3, availability: {minVersion: none, capabilities: [GlobalVariableHostAccessINTEL]}}

  InitializationModeQualifier:
    summary: When a global variable gets its initial value.
    cases:
      InitOnDeviceReprogramALTERA: {value: 0, aliases: [InitOnDeviceReprogramINTEL], availability: {minVersion: none, capabilities: [GlobalVariableFPGADecorationsALTERA]}}
      InitOnDeviceResetALTERA: {value: 1, aliases: [InitOnDeviceResetINTEL], availability: {minVersion: none, capabilities: [GlobalVariableFPGADecorationsALTERA]}}

  LoadCacheControl:
    summary: How a load uses one level of cache.
    cases:
      Uncached: {value: 0, aliases: [UncachedINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      Cached: {value: 1, aliases: [CachedINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      Streaming: {value: 2, aliases: [StreamingINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      InvalidateAfterR: {value: 3, aliases: [InvalidateAfterReadINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      ConstCached: {value: 4, aliases: [ConstCachedINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}

  StoreCacheControl:
    summary: How a store uses one level of cache.
    cases:
      Uncached: {value: 0, aliases: [UncachedINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      WriteThrough: {value: 1, aliases: [WriteThroughINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      WriteBack: {value: 2, aliases: [WriteBackINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
      Streaming: {value: 3, aliases: [StreamingINTEL], availability: {minVersion: none, capabilities: [CacheControlsINTEL]}}
