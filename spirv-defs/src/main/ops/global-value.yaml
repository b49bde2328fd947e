dialect: spirv

families:
  TypedGlobal:
    traits: [InModuleScope, Symbol, GlobalValue]
  MemoryAliasing:
    traits: [InModuleScope, Symbol, GlobalValue]
    availability:
      minVersion: none
      capabilities: [MemoryAccessAliasingINTEL]
      extensions: [SPV_INTEL_memory_access_aliasing]
  ConstantData:
    availability: {minVersion: none, capabilities: [ConstantDataKHR]}
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, data: DenseI32ArrayAttr}
    assemblyFormat: "$sym_name `=` $data attr-dict `:` $type"
    hooks: {verify: verifyData}
  ConstantString:
    availability: {minVersion: none, capabilities: [ShaderEnqueueAMDX]}
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments: {sym_name: SymbolNameAttr, text: StrAttr}
    assemblyFormat: "$sym_name `=` $text attr-dict"

ops:
  GlobalConstant:
    family: TypedGlobal
    summary: Declares a constant that has a name or decorations, or that something outside functions refers to.
    description: The value is one of `spirv.Constant`, or `#spirv.undef`. If `replicated`, it is that of every part.
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, value: AnyAttr, replicated: UnitAttr}
    assemblyFormat: "$sym_name (`replicated` $replicated^)? `:` $type `=` $value attr-dict"
    hooks: {verify: verifyGlobalConstant}
    examples:
      - |
        spirv.GlobalConstant @half : f32 = 0.5 : f32
        spirv.GlobalVariable @gain initializer(@half) : !spirv.ptr<f32, Private>
  SpecConstantOp:
    className: GlobalSpecConstantOperation
    family: TypedGlobal
    opcode: 52
    structural: true
    summary: Declares a value that is computed from others when the module is specialized.
    description: The region fetches the operands, runs one specializable op, and yields its result.
    traits: [IsolatedFromAbove, NoRegionArguments]
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr}
    regions: {body: SizedRegion}
    assemblyFormat: "$sym_name `:` $type attr-dict-with-keyword $body"
    hooks: {verify: verifySpecConstantOp}
    examples:
      - |
        spirv.SpecConstant @n spec_id(0) = 4 : i32
        spirv.SpecConstantOp @twice : i32 {
          %n = spirv.mlir.referenceof @n : i32
          %sum = spirv.IAdd %n, %n : i32
          spirv.mlir.yield %sum : i32
        }
  ConstantPipeStorage:
    family: TypedGlobal
    opcode: 323
    summary: Declares the memory behind a pipe.
    availability: {minVersion: "1.1", capabilities: [PipeStorage]}
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, packet_size: I32Attr, packet_alignment: I32Attr, capacity: I32Attr}
    assemblyFormat: "$sym_name `=` $packet_size `,` $packet_alignment `,` $capacity attr-dict `:` $type"
    hooks: {verify: verifyPipeStorage}
    examples: ["spirv.ConstantPipeStorage @queue = 16, 4, 64 : !spirv.pipe_storage"]
  EXT.ConstantSizeOf:
    family: TypedGlobal
    opcode: 5129
    summary: Declares the size that a type of descriptor has in a heap.
    availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, descriptor: TypeAttr}
    assemblyFormat: "$sym_name `=` $descriptor attr-dict `:` $type"
    hooks: {verify: verifySizeOf}
    examples: ["spirv.EXT.ConstantSizeOf @size = !spirv.sampler : i32"]
  KHR.ConstantData:
    family: ConstantData
    opcode: 5147
    summary: Declares an array of integers from packed words.
    examples: ["spirv.KHR.ConstantData @table = [1, 2] : !spirv.array<2 x i32>"]
  KHR.SpecConstantData:
    family: ConstantData
    opcode: 5148
    summary: Declares an array of integers from packed words, which the host may replace.
    examples: ["spirv.KHR.SpecConstantData @table = [1, 2] : !spirv.array<2 x i32>"]
  AMDX.ConstantString:
    family: ConstantString
    opcode: 5103
    summary: Declares a string, such as the name of a node.
    examples:
      - |
        spirv.AMDX.ConstantString @node = "shade"
  AMDX.SpecConstantString:
    family: ConstantString
    opcode: 5104
    summary: Declares a string that the host may replace.
    examples:
      - |
        spirv.AMDX.SpecConstantString @node = "shade"
  INTEL.ConstantFunctionPointer:
    family: TypedGlobal
    opcode: 5600
    summary: Declares the address of a function.
    availability: {minVersion: none, capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, function: {type: FlatSymbolRefAttr, symbol: func}}
    assemblyFormat: "$sym_name `=` $function attr-dict `:` $type"
    hooks: {verify: verifyFunctionPointer}
    examples:
      - |
        spirv.func @f() "None" {
          spirv.Return
        }
        spirv.INTEL.ConstantFunctionPointer @address = @f : !spirv.ptr<i8, CodeSectionINTEL>
  INTEL.AsmTarget:
    family: TypedGlobal
    opcode: 5609
    summary: Names the machine that inline assembly is for.
    availability: {minVersion: none, capabilities: [AsmINTEL]}
    arguments: {sym_name: SymbolNameAttr, target: StrAttr}
    assemblyFormat: "$sym_name `=` $target attr-dict"
    examples:
      - |
        spirv.INTEL.AsmTarget @gpu = "spir64"
  INTEL.Asm:
    family: TypedGlobal
    opcode: 5610
    summary: Declares a piece of inline assembly.
    availability: {minVersion: none, capabilities: [AsmINTEL]}
    arguments:
      sym_name: SymbolNameAttr
      type: TypeAttr
      signature: TypeAttr
      target: {type: FlatSymbolRefAttr, symbol: INTEL.AsmTarget}
      code: StrAttr
      constraints: StrAttr
    assemblyFormat: "$sym_name `=` $target `,` $code `,` $constraints attr-dict `:` $type `,` $signature"
    hooks: {verify: verifyAssembly}
    examples:
      - |
        spirv.INTEL.AsmTarget @gpu = "spir64"
        spirv.INTEL.Asm @pause = @gpu, "nop", "" : !spirv.void, () -> ()
  INTEL.AliasDomainDecl:
    family: MemoryAliasing
    opcode: 5911
    summary: Declares a set of scopes that may be compared for aliasing.
    arguments: {sym_name: SymbolNameAttr, label: Optional<AnyAttr>}
    assemblyFormat: "$sym_name (`=` $label^)? attr-dict"
    examples:
      - |
        spirv.INTEL.AliasDomainDecl @buffers
  INTEL.AliasScopeDecl:
    family: MemoryAliasing
    opcode: 5912
    summary: Declares a scope of memory accesses within a domain.
    arguments:
      sym_name: SymbolNameAttr
      domain: {type: FlatSymbolRefAttr, symbol: INTEL.AliasDomainDecl}
      label: Optional<AnyAttr>
    assemblyFormat: "$sym_name `=` $domain (`,` $label^)? attr-dict"
    examples:
      - |
        spirv.INTEL.AliasDomainDecl @domain
        spirv.INTEL.AliasScopeDecl @scope = @domain
  INTEL.AliasScopeListDecl:
    family: MemoryAliasing
    opcode: 5913
    summary: Declares a list of scopes, for an access to name.
    arguments: {sym_name: SymbolNameAttr, scopes: {type: SymbolRefArrayAttr, symbol: INTEL.AliasScopeDecl}}
    assemblyFormat: "$sym_name `=` $scopes attr-dict"
    examples:
      - |
        spirv.INTEL.AliasDomainDecl @domain
        spirv.INTEL.AliasScopeDecl @scope = @domain
        spirv.INTEL.AliasScopeListDecl @list = [@scope]
