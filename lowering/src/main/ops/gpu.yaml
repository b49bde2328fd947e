dialect: gpu
package: dev.opforge.lowering.gpu
summary: Kernels, and what an invocation knows of its place in the grid.

enums:
  Dimension:
    summary: An axis of the grid.
    mnemonic: dim
    keyword: true
    cases: {x: 0, y: 1, z: 2}
  AddressSpace:
    summary: Which invocations share a memref.
    cases: {global: 1, workgroup: 2, private: 3}

dialectAttributes:
  container_module: {type: UnitAttr, summary: Marks a module that holds `gpu.module` ops.}
  kernel: {type: UnitAttr, summary: Marks a function that a host can launch.}

families:
  GridQuery:
    traits: [Pure]
    arguments: {dimension: DimensionAttr, upper_bound: Optional<IntegerAttr>}
    results: {result: Index}
    assemblyFormat: "` ` $dimension (`upper_bound` custom<Bound>($upper_bound)^)? attr-dict"
    hooks: {valueName: nameQuery}
  SubgroupQuery:
    traits: [Pure]
    arguments: {upper_bound: Optional<IntegerAttr>}
    results: {result: Index}
    assemblyFormat: "(`upper_bound` custom<Bound>($upper_bound)^)? attr-dict `:` type($result)"

ops:
  module:
    className: GpuModule
    summary: Holds the kernels and helpers that become one binary.
    traits: [IsolatedFromAbove, Symbol, SymbolTable, SingleBlock, NoTerminator, NoRegionArguments]
    arguments: {sym_name: SymbolNameAttr, targets: Optional<ArrayAttr>}
    regions: {body: SizedRegion}
    assemblyFormat: "$sym_name ($targets^)? attr-dict-with-keyword $body"
    examples:
      - |
        gpu.module @kernels {
        }
  func:
    className: GpuFunc
    summary: Defines a kernel or another function of a device.
    description: >
      After its arguments, the body takes the `workgroup` arrays, which a workgroup's invocations share, and the
      `private` ones, of which each invocation has its own.
    traits: [FunctionLike, IsolatedFromAbove, Symbol]
    parent: module
    arguments:
      sym_name: SymbolNameAttr
      function_type: FunctionTypeAttr
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
      workgroup_attributions: {type: I64Attr, default: 0}
      known_block_size: Optional<DenseI32ArrayAttr>
      known_grid_size: Optional<DenseI32ArrayAttr>
    regions: {body: AnyRegion}
    hooks: {syntax: Function, verify: verifyFunction}
    examples:
      - |
        gpu.module @kernels {
          gpu.func @main(%data: memref<64xf32>) workgroup(%tile : memref<8xf32, #gpu.address_space<workgroup>>) kernel {
            gpu.return
          }
        }
  return:
    className: GpuReturn
    summary: Leaves a function of a device.
    traits: [Terminator]
    parent: func
    arguments: {values: Variadic<AnyType>}
    assemblyFormat: "attr-dict ($values^ `:` type($values))?"
    hooks: {verify: verifyReturn}
    examples:
      - |
        gpu.module @kernels {
          gpu.func @identity(%x: f32) -> f32 {
            gpu.return %x : f32
          }
        }
  barrier:
    summary: Waits for the whole workgroup, whose earlier writes then are visible.
    assemblyFormat: attr-dict
    examples: [gpu.barrier]
  thread_id:
    family: GridQuery
    summary: Gives the invocation's position in its workgroup.
    examples: ["%r = gpu.thread_id x upper_bound 64"]
  block_id:
    family: GridQuery
    summary: Gives the workgroup's position in the grid.
    examples: ["%r = gpu.block_id y"]
  global_id:
    family: GridQuery
    summary: Gives the invocation's position in the grid.
    examples: ["%r = gpu.global_id z"]
  block_dim:
    family: GridQuery
    summary: Gives the number of invocations along one side of a workgroup.
    examples: ["%r = gpu.block_dim x"]
  grid_dim:
    family: GridQuery
    summary: Gives the number of workgroups along one side of the grid.
    examples: ["%r = gpu.grid_dim x"]
  subgroup_id:
    family: SubgroupQuery
    summary: Gives the subgroup's position in its workgroup.
    examples: ["%r = gpu.subgroup_id : index"]
  num_subgroups:
    family: SubgroupQuery
    summary: Gives the number of subgroups in a workgroup.
    examples: ["%r = gpu.num_subgroups : index"]
  subgroup_size:
    family: SubgroupQuery
    summary: Gives the number of invocations in a subgroup.
    examples: ["%r = gpu.subgroup_size upper_bound 64 : index"]
  lane_id:
    family: SubgroupQuery
    summary: Gives the invocation's position in its subgroup.
    assemblyFormat: "(`upper_bound` custom<Bound>($upper_bound)^)? attr-dict"
    examples: ["%r = gpu.lane_id"]
