dialect: spirv

constraints:
  GraphTensor: {summary: a tensor, type: TensorARM, examples: ["!spirv.arm.tensor<4xi8>"]}
  GraphTensorArray:
    summary: an array of tensors
    type: Array
    where: {elementType: GraphTensor}
    examples: ["!spirv.array<2 x !spirv.arm.tensor<4xi8>>"]
  GraphData: {summary: a tensor or an array of tensors, anyOf: [GraphTensor, GraphTensorArray]}

traits:
  InGraphScope:
    summary: Stands inside a graph.
    hook: verifyInGraph

instructions:
  GraphInputARM:
    opcode: 4184
    summary: Yields an input of a graph.
    availability: {minVersion: none, capabilities: [GraphARM]}
    modelledAs: spirv.ARM.Graph
  GraphEndARM:
    opcode: 4186
    summary: Ends a graph.
    availability: {minVersion: none, capabilities: [GraphARM]}
    modelledAs: spirv.ARM.Graph

ops:
  ARM.Graph:
    opcode: 4183
    structural: true
    summary: Defines a dataflow graph, which turns input tensors into output tensors.
    availability: {minVersion: none, capabilities: [GraphARM]}
    traits: [InModuleScope, IsolatedFromAbove, FunctionLike, Symbol]
    arguments:
      sym_name: SymbolNameAttr
      function_type: FunctionTypeAttr
      entry_point: Optional<BoolAttr>
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
    regions: {body: AnyRegion}
    hooks: {syntax: Graph, verify: verifyGraph}
    examples:
      - |
        spirv.module Logical Vulkan requires
            #spirv.vce<v1.6, [VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
          spirv.ARM.Graph @same(%t: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
            spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<4xi8>
          }
        }
  ARM.GraphEntryPoint:
    opcode: 4182
    structural: true
    summary: Lets the host run a graph, with one global variable per input and output.
    description: The host knows the entry point by the graph's symbol, unless `as` gives another name.
    availability: {minVersion: none, capabilities: [GraphARM]}
    traits: [InModuleScope]
    arguments: {fn: FlatSymbolRefAttr, interface: SymbolRefArrayAttr, name: Optional<StrAttr>}
    hooks: {syntax: GraphEntryPoint, verify: verifyGraphEntryPoint}
    examples:
      - |
        spirv.module Logical Vulkan requires
            #spirv.vce<v1.6, [VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
          spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
          spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
          spirv.ARM.GraphEntryPoint @same, @in, @out
          spirv.ARM.Graph @same(%t: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> attributes {entry_point = true} {
            spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<4xi8>
          }
        }
  ARM.GraphConstant:
    opcode: 4181
    structural: true
    summary: Yields a tensor that the host supplies by number.
    availability: {minVersion: none, capabilities: [GraphARM]}
    traits: [InGraphScope, Pure, ConstantLike]
    arguments: {graph_constant_id: I32Attr}
    results: {output: GraphTensor}
    assemblyFormat: "attr-dict `:` type($output)"
    examples:
      - |
        spirv.module Logical Vulkan requires
            #spirv.vce<v1.6, [VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
          spirv.ARM.Graph @weights() -> !spirv.arm.tensor<4xi8> {
            %w = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<4xi8>
            spirv.ARM.GraphOutputs %w : !spirv.arm.tensor<4xi8>
          }
        }
  ARM.GraphOutputs:
    opcode: 4185
    instruction: OpGraphSetOutputARM
    structural: true
    summary: Ends a graph with its outputs.
    availability: {minVersion: none, capabilities: [GraphARM]}
    traits: [InGraphScope, Pure, Terminator]
    arguments: {values: Variadic<GraphData>}
    assemblyFormat: "$values attr-dict `:` type($values)"
    hooks: {verify: verifyOutputs}
    examples:
      - |
        spirv.module Logical Vulkan requires
            #spirv.vce<v1.6, [VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
          spirv.ARM.Graph @same(%t: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
            spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<4xi8>
          }
        }
