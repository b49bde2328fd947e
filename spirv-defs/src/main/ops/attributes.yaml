dialect: spirv

attributes:
  Vce:
    summary: A version of SPIR-V, with capabilities and extensions.
    mnemonic: vce
    handWritten: true
    examples:
      - "#spirv.vce<v1.3, [Shader, Int64], [SPV_KHR_multiview]>"
  TargetEnv:
    summary: What a device and its driver offer.
    description: |
      Written `#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, api=Vulkan, AMD:DiscreteGPU:29631,
      #spirv.resource_limits<>>`. The API and the device may be left out.
    mnemonic: target_env
    parameters:
      vce: VceAttr
      limits: ResourceLimitsAttr
      clientApi: {type: ClientAPI, default: Unknown}
      vendor: {type: Vendor, default: Unknown}
      deviceType: {type: DeviceType, default: Unknown}
      deviceId: Optional<int>
    hooks: {syntax: TargetEnv, verify: verifyTargetEnv}
    examples:
      - "#spirv.target_env<#spirv.vce<v1.3, [Shader], []>, api=Vulkan, AMD:DiscreteGPU, #spirv.resource_limits<>>"
  ResourceLimits:
    summary: The sizes that a device supports. The defaults are those that Vulkan guarantees.
    mnemonic: resource_limits
    parameters:
      max_compute_shared_memory_size: {type: int, default: 16384}
      max_compute_workgroup_invocations: {type: int, default: 128}
      max_compute_workgroup_size: {type: Optional<ArrayAttr>, implied: "[128 : i32, 128 : i32, 64 : i32]"}
      subgroup_size: {type: int, default: 32}
      min_subgroup_size: Optional<int>
      max_subgroup_size: Optional<int>
      cooperative_matrix_properties_khr: Optional<ArrayAttr>
      cooperative_matrix_properties_nv: Optional<ArrayAttr>
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.resource_limits<subgroup_size = 64>"
  CooperativeMatrixPropertiesKHR:
    summary: A multiply-add of cooperative matrices that a device supports.
    mnemonic: coop_matrix_props_khr
    parameters:
      m_size: int
      n_size: int
      k_size: int
      a_type: AnyType
      b_type: AnyType
      c_type: AnyType
      result_type: AnyType
      acc_sat: boolean
      scope: ScopeAttr
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.coop_matrix_props_khr<m_size = 16, n_size = 8, k_size = 8, a_type = f16, b_type = f16, c_type = f32, result_type = f32, acc_sat = false, scope = <Subgroup>>"
  CooperativeMatrixPropertiesNV:
    summary: A multiply-add of NVIDIA's cooperative matrices that a device supports.
    mnemonic: coop_matrix_props_nv
    parameters:
      m_size: int
      n_size: int
      k_size: int
      a_type: AnyType
      b_type: AnyType
      c_type: AnyType
      result_type: AnyType
      scope: ScopeAttr
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.coop_matrix_props_nv<m_size = 16, n_size = 8, k_size = 8, a_type = f16, b_type = f16, c_type = f32, result_type = f32, scope = <Subgroup>>"
  EntryPointAbi:
    summary: How a kernel is dispatched.
    mnemonic: entry_point_abi
    parameters:
      workgroup_size: Optional<DenseI32ArrayAttr>
      subgroup_size: Optional<int>
      target_width: Optional<int>
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.entry_point_abi<workgroup_size = [64, 1, 1]>"
  InterfaceVarAbi:
    summary: The descriptor that supplies a kernel's argument.
    description: Written `#spirv.interface_var_abi<(0, 1)>`; a scalar may add its storage class.
    mnemonic: interface_var_abi
    parameters: {descriptorSet: int, binding: int, storageClass: Optional<StorageClass>}
    assemblyFormat: "`<` `(` $descriptorSet `,` $binding `)` (`,` $storageClass^)? `>`"
    examples:
      - "#spirv.interface_var_abi<(0, 1), Uniform>"
  LinkageAttributes:
    summary: The name under which other modules see a function or variable.
    mnemonic: linkage_attributes
    parameters: {linkage_name: string, linkage_type: LinkageTypeAttr}
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.linkage_attributes<linkage_name = \"sum\", linkage_type = <Export>>"
  CacheControlLoadINTEL:
    summary: How loads through a pointer use one level of cache.
    mnemonic: cache_control_load_intel
    parameters: {cache_level: int, load_cache_control: LoadCacheControl}
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.cache_control_load_intel<cache_level = 0, load_cache_control = Streaming>"
  CacheControlStoreINTEL:
    summary: How stores through a pointer use one level of cache.
    mnemonic: cache_control_store_intel
    parameters: {cache_level: int, store_cache_control: StoreCacheControl}
    assemblyFormat: "`<` struct(params) `>`"
    examples:
      - "#spirv.cache_control_store_intel<cache_level = 1, store_cache_control = WriteBack>"
  Opcode:
    summary: The name of an instruction, as a note for tools.
    mnemonic: opcode
    parameters: {name: string}
    hooks: {syntax: Opcode, verify: verifyOpcode}
    examples:
      - "#spirv.opcode<OpNop>"

  "Null":
    summary: The zero of a type.
    mnemonic: "null"
    handWritten: true
    examples:
      - "#spirv.null : vector<2xf32>"
  Undef:
    summary: An arbitrary value of a type.
    mnemonic: undef
    handWritten: true
    examples:
      - "#spirv.undef : f32"
  Sampler:
    summary: The settings of a constant sampler.
    description: Written `#spirv.sampler<Clamp, true, Linear>`; the Boolean says whether coordinates are normalized.
    mnemonic: sampler
    parameters: {addressingMode: SamplerAddressingMode, normalized: boolean, filterMode: SamplerFilterMode}
    examples:
      - "#spirv.sampler<Clamp, true, Linear>"

dialectAttributes:
  selection_control:
    type: SelectionControlAttr
    summary: Hints for the selection that an op lowers to.
    expected: a spirv::SelectionControlAttr
    hook: verifyOnOp
  loop_control:
    type: LoopControlAttr
    summary: Hints for the loop that an op lowers to.
    expected: a spirv::LoopControlAttr
    hook: verifyOnOp
  target_env:
    type: TargetEnvAttr
    summary: The device that the ops inside are compiled for.
    hook: verifyOnOp
  entry_point_abi:
    type: EntryPointAbiAttr
    summary: Marks a function as a kernel, and says how it is dispatched.
    hook: verifyOnOp
  interface_var_abi:
    type: InterfaceVarAbiAttr
    summary: The descriptor behind a kernel's argument, or a graph's argument or result.
    hook: verifyVariableAbi
  decoration:
    type: DecorationAttr
    summary: A parameter's only decoration, which takes no value.
    hook: verifyOnParameter
  decorations:
    type: DictionaryAttr
    summary: A parameter's decorations and `debug_name`, spelled as on an op.
    hook: verifyOnParameter
