dialect: spirv

instructions:
  Extension: {opcode: 10, summary: Declares that the module uses an extension., modelledAs: "#spirv.vce"}
  Capability: {opcode: 17, summary: Declares that the module uses a capability., modelledAs: "#spirv.vce"}
  MemoryModel: {opcode: 14, summary: Chooses the module's addressing and memory models., modelledAs: spirv.module}

ops:
  module:
    className: SpirvModule
    summary: Holds the functions, variables and entry points of one binary.
    description: |
      Writing a binary needs `requires`, which lists the version, capabilities and extensions. The pass
      `spirv-update-vce` works them out.
    traits: [IsolatedFromAbove, Symbol, SymbolTable, SingleBlock, NoTerminator, NoRegionArguments]
    arguments:
      addressing_model: AddressingModelAttr
      memory_model: MemoryModelAttr
      vce_triple: Optional<VceAttr>
      sym_name: Optional<SymbolNameAttr>
    regions: {body: SizedRegion}
    hooks: {syntax: Module, verify: verifyModule}
    examples:
      - |
        spirv.module @library Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
        }
  EntryPoint:
    opcode: 15
    structural: true
    summary: Lets the host run a function as a pipeline stage or kernel.
    description: |
      The global variables after the function are its interface: those of the classes Input and Output that it uses
      and, from version 1.4 on, all others that it uses. The host knows the entry point by the function's symbol,
      unless `as` gives another name.
    traits: [InModuleScope]
    arguments:
      execution_model: ExecutionModelAttr
      fn: FlatSymbolRefAttr
      interface: SymbolRefArrayAttr
      name: Optional<StrAttr>
    hooks: {syntax: EntryPoint, verify: verifyEntryPoint}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
          spirv.GlobalVariable @depth {location = 0 : i32} : !spirv.ptr<f32, Input>
          spirv.func @shade() "None" {
            spirv.Return
          }
          spirv.EntryPoint "Vertex" @shade as "main", @depth
        }
  ExecutionMode:
    opcode: 16
    structural: true
    summary: Sets an option of an entry point, with literal numbers.
    description: There must be as many numbers as the mode takes.
    traits: [InModuleScope]
    arguments: {fn: FlatSymbolRefAttr, execution_mode: ExecutionModeAttr, values: I32ArrayAttr}
    hooks: {syntax: ExecutionMode, verify: verifyExecutionMode}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
          spirv.func @main() "None" {
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main
          spirv.ExecutionMode @main "LocalSize", 64, 1, 1
        }
  ExecutionModeId:
    opcode: 331
    structural: true
    summary: Sets an option of an entry point, with constants or types.
    description: Each value is a typed constant, the symbol of a module-level value, or a type.
    availability: {minVersion: "1.2"}
    traits: [InModuleScope]
    arguments: {fn: FlatSymbolRefAttr, execution_mode: ExecutionModeAttr, values: ArrayAttr}
    hooks: {syntax: ExecutionModeId, verify: verifyExecutionModeId}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.2, [Shader], []> {
          spirv.SpecConstant @width spec_id(0) = 64 : i32
          spirv.func @main() "None" {
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main
          spirv.ExecutionModeId @main "LocalSizeId", @width, 1 : i32, 1 : i32
        }
