dialect: spirv

instructions:
  FunctionParameter: {opcode: 55, summary: Declares a parameter of a function., modelledAs: spirv.func}
  FunctionEnd: {opcode: 56, summary: Ends a function., modelledAs: spirv.func}

ops:
  func:
    opcode: 54
    instruction: OpFunction
    structural: true
    summary: Defines a function, or declares one that another module defines.
    description: |
      A function has at most one result. A declaration has no body, and needs `linkage_attributes` of the type
      `Import`. A parameter's decorations and debug name go in `spirv.decorations`. One that points into
      PhysicalStorageBuffer memory must be `aliased` or `restrict`, and one that points to such a pointer
      `aliased_pointer` or `restrict_pointer`.
    traits: [InModuleScope, IsolatedFromAbove, FunctionLike, Symbol]
    arguments:
      sym_name: SymbolNameAttr
      function_type: FunctionTypeAttr
      function_control: FunctionControlAttr
      linkage_attributes: Optional<LinkageAttributesAttr>
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
    regions: {body: AnyRegion}
    hooks: {syntax: Function, verify: verifyFunction, verifyForeign: verifyForeignInFunction, valueName: nameParameter}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.func @same(%x: f32 {spirv.decorations = {debug_name = "x", relaxed_precision}}) -> f32 "Inline" {
            spirv.ReturnValue %x : f32
          }
        }
  FunctionCall:
    opcode: 57
    structural: true
    summary: Calls a function.
    traits: [InFunctionScope]
    arguments:
      callee: {type: FlatSymbolRefAttr, symbol: func}
      arguments: Variadic<NonVoid>
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
    results: {return_value: Optional<SpirvType>}
    assemblyFormat: "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)"
    hooks: {verify: verifyCall}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.func @same(%x: f32) -> f32 "None" {
            spirv.ReturnValue %x : f32
          }
          spirv.func @caller(%x: f32) "None" {
            %y = spirv.FunctionCall @same(%x) : (f32) -> f32
            spirv.Return
          }
        }
