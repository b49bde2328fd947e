dialect: spirv

enums:
  Dim:
    summary: The dimensionality of an image.
    cases:
      Dim1D: {value: 0, aliases: ["1D"], availability: {capabilities: [Sampled1D]}}
      Dim2D: {value: 1, aliases: ["2D"]}
      Dim3D: {value: 2, aliases: ["3D"]}
      Cube: {value: 3, availability: {capabilities: [Shader]}}
      Rect: {value: 4, availability: {capabilities: [SampledRect]}}
      Buffer: {value: 5, availability: {capabilities: [SampledBuffer]}}
      SubpassData: {value: 6, availability: {capabilities: [InputAttachment]}}
      TileImageDataEXT: {value: 4173, availability: {minVersion: none, capabilities: [TileImageColorReadAccessEXT]}}

  ImageFormat:
    summary: The storage format of texels.
    cases:
      Unknown: 0
      Rgba32f: {value: 1, availability: {capabilities: [Shader]}}
      Rgba16f: {value: 2, availability: {capabilities: [Shader]}}
      R32f: {value: 3, availability: {capabilities: [Shader]}}
      Rgba8: {value: 4, availability: {capabilities: [Shader]}}
      Rgba8Snorm: {value: 5, availability: {capabilities: [Shader]}}
      Rg32f: {value: 6, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg16f: {value: 7, availability: {capabilities: [StorageImageExtendedFormats]}}
      R11fG11fB10f: {value: 8, availability: {capabilities: [StorageImageExtendedFormats]}}
      R16f: {value: 9, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rgba16: {value: 10, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rgb10A2: {value: 11, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg16: {value: 12, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg8: {value: 13, availability: {capabilities: [StorageImageExtendedFormats]}}
      R16: {value: 14, availability: {capabilities: [StorageImageExtendedFormats]}}
      R8: {value: 15, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rgba16Snorm: {value: 16, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg16Snorm: {value: 17, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg8Snorm: {value: 18, availability: {capabilities: [StorageImageExtendedFormats]}}
      R16Snorm: {value: 19, availability: {capabilities: [StorageImageExtendedFormats]}}
      R8Snorm: {value: 20, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rgba32i: {value: 21, availability: {capabilities: [Shader]}}
      Rgba16i: {value: 22, availability: {capabilities: [Shader]}}
      Rgba8i: {value: 23, availability: {capabilities: [Shader]}}
      R32i: {value: 24, availability: {capabilities: [Shader]}}
      Rg32i: {value: 25, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg16i: {value: 26, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg8i: {value: 27, availability: {capabilities: [StorageImageExtendedFormats]}}
      R16i: {value: 28, availability: {capabilities: [StorageImageExtendedFormats]}}
      R8i: {value: 29, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rgba32ui: {value: 30, availability: {capabilities: [Shader]}}
      Rgba16ui: {value: 31, availability: {capabilities: [Shader]}}
      Rgba8ui: {value: 32, availability: {capabilities: [Shader]}}
      R32ui: {value: 33, availability: {capabilities: [Shader]}}
      Rgb10a2ui: {value: 34, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg32ui: {value: 35, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg16ui: {value: 36, availability: {capabilities: [StorageImageExtendedFormats]}}
      Rg8ui: {value: 37, availability: {capabilities: [StorageImageExtendedFormats]}}
      R16ui: {value: 38, availability: {capabilities: [StorageImageExtendedFormats]}}
      R8ui: {value: 39, availability: {capabilities: [StorageImageExtendedFormats]}}
      R64ui: {value: 40, availability: {capabilities: [Int64ImageEXT]}}
      R64i: {value: 41, availability: {capabilities: [Int64ImageEXT]}}

  ImageOperands:
    summary: Which optional operands follow an image instruction.
    bits: true
    cases:
      None: 0
      Bias: {value: 0x1, parameters: [IdRef], availability: {capabilities: [Shader]}}
      Lod: {value: 0x2, parameters: [IdRef]}
      Grad: {value: 0x4, parameters: [IdRef, IdRef]}
      ConstOffset: {value: 0x8, parameters: [IdRef]}
      Offset: {value: 0x10, parameters: [IdRef], availability: {capabilities: [ImageGatherExtended]}}
      ConstOffsets: {value: 0x20, parameters: [IdRef], availability: {capabilities: [ImageGatherExtended]}}
      Sample: {value: 0x40, parameters: [IdRef]}
      MinLod: {value: 0x80, parameters: [IdRef], availability: {capabilities: [MinLod]}}
      MakeTexelAvailable: {value: 0x100, aliases: [MakeTexelAvailableKHR], parameters: [IdScope], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      MakeTexelVisible: {value: 0x200, aliases: [MakeTexelVisibleKHR], parameters: [IdScope], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      NonPrivateTexel: {value: 0x400, aliases: [NonPrivateTexelKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      VolatileTexel: {value: 0x800, aliases: [VolatileTexelKHR], availability: {minVersion: "1.5", capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}}
      SignExtend: {value: 0x1000, availability: {minVersion: "1.4"}}
      Offsets: {value: 0x10000, parameters: [IdRef]}
      ZeroExtend: {value: 0x2000, availability: {minVersion: "1.4"}}
      Nontemporal: {value: 0x4000, availability: {minVersion: "1.6"}}

  ImageChannelOrder:
    summary: The channels of a kernel image, in storage order.
    cases:
      R: 0
      A: 1
      RG: 2
      RA: 3
      RGB: 4
      RGBA: 5
      BGRA: 6
      ARGB: 7
      Intensity: 8
      Luminance: 9
      Rx: 10
      RGx: 11
      RGBx: 12
      Depth: 13
      DepthStencil: 14
      sRGB: 15
      sRGBx: 16
      sRGBA: 17
      sBGRA: 18
      ABGR: 19

  ImageChannelDataType:
    summary: The representation of one channel of a kernel image.
    cases:
      SnormInt8: 0
      SnormInt16: 1
      UnormInt8: 2
      UnormInt16: 3
      UnormShort565: 4
      UnormShort555: 5
      UnormInt101010: 6
      SignedInt8: 7
      SignedInt16: 8
      SignedInt32: 9
      UnsignedInt8: 10
      UnsignedInt16: 11
      UnsignedInt32: 12
      HalfFloat: 13
      Float: 14
      UnormInt24: 15
      UnormInt101010_2: 16
      UnormInt10X6EXT: 17
      UnsignedIntRaw10EXT: 19
      UnsignedIntRaw12EXT: 20
      UnormInt2_101010EXT: 21
      UnsignedInt10X6EXT: 22
      UnsignedInt12X4EXT: 23
      UnsignedInt14X2EXT: 24
      UnormInt12X4EXT: 25
      UnormInt14X2EXT: 26

  SamplerAddressingMode:
    summary: How a sampler treats coordinates outside the image.
    cases:
      None: 0
      ClampToEdge: 1
      Clamp: 2
      Repeat: 3
      RepeatMirrored: 4

  SamplerFilterMode:
    summary: How a sampler combines neighboring texels.
    cases:
      Nearest: 0
      Linear: 1

  GatherModes:
    summary: The footprint of an extended gather.
    cases:
      Gather4x1QCOM: {value: 0, availability: {minVersion: none}}
      GatherDQCOM: {value: 1, availability: {minVersion: none}}
      GatherH2QCOM: {value: 2, availability: {minVersion: none}}
      GatherV2QCOM: {value: 3, availability: {minVersion: none}}

  ImageDepthInfo:
    summary: Whether an image holds depths.
    cases:
      NoDepth: 0
      IsDepth: 1
      DepthUnknown: 2

  ImageArrayedInfo:
    summary: Whether an image has layers.
    cases:
      NonArrayed: 0
      Arrayed: 1

  ImageSamplingInfo:
    summary: Whether an image has several samples per texel.
    cases:
      SingleSampled: 0
      MultiSampled: 1

  ImageSamplerUseInfo:
    summary: Whether an image is used with a sampler.
    cases:
      SamplerUnknown: 0
      NeedSampler: 1
      NoSampler: 2
