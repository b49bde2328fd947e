dialect: spirv

instructions:
  UntypedVariableKHR:
    opcode: 4418
    summary: Allocates an object, and yields an untyped pointer to it.
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    modelledAs: spirv.Variable

ops:
  Variable:
    opcode: 59
    structural: true
    summary: Allocates an object that lives as long as the function runs.
    description: |
      The initializer is a constant or a global variable's address. With an untyped pointer, `data_type` gives the
      object's type. A variable that holds PhysicalStorageBuffer pointers has exactly one of `aliased_pointer`
      and `restrict_pointer`.
    arguments:
      storage_class: StorageClassAttr
      initializer: Optional<AnyType>
      data_type: Optional<TypeAttr>
    results: {pointer: AnyPointer}
    hooks: {syntax: Variable, verify: [verifyVariable, verifyAliasing]}
    examples:
      - |
        %zero = spirv.Constant 0.0 : f32
        %sum = spirv.Variable init(%zero) : !spirv.ptr<f32, Function>
  GlobalVariable:
    summary: Declares an object outside all functions, such as a buffer or an input.
    description: |
      The initializer is a module-level value or another global variable. With an untyped pointer, `data_type` gives
      the object's type. A variable that holds PhysicalStorageBuffer pointers has exactly one of `aliased_pointer`
      and `restrict_pointer`.
    traits: [InModuleScope, Symbol]
    arguments:
      sym_name: SymbolNameAttr
      type: TypeAttr
      initializer: Optional<FlatSymbolRefAttr>
      location: Optional<I32Attr>
      binding: Optional<I32Attr>
      descriptor_set: Optional<I32Attr>
      built_in: Optional<StrAttr>
      linkage_attributes: Optional<LinkageAttributesAttr>
      data_type: Optional<TypeAttr>
    hooks: {syntax: GlobalVariable, verify: [verifyGlobalVariable, verifyAliasing]}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
          spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
          spirv.GlobalVariable @count bind(0, 1) : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
        }
  mlir.addressof:
    className: AddressOf
    summary: Yields a global variable's pointer inside a function.
    traits: [InFunctionScope, Pure]
    arguments:
      variable: {type: FlatSymbolRefAttr, symbol: GlobalVariable}
    results: {pointer: AnyPointer}
    assemblyFormat: "$variable attr-dict `:` type($pointer)"
    hooks: {verify: verifyAddress, valueName: nameAddress}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.GlobalVariable @seed : !spirv.ptr<i32, Private>
          spirv.func @use() "None" {
            %p = spirv.mlir.addressof @seed : !spirv.ptr<i32, Private>
            spirv.Return
          }
        }
