dialect: spirv

constraints:
  Coordinate:
    summary: a 32-bit integer or float scalar or vector
    anyOf: [Float32Components, Integer32Components]
  TexelResult:
    summary: a numeric scalar or vector, or a residency code and one
    hook: isTexelResult
    examples: [vector<4xf32>]

relations:
  ImageOf: {summary: the image type of, derive: imageOf}

traits:
  Projective:
    summary: Divides the coordinate by one further component.
  Sparse:
    summary: Returns a struct of a residency code and the texel.

families:
  ImplicitSample:
    description: >
      The level of detail comes from derivatives, so neighboring invocations must reach the op too.
    traits: [ReadOnly, TakesDerivatives]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyImplicitSample}
  ExplicitSample:
    description: >
      The image operands give either `Lod` or `Grad`. Their values follow in the order of the mask's bits.
    traits: [ReadOnly]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      image_operands: ImageOperandsAttr
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyExplicitSample}
  ImplicitDrefSample:
    description: >
      The texel is one scalar. The level of detail comes from derivatives.
    traits: [ReadOnly, TakesDerivatives]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      dref: F32
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) `,` type($dref) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyImplicitDrefSample}
  ExplicitDrefSample:
    description: >
      The texel is one scalar. The image operands give either `Lod` or `Grad`.
    traits: [ReadOnly]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      dref: F32
      image_operands: ImageOperandsAttr
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) `,` type($dref) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyExplicitDrefSample}
  Gather:
    description: >
      The image is two-dimensional or a cube, with one sample per texel.
    traits: [ReadOnly]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      component: Integer32
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate `,` $component custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) `,` type($component) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyGather}
  DrefGather:
    description: >
      The image is two-dimensional or a cube, with one sample per texel.
    traits: [ReadOnly]
    arguments:
      sampled_image: SampledImage
      coordinate: Coordinate
      dref: F32
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $sampled_image `,` $coordinate `,` $dref custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($sampled_image) `,` type($coordinate) `,` type($dref) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyDrefGather}
  Fetch:
    description: >
      The image is one for use with a sampler, but no sampler takes part. The coordinate counts texels.
    traits: [ReadOnly]
    arguments:
      image: Image
      coordinate: Coordinate
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $image `,` $coordinate custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($image) `,` type($coordinate) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyFetch}
  StorageRead:
    description: >
      The image is one for use without a sampler. The coordinate counts texels.
    arguments:
      image: Image
      coordinate: Coordinate
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    results: {result: TexelResult}
    assemblyFormat: >-
      $image `,` $coordinate custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($image) `,` type($coordinate) (`,` type($operand_arguments)^)? `->` type($result)
    hooks: {verify: verifyRead}
  ImageProperty:
    traits: [Pure]
    arguments: {image: Image}
    results: {result: Integer}
    assemblyFormat: "$image attr-dict `:` type($image) `->` type($result)"

