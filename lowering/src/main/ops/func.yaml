dialect: func
package: dev.opforge.lowering.func
summary: Functions and calls.

ops:
  func:
    summary: Defines a function, or declares one that has no body.
    traits: [FunctionLike, IsolatedFromAbove, Symbol]
    defaultDialect: func
    arguments:
      sym_name: SymbolNameAttr
      function_type: FunctionTypeAttr
      sym_visibility: Optional<StrAttr>
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
      no_inline: Optional<UnitAttr>
    regions: {body: AnyRegion}
    hooks: {syntax: Function, verify: verifyFunction}
    examples:
      - |
        func.func private @declared(i32) -> f32
        func.func @identity(%x: i32) -> i32 {
          return %x : i32
        }
  return:
    summary: Leaves a function with its results.
    traits: [Terminator]
    parent: func
    arguments: {values: Variadic<AnyType>}
    assemblyFormat: "attr-dict ($values^ `:` type($values))?"
    hooks: {verify: verifyReturn}
    examples:
      - |
        func.func @swap(%a: i32, %b: f32) -> (f32, i32) {
          return %b, %a : f32, i32
        }
  call:
    summary: Calls a function by its name.
    arguments:
      callee: {type: FlatSymbolRefAttr, symbol: func}
      inputs: Variadic<AnyType>
      arg_attrs: Optional<DictArrayAttr>
      res_attrs: Optional<DictArrayAttr>
      no_inline: Optional<UnitAttr>
    results: {outputs: Variadic<AnyType>}
    assemblyFormat: "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs)"
    hooks: {verify: verifyCall}
    examples:
      - |
        func.func private @half(f32) -> f32
        func.func @caller(%x: f32) -> f32 {
          %y = call @half(%x) : (f32) -> f32
          return %y : f32
        }
