dialect: spirv

families:
  Derivative:
    description: >
      The result comes from neighboring invocations, so they must all reach the op. 16-bit floats need
      SPV_AMD_gpu_shader_half_float.
    availability: {capabilities: [DerivativeControl]}
    traits: [ReadOnly, TakesDerivatives]
    typeVariables: {T: NarrowFloatComponents}
    arguments: {operand: T}
    results: {result: T}
    assemblyFormat: "$operand attr-dict `:` type($operand)"
  StreamOutput:
    availability: {capabilities: [GeometryStreams]}
    traits: [InGeometryShader]
    arguments: {stream: {type: Integer, constant: true}}
    assemblyFormat: "$stream attr-dict `:` type($stream)"

ops:
  DPdx:
    family: Derivative
    opcode: 207
    summary: Gives the rate of change along x, coarse or fine as the device prefers.
    availability: {capabilities: [Shader]}
  DPdy:
    family: Derivative
    opcode: 208
    summary: Gives the rate of change along y, coarse or fine as the device prefers.
    availability: {capabilities: [Shader]}
  Fwidth:
    family: Derivative
    opcode: 209
    summary: Sums the magnitudes of `spirv.DPdx` and `spirv.DPdy`.
    availability: {capabilities: [Shader]}
  DPdxFine:
    family: Derivative
    opcode: 210
    summary: Gives the rate of change along x, from this fragment's own row.
  DPdyFine:
    family: Derivative
    opcode: 211
    summary: Gives the rate of change along y, from this fragment's own column.
  FwidthFine:
    family: Derivative
    opcode: 212
    summary: Sums the magnitudes of the fine derivatives.
  DPdxCoarse:
    family: Derivative
    opcode: 213
    summary: Gives a rate of change along x that a whole quad may share.
  DPdyCoarse:
    family: Derivative
    opcode: 214
    summary: Gives a rate of change along y that a whole quad may share.
  FwidthCoarse:
    family: Derivative
    opcode: 215
    summary: Sums the magnitudes of the coarse derivatives.

  EmitVertex:
    opcode: 218
    summary: Adds a vertex with the current outputs to the open primitive.
    availability: {capabilities: [Geometry]}
    traits: [InGeometryShader]
    assemblyFormat: attr-dict
  EndPrimitive:
    opcode: 219
    summary: Closes the open primitive and starts another.
    availability: {capabilities: [Geometry]}
    traits: [InGeometryShader]
    assemblyFormat: attr-dict
  EmitStreamVertex:
    family: StreamOutput
    opcode: 220
    summary: Adds a vertex with the current outputs to a stream's open primitive.
    examples:
      - |
        %stream = spirv.Constant 1 : i32
        spirv.EmitStreamVertex %stream : i32
  EndStreamPrimitive:
    family: StreamOutput
    opcode: 221
    summary: Closes a stream's open primitive and starts another.
    examples:
      - |
        %stream = spirv.Constant 1 : i32
        spirv.EndStreamPrimitive %stream : i32

  EXT.ColorAttachmentRead:
    opcode: 4160
    summary: Reads this fragment's color from a tile image.
    availability: {minVersion: none, capabilities: [TileImageColorReadAccessEXT]}
    traits: [ReadOnly, InFragmentShader]
    arguments: {attachment: TileImage, sample: Optional<Integer32>}
    results: {result: NumberScalarOrVector}
    assemblyFormat: "operands attr-dict `:` type(operands) `->` type($result)"
    hooks: {verify: verifyColorAttachmentRead}
  EXT.DepthAttachmentRead:
    opcode: 4161
    summary: Reads this fragment's depth from the framebuffer.
    availability: {minVersion: none, capabilities: [TileImageDepthReadAccessEXT]}
    traits: [ReadOnly, InFragmentShader]
    arguments: {sample: Optional<Integer32>}
    results: {result: F32}
    assemblyFormat: "(`sample` `(` $sample^ `:` type($sample) `)`)? attr-dict `:` type($result)"
  EXT.StencilAttachmentRead:
    opcode: 4162
    summary: Reads this fragment's stencil value from the framebuffer.
    availability: {minVersion: none, capabilities: [TileImageStencilReadAccessEXT]}
    traits: [ReadOnly, InFragmentShader]
    arguments: {sample: Optional<Integer32>}
    results: {result: Integer32}
    assemblyFormat: "(`sample` `(` $sample^ `:` type($sample) `)`)? attr-dict `:` type($result)"

constraints:
  TileImage:
    summary: a tile image
    type: Image
    where: {dim: TileImageDataEXT}
    examples: ["!spirv.image<f32, TileImageDataEXT, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>"]
