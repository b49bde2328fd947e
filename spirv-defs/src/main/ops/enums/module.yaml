dialect: spirv

enums:
  SourceLanguage:
    summary: The language that a module was compiled from.
    extensible: true
    cases:
      Unknown: 0
      ESSL: 1
      GLSL: 2
      OpenCL_C: 3
      OpenCL_CPP: 4
      HLSL: 5
      CPP_for_OpenCL: 6
      SYCL: 7
      HERO_C: 8
      NZSL: 9
      WGSL: 10
      Slang: 11
      Zig: 12
      Rust: 13
      Pred: 14
      ApilaJai: 15

  ExecutionModel:
    summary: The pipeline stage of an entry point.
    extensible: true
    cases:
      Vertex: {value: 0, availability: {capabilities: [Shader]}}
      TessellationControl: {value: 1, availability: {capabilities: [Tessellation]}}
      TessellationEvaluation: {value: 2, availability: {capabilities: [Tessellation]}}
      Geometry: {value: 3, availability: {capabilities: [Geometry]}}
      Fragment: {value: 4, availability: {capabilities: [Shader]}}
      GLCompute: {value: 5, availability: {capabilities: [Shader]}}
      Kernel: {value: 6, availability: {capabilities: [Kernel]}}
      TaskNV: {value: 5267, availability: {minVersion: none, capabilities: [MeshShadingNV]}}
      MeshNV: {value: 5268, availability: {minVersion: none, capabilities: [MeshShadingNV]}}
      RayGenerationKHR: {value: 5313, aliases: [RayGenerationNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      IntersectionKHR: {value: 5314, aliases: [IntersectionNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      AnyHitKHR: {value: 5315, aliases: [AnyHitNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      ClosestHitKHR: {value: 5316, aliases: [ClosestHitNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      MissKHR: {value: 5317, aliases: [MissNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      CallableKHR: {value: 5318, aliases: [CallableNV], availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR]}}
      TaskEXT: {value: 5364, availability: {minVersion: none, capabilities: [MeshShadingEXT]}}
      MeshEXT: {value: 5365, availability: {minVersion: none, capabilities: [MeshShadingEXT]}}

  AddressingModel:
    summary: Whether pointers are addresses, and how wide they are.
    extensible: true
    cases:
      Logical: 0
      Physical32: {value: 1, availability: {capabilities: [Addresses]}}
      Physical64: {value: 2, availability: {capabilities: [Addresses]}}
      PhysicalStorageBuffer64: {value: 5348, aliases: [PhysicalStorageBuffer64EXT], availability: {minVersion: "1.5", capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer]}}

  MemoryModel:
    summary: The rules that order memory accesses.
    extensible: true
    cases:
      Simple: {value: 0, availability: {capabilities: [Shader]}}
      GLSL450: {value: 1, availability: {capabilities: [Shader]}}
      OpenCL: {value: 2, availability: {capabilities: [Kernel]}}
      Vulkan: {value: 3, aliases: [VulkanKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}

  ExecutionMode:
    summary: A setting of an entry point.
    extensible: true
    cases:
      Invocations: {value: 0, parameters: [LiteralInteger], availability: {capabilities: [Geometry]}}
      SpacingEqual: {value: 1, availability: {capabilities: [Tessellation]}}
      SpacingFractionalEven: {value: 2, availability: {capabilities: [Tessellation]}}
      SpacingFractionalOdd: {value: 3, availability: {capabilities: [Tessellation]}}
      VertexOrderCw: {value: 4, availability: {capabilities: [Tessellation]}}
      VertexOrderCcw: {value: 5, availability: {capabilities: [Tessellation]}}
      PixelCenterInteger: {value: 6, availability: {capabilities: [Shader]}}
      OriginUpperLeft: {value: 7, availability: {capabilities: [Shader]}}
      OriginLowerLeft: {value: 8, availability: {capabilities: [Shader]}}
      EarlyFragmentTests: {value: 9, availability: {capabilities: [Shader]}}
      PointMode: {value: 10, availability: {capabilities: [Tessellation]}}
      Xfb: {value: 11, availability: {capabilities: [TransformFeedback]}}
      DepthReplacing: {value: 12, availability: {capabilities: [Shader]}}
      DepthGreater: {value: 14, availability: {capabilities: [Shader]}}
      DepthLess: {value: 15, availability: {capabilities: [Shader]}}
      DepthUnchanged: {value: 16, availability: {capabilities: [Shader]}}
      LocalSize: {value: 17, parameters: [LiteralInteger, LiteralInteger, LiteralInteger]}
      LocalSizeHint: {value: 18, parameters: [LiteralInteger, LiteralInteger, LiteralInteger], availability: {capabilities: [Kernel]}}
      InputPoints: {value: 19, availability: {capabilities: [Geometry]}}
      InputLines: {value: 20, availability: {capabilities: [Geometry]}}
      InputLinesAdjacency: {value: 21, availability: {capabilities: [Geometry]}}
      Triangles: {value: 22, availability: {capabilities: [Geometry, Tessellation]}}
      InputTrianglesAdjacency: {value: 23, availability: {capabilities: [Geometry]}}
      Quads: {value: 24, availability: {capabilities: [Tessellation]}}
      Isolines: {value: 25, availability: {capabilities: [Tessellation]}}
      OutputVertices: {value: 26, parameters: [LiteralInteger], availability: {capabilities: [Geometry, Tessellation, MeshShadingNV, MeshShadingEXT]}}
      OutputPoints: {value: 27, availability: {capabilities: [Geometry, MeshShadingNV, MeshShadingEXT]}}
      OutputLineStrip: {value: 28, availability: {capabilities: [Geometry]}}
      OutputTriangleStrip: {value: 29, availability: {capabilities: [Geometry]}}
      VecTypeHint: {value: 30, parameters: [LiteralInteger], availability: {capabilities: [Kernel]}}
      ContractionOff: {value: 31, availability: {capabilities: [Kernel]}}
      Initializer: {value: 33, availability: {minVersion: "1.1", capabilities: [Kernel]}}
      Finalizer: {value: 34, availability: {minVersion: "1.1", capabilities: [Kernel]}}
      SubgroupSize: {value: 35, parameters: [LiteralInteger], availability: {minVersion: "1.1", capabilities: [SubgroupDispatch]}}
      SubgroupsPerWorkgroup: {value: 36, parameters: [LiteralInteger], availability: {minVersion: "1.1", capabilities: [SubgroupDispatch]}}
      SubgroupsPerWorkgroupId: {value: 37, parameters: [IdRef], availability: {minVersion: "1.2", capabilities: [SubgroupDispatch]}}
      LocalSizeId: {value: 38, parameters: [IdRef, IdRef, IdRef], availability: {minVersion: "1.2"}}
      LocalSizeHintId: {value: 39, parameters: [IdRef, IdRef, IdRef], availability: {minVersion: "1.2", capabilities: [Kernel]}}
      NonCoherentColorAttachmentReadEXT: {value: 4169, availability: {minVersion: none, capabilities: [TileImageColorReadAccessEXT]}}
      NonCoherentDepthAttachmentReadEXT: {value: 4170, availability: {minVersion: none, capabilities: [TileImageDepthReadAccessEXT]}}
      NonCoherentStencilAttachmentReadEXT: {value: 4171, availability: {minVersion: none, capabilities: [TileImageStencilReadAccessEXT]}}
      SubgroupUniformControlFlowKHR: {value: 4421, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_subgroup_uniform_control_flow]}}
      PostDepthCoverage: {value: 4446, availability: {minVersion: none, capabilities: [SampleMaskPostDepthCoverage], extensions: [SPV_KHR_post_depth_coverage]}}
      DenormPreserve: {value: 4459, parameters: [LiteralInteger], availability: {minVersion: "1.4", capabilities: [DenormPreserve], extensions: [SPV_KHR_float_controls]}}
      DenormFlushToZero: {value: 4460, parameters: [LiteralInteger], availability: {minVersion: "1.4", capabilities: [DenormFlushToZero], extensions: [SPV_KHR_float_controls]}}
      SignedZeroInfNanPreserve: {value: 4461, parameters: [LiteralInteger], availability: {minVersion: "1.4", capabilities: [SignedZeroInfNanPreserve], extensions: [SPV_KHR_float_controls]}}
      RoundingModeRTE: {value: 4462, parameters: [LiteralInteger], availability: {minVersion: "1.4", capabilities: [RoundingModeRTE], extensions: [SPV_KHR_float_controls]}}
      RoundingModeRTZ: {value: 4463, parameters: [LiteralInteger], availability: {minVersion: "1.4", capabilities: [RoundingModeRTZ], extensions: [SPV_KHR_float_controls]}}
      NonCoherentTileAttachmentReadQCOM: {value: 4489, availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      TileShadingRateQCOM: {value: 4490, parameters: [LiteralInteger, LiteralInteger, LiteralInteger], availability: {minVersion: none, capabilities: [TileShadingQCOM]}}
      EarlyAndLateFragmentTestsAMD: {value: 5017, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_AMD_shader_early_and_late_fragment_tests]}}
      StencilRefReplacingEXT: {value: 5027, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}}
      CoalescingAMDX: {value: 5069, availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      IsApiEntryAMDX: {value: 5070, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      MaxNodeRecursionAMDX: {value: 5071, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      StaticNumWorkgroupsAMDX: {value: 5072, parameters: [IdRef, IdRef, IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      ShaderIndexAMDX: {value: 5073, parameters: [IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      MaxNumWorkgroupsAMDX: {value: 5077, parameters: [IdRef, IdRef, IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      StencilRefUnchangedFrontAMD: {value: 5079, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      StencilRefGreaterFrontAMD: {value: 5080, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      StencilRefLessFrontAMD: {value: 5081, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      StencilRefUnchangedBackAMD: {value: 5082, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      StencilRefGreaterBackAMD: {value: 5083, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      StencilRefLessBackAMD: {value: 5084, availability: {minVersion: none, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}}
      QuadDerivativesKHR: {value: 5088, availability: {minVersion: none, capabilities: [QuadControlKHR]}}
      RequireFullQuadsKHR: {value: 5089, availability: {minVersion: none, capabilities: [QuadControlKHR]}}
      SharesInputWithAMDX: {value: 5102, parameters: [IdRef, IdRef], availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}}
      ArithmeticPoisonKHR: {value: 5157, availability: {minVersion: none, capabilities: [PoisonFreezeKHR]}}
      OutputLinesEXT: {value: 5269, aliases: [OutputLinesNV], availability: {minVersion: none, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}}
      OutputPrimitivesEXT: {value: 5270, aliases: [OutputPrimitivesNV], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}}
      DerivativeGroupQuadsNV: {value: 5289, aliases: [DerivativeGroupQuadsKHR], availability: {minVersion: none, capabilities: [ComputeDerivativeGroupQuadsNV], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}}
      DerivativeGroupLinearNV: {value: 5290, aliases: [DerivativeGroupLinearKHR], availability: {minVersion: none, capabilities: [ComputeDerivativeGroupLinearNV], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives]}}
      OutputTrianglesEXT: {value: 5298, aliases: [OutputTrianglesNV], availability: {minVersion: none, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}}
      PixelInterlockOrderedEXT: {value: 5366, availability: {minVersion: none, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      PixelInterlockUnorderedEXT: {value: 5367, availability: {minVersion: none, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      SampleInterlockOrderedEXT: {value: 5368, availability: {minVersion: none, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      SampleInterlockUnorderedEXT: {value: 5369, availability: {minVersion: none, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      ShadingRateInterlockOrderedEXT: {value: 5370, availability: {minVersion: none, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      ShadingRateInterlockUnorderedEXT: {value: 5371, availability: {minVersion: none, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}}
      Shader64BitIndexingEXT: {value: 5427, availability: {minVersion: none, capabilities: [Shader64BitIndexingEXT]}}
      SharedLocalMemorySizeINTEL: {value: 5618, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      RoundingModeRTPINTEL: {value: 5620, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [RoundToInfinityINTEL]}}
      RoundingModeRTNINTEL: {value: 5621, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [RoundToInfinityINTEL]}}
      FloatingPointModeALTINTEL: {value: 5622, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [RoundToInfinityINTEL]}}
      FloatingPointModeIEEEINTEL: {value: 5623, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [RoundToInfinityINTEL]}}
      MaxWorkgroupSizeINTEL: {value: 5893, parameters: [LiteralInteger, LiteralInteger, LiteralInteger], availability: {minVersion: none, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}}
      MaxWorkDimINTEL: {value: 5894, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}}
      NoGlobalOffsetINTEL: {value: 5895, availability: {minVersion: none, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}}
      NumSIMDWorkitemsINTEL: {value: 5896, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}}
      SchedulerTargetFmaxMhzINTEL: {value: 5903, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAKernelAttributesINTEL]}}
      MaximallyReconvergesKHR: {value: 6023, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_KHR_maximal_reconvergence]}}
      FPFastMathDefault: {value: 6028, parameters: [IdRef, IdRef], availability: {minVersion: none, capabilities: [FloatControls2]}}
      OpacityMicromapIdKHR: {value: 6031, parameters: [IdRef], availability: {minVersion: none, capabilities: [RayTracingOpacityMicromapExecutionModeKHR]}}
      StreamingInterfaceINTEL: {value: 6154, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAKernelAttributesINTEL]}}
      RegisterMapInterfaceINTEL: {value: 6160, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGAKernelAttributesv2INTEL]}}
      NamedBarrierCountINTEL: {value: 6417, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [VectorComputeINTEL]}}
      MaximumRegistersINTEL: {value: 6461, parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [RegisterLimitsINTEL]}}
      MaximumRegistersIdINTEL: {value: 6462, parameters: [IdRef], availability: {minVersion: none, capabilities: [RegisterLimitsINTEL]}}
      NamedMaximumRegistersINTEL: {value: 6463, parameters: [NamedMaximumNumberOfRegisters], availability: {minVersion: none, capabilities: [RegisterLimitsINTEL]}}

  NamedMaximumNumberOfRegisters:
    summary: A register limit that the driver chooses.
    cases:
      AutoINTEL: {value: 0, availability: {minVersion: none, capabilities: [RegisterLimitsINTEL]}}

  FragmentShadingRate:
    summary: How many pixels one fragment covers.
    bits: true
    cases:
      Vertical2Pixels: {value: 0x1, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR]}}
      Vertical4Pixels: {value: 0x2, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR]}}
      Horizontal2Pixels: {value: 0x4, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR]}}
      Horizontal4Pixels: {value: 0x8, availability: {minVersion: none, capabilities: [FragmentShadingRateKHR]}}