ops:
  SampledImage:
    opcode: 86
    summary: Pairs an image with a sampler.
    description: The result may be used only in the block that makes it.
    traits: [ReadOnly]
    arguments: {image: Image, sampler: Sampler}
    results: {result: SampledImage}
    assemblyFormat: "operands attr-dict `:` type($image) `,` type($sampler) `->` type($result)"
    hooks: {verify: verifySampledImage}
  Image:
    opcode: 100
    summary: Takes the image out of a sampled image.
    traits: [Pure]
    typeVariables: {T: SampledImage}
    arguments: {sampled_image: T}
    results: {result: ImageOf<T>}
    assemblyFormat: "$sampled_image attr-dict `:` type($sampled_image)"

  ImageSampleImplicitLod:
    family: ImplicitSample
    opcode: 87
    summary: Samples an image with a derived level of detail.
    availability: {capabilities: [Shader]}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>
        %0 = spirv.ImageSampleImplicitLod %image, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
  ImageSampleExplicitLod:
    family: ExplicitSample
    opcode: 88
    summary: Samples an image with a given level of detail.
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %lod: f32
        %0 = spirv.ImageSampleExplicitLod %image, %at ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
  ImageSampleDrefImplicitLod:
    family: ImplicitDrefSample
    opcode: 89
    summary: Compares depths with a derived level of detail.
    availability: {capabilities: [Shader]}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32
        %0 = spirv.ImageSampleDrefImplicitLod %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> f32
  ImageSampleDrefExplicitLod:
    family: ExplicitDrefSample
    opcode: 90
    summary: Compares depths with a given level of detail.
    availability: {capabilities: [Shader]}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32, %lod: f32
        %0 = spirv.ImageSampleDrefExplicitLod %image, %at, %dref ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, f32 -> f32
  ImageSampleProjImplicitLod:
    family: ImplicitSample
    opcode: 91
    summary: Samples an image at a projected point with a derived level of detail.
    availability: {capabilities: [Shader]}
    traits: [Projective]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>
        %0 = spirv.ImageSampleProjImplicitLod %image, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32> -> vector<4xf32>
  ImageSampleProjExplicitLod:
    family: ExplicitSample
    opcode: 92
    summary: Samples an image at a projected point with a given level of detail.
    availability: {capabilities: [Shader]}
    traits: [Projective]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %lod: f32
        %0 = spirv.ImageSampleProjExplicitLod %image, %at ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> vector<4xf32>
  ImageSampleProjDrefImplicitLod:
    family: ImplicitDrefSample
    opcode: 93
    summary: Compares depths at a projected point with a derived level of detail.
    availability: {capabilities: [Shader]}
    traits: [Projective]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %dref: f32
        %0 = spirv.ImageSampleProjDrefImplicitLod %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> f32
  ImageSampleProjDrefExplicitLod:
    family: ExplicitDrefSample
    opcode: 94
    summary: Compares depths at a projected point with a given level of detail.
    availability: {capabilities: [Shader]}
    traits: [Projective]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %dref: f32, %lod: f32
        %0 = spirv.ImageSampleProjDrefExplicitLod %image, %at, %dref ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32 -> f32
  ImageGather:
    family: Gather
    opcode: 96
    summary: Takes one channel from each of the four texels around a point.
    availability: {capabilities: [Shader]}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %channel: i32
        %0 = spirv.ImageGather %image, %at, %channel : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32 -> vector<4xf32>
  ImageDrefGather:
    family: DrefGather
    opcode: 97
    summary: Compares the depth of each of the four texels around a point.
    availability: {capabilities: [Shader]}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32
        %0 = spirv.ImageDrefGather %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> vector<4xf32>
  ImageFetch:
    family: Fetch
    opcode: 95
    summary: Reads one texel of a texture, unfiltered.
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %at: vector<2xi32>, %lod: i32
        %0 = spirv.ImageFetch %image, %at ["Lod"], %lod : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>
  ImageRead:
    family: StorageRead
    opcode: 98
    summary: Reads one texel of a storage image.
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, %at: vector<2xi32>
        %0 = spirv.ImageRead %image, %at : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32> -> vector<4xf32>
  ImageWrite:
    opcode: 99
    summary: Writes one texel of a storage image.
    arguments:
      image: Image
      coordinate: Coordinate
      texel: NumberScalarOrVector
      image_operands: Optional<ImageOperandsAttr>
      operand_arguments: {type: Variadic<NonVoid>, parametersOf: image_operands}
    assemblyFormat: >-
      $image `,` $coordinate `,` $texel custom<ImageOperands>($image_operands) (`,` $operand_arguments^)? attr-dict
      `:` type($image) `,` type($coordinate) `,` type($texel) (`,` type($operand_arguments)^)?
    hooks: {verify: verifyWrite}
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, %at: vector<2xi32>, %texel: vector<4xf32>
        spirv.ImageWrite %image, %at, %texel : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32>, vector<4xf32>

  ImageSparseSampleImplicitLod:
    family: ImplicitSample
    opcode: 305
    summary: Samples an image with a derived level of detail, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>
        %0 = spirv.ImageSparseSampleImplicitLod %image, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseSampleExplicitLod:
    family: ExplicitSample
    opcode: 306
    summary: Samples an image with a given level of detail, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %lod: f32
        %0 = spirv.ImageSparseSampleExplicitLod %image, %at ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseSampleDrefImplicitLod:
    family: ImplicitDrefSample
    opcode: 307
    summary: Compares depths with a derived level of detail, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32
        %0 = spirv.ImageSparseSampleDrefImplicitLod %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, f32)>
  ImageSparseSampleDrefExplicitLod:
    family: ExplicitDrefSample
    opcode: 308
    summary: Compares depths with a given level of detail, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32, %lod: f32
        %0 = spirv.ImageSparseSampleDrefExplicitLod %image, %at, %dref ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, f32 -> !spirv.struct<(i32, f32)>
  ImageSparseSampleProjImplicitLod:
    family: ImplicitSample
    opcode: 309
    summary: Samples an image at a projected point with a derived level of detail, and reports residency.
    availability: {minVersion: none, capabilities: [SparseResidency]}
    traits: [Projective, Sparse]
    description: SPIR-V reserves this instruction, and validators refuse it.
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>
        %0 = spirv.ImageSparseSampleProjImplicitLod %image, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32> -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseSampleProjExplicitLod:
    family: ExplicitSample
    opcode: 310
    summary: Samples an image at a projected point with a given level of detail, and reports residency.
    availability: {minVersion: none, capabilities: [SparseResidency]}
    traits: [Projective, Sparse]
    description: SPIR-V reserves this instruction, and validators refuse it.
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %lod: f32
        %0 = spirv.ImageSparseSampleProjExplicitLod %image, %at ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseSampleProjDrefImplicitLod:
    family: ImplicitDrefSample
    opcode: 311
    summary: Compares depths at a projected point with a derived level of detail, and reports residency.
    availability: {minVersion: none, capabilities: [SparseResidency]}
    traits: [Projective, Sparse]
    description: SPIR-V reserves this instruction, and validators refuse it.
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %dref: f32
        %0 = spirv.ImageSparseSampleProjDrefImplicitLod %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> !spirv.struct<(i32, f32)>
  ImageSparseSampleProjDrefExplicitLod:
    family: ExplicitDrefSample
    opcode: 312
    summary: Compares depths at a projected point with a given level of detail, and reports residency.
    availability: {minVersion: none, capabilities: [SparseResidency]}
    traits: [Projective, Sparse]
    description: SPIR-V reserves this instruction, and validators refuse it.
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<3xf32>, %dref: f32, %lod: f32
        %0 = spirv.ImageSparseSampleProjDrefExplicitLod %image, %at, %dref ["Lod"], %lod : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32 -> !spirv.struct<(i32, f32)>
  ImageSparseGather:
    family: Gather
    opcode: 314
    summary: Takes one channel from each of the four texels around a point, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %channel: i32
        %0 = spirv.ImageSparseGather %image, %at, %channel : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32 -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseDrefGather:
    family: DrefGather
    opcode: 315
    summary: Compares the depth of each of the four texels around a point, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %dref: f32
        %0 = spirv.ImageSparseDrefGather %image, %at, %dref : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseFetch:
    family: Fetch
    opcode: 313
    summary: Reads one texel of a texture, unfiltered, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %at: vector<2xi32>, %lod: i32
        %0 = spirv.ImageSparseFetch %image, %at ["Lod"], %lod : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseRead:
    family: StorageRead
    opcode: 320
    summary: Reads one texel of a storage image, and reports residency.
    availability: {capabilities: [SparseResidency]}
    traits: [Sparse]
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, %at: vector<2xi32>
        %0 = spirv.ImageSparseRead %image, %at : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  ImageSparseTexelsResident:
    opcode: 316
    summary: Tests whether a residency code says that every texel was backed by memory.
    availability: {capabilities: [SparseResidency]}
    traits: [Pure]
    arguments: {resident_code: Integer}
    results: {result: Bool}
    assemblyFormat: "$resident_code attr-dict `:` type($resident_code)"

  ImageQuerySize:
    opcode: 104
    summary: Gives the size of an image that has no levels of detail.
    availability: {capabilities: [Kernel, ImageQuery]}
    description: >
      The result has one component per dimension, two for a cube, and one more for the number of layers. For a
      single-sampled texture, use `spirv.ImageQuerySizeLod`.
    traits: [Pure]
    arguments: {image: Image}
    results: {result: IntegerScalarOrVector}
    assemblyFormat: "$image attr-dict `:` type($image) `->` type($result)"
    hooks: {verify: verifyQuerySize}
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>
        %0 = spirv.ImageQuerySize %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8> -> vector<2xi32>
  ImageQuerySizeLod:
    opcode: 103
    summary: Gives the size of one level of detail.
    availability: {capabilities: [Kernel, ImageQuery]}
    traits: [Pure]
    arguments: {image: Image, lod: Integer32}
    results: {result: IntegerScalarOrVector}
    assemblyFormat: "operands attr-dict `:` type($image) `,` type($lod) `->` type($result)"
    hooks: {verify: verifyQuerySizeLod}
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %lod: i32
        %0 = spirv.ImageQuerySizeLod %image, %lod : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> vector<2xi32>
  ImageQueryLod:
    opcode: 105
    summary: Gives the level that sampling would read, and the level of detail before clamping.
    availability: {capabilities: [ImageQuery]}
    traits: [ReadOnly, TakesDerivatives]
    arguments: {sampled_image: SampledImage, coordinate: Coordinate}
    results: {result: NarrowFloatVector2}
    assemblyFormat: "operands attr-dict `:` type($sampled_image) `,` type($coordinate) `->` type($result)"
    hooks: {verify: verifyQueryLod}
    examples:
      - |
        // given %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>
        %0 = spirv.ImageQueryLod %image, %at : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<2xf32>
  ImageQueryLevels:
    family: ImageProperty
    opcode: 106
    summary: Counts the levels of detail of an image.
    availability: {capabilities: [Kernel, ImageQuery]}
    hooks: {verify: verifyQueryLevels}
  ImageQuerySamples:
    family: ImageProperty
    opcode: 107
    summary: Counts the samples per texel of a multisampled image.
    availability: {capabilities: [Kernel, ImageQuery]}
    hooks: {verify: verifyQuerySamples}
    examples:
      - |
        // given %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>
        %0 = spirv.ImageQuerySamples %image : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown> -> i32
  ImageQueryFormat:
    family: ImageProperty
    opcode: 101
    summary: Gives the channel data type of a kernel image.
    availability: {capabilities: [Kernel]}
  ImageQueryOrder:
    family: ImageProperty
    opcode: 102
    summary: Gives the channel order of a kernel image.
    availability: {capabilities: [Kernel]}
