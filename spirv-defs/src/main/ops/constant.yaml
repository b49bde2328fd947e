dialect: spirv

traits:
  GlobalValue:
    summary: Is a symbol that stands for a value, which `spirv.mlir.referenceof` yields inside functions.
  Specializable:
    summary: May compute a specialization constant.
  KernelSpecializable:
    summary: May compute a specialization constant in a module with the Kernel capability.

instructions:
  ConstantTrue: {opcode: 41, summary: The Boolean true., modelledAs: spirv.Constant}
  ConstantFalse: {opcode: 42, summary: The Boolean false., modelledAs: spirv.Constant}
  ConstantComposite: {opcode: 44, summary: A composite of constants., modelledAs: spirv.Constant}
  ConstantSampler:
    opcode: 45
    summary: A sampler with fixed settings.
    availability: {capabilities: [LiteralSampler]}
    modelledAs: "#spirv.sampler"
  ConstantNull: {opcode: 46, summary: The zero of a type., modelledAs: "#spirv.null"}
  SpecConstantTrue: {opcode: 48, summary: A Boolean that is true unless specialized., modelledAs: spirv.SpecConstant}
  SpecConstantFalse: {opcode: 49, summary: A Boolean that is false unless specialized., modelledAs: spirv.SpecConstant}
  ConstantCompositeContinuedINTEL:
    opcode: 6091
    summary: Lists the parts of a constant that one instruction has no room for.
    availability: {minVersion: none, capabilities: [LongConstantCompositeINTEL]}
    modelledAs: spirv.Constant
  SpecConstantCompositeContinuedINTEL:
    opcode: 6092
    summary: Lists the parts of a specialization constant that one instruction has no room for.
    availability: {minVersion: none, capabilities: [LongConstantCompositeINTEL]}
    modelledAs: spirv.SpecConstantComposite

ops:
  Constant:
    opcode: 43
    structural: true
    summary: Yields a value that is known when the module is written.
    description: |
      The value is a number, `null`, dense elements, a `#spirv.sampler`, or a list with one item per part of a
      composite. An item may also be `#spirv.null : T`, `#spirv.undef : T` or the symbol of a module-level value.
      A cooperative matrix takes one item for all its components.
    traits: [Pure, ConstantLike]
    arguments: {value: AnyAttr}
    results: {constant: NonVoid}
    hooks: {syntax: Constant, verify: verifyConstant, valueName: nameConstant, inferResultTypes: inferConstantType}
    examples:
      - |
        %a = spirv.Constant 42 : i32
        %b = spirv.Constant dense<[0.5, 1.0]> : vector<2xf32>
        %c = spirv.Constant [true, #spirv.null : f32] : !spirv.struct<(i1, f32)>
        %d = spirv.Constant null : !spirv.array<8 x f32>
  Undef:
    opcode: 1
    structural: true
    summary: Yields an arbitrary value, which may differ at each use.
    traits: [Pure]
    results: {result: NonVoid}
    assemblyFormat: "attr-dict `:` type($result)"
  EXT.ConstantCompositeReplicate:
    opcode: 4461
    structural: true
    summary: Yields a composite whose parts are all one constant.
    description: The constant may also fill the parts of nested composites.
    availability: {minVersion: none, capabilities: [ReplicatedCompositesEXT]}
    traits: [Pure]
    arguments: {value: AnyAttr}
    results: {replicated_constant: Composite}
    assemblyFormat: "` ` `[` $value `]` `:` type($replicated_constant) attr-dict"
    hooks: {verify: verifyReplicatedConstant}
    examples:
      - "%r = spirv.EXT.ConstantCompositeReplicate [7 : i32] : !spirv.array<64 x i32>"

  SpecConstant:
    opcode: 50
    structural: true
    summary: Declares a scalar that the host may replace when it creates a pipeline.
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments: {sym_name: SymbolNameAttr, default_value: TypedAttr}
    hooks: {syntax: SpecConstant, verify: verifySpecConstant}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.SpecConstant @samples spec_id(3) = 16 : i32
        }
  SpecConstantComposite:
    opcode: 51
    structural: true
    summary: Declares a composite of module-level values.
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, constituents: SymbolRefArrayAttr}
    hooks: {syntax: SpecConstantComposite, verify: verifySpecConstantComposite}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.SpecConstant @width spec_id(0) = 640 : i32
          spirv.SpecConstant @height spec_id(1) = 480 : i32
          spirv.SpecConstantComposite @size (@width, @height) : vector<2xi32>
        }
  EXT.SpecConstantCompositeReplicate:
    opcode: 4462
    structural: true
    summary: Declares a composite whose parts are all one module-level value.
    availability: {minVersion: none, capabilities: [ReplicatedCompositesEXT]}
    traits: [InModuleScope, Symbol, GlobalValue]
    arguments: {sym_name: SymbolNameAttr, type: TypeAttr, constituent: FlatSymbolRefAttr}
    assemblyFormat: "$sym_name ` ` `(` $constituent `)` `:` $type attr-dict"
    hooks: {verify: verifyReplicatedSpecConstant}
    examples:
      - |
        spirv.module Logical GLSL450 requires
            #spirv.vce<v1.0, [Shader, Linkage, ReplicatedCompositesEXT], [SPV_EXT_replicated_composites]> {
          spirv.SpecConstant @gray spec_id(0) = 0.5 : f32
          spirv.EXT.SpecConstantCompositeReplicate @color (@gray) : vector<3xf32>
        }
  mlir.referenceof:
    className: ReferenceOf
    summary: Yields a module-level value, such as a specialization constant, inside a function.
    traits: [Pure]
    arguments: {spec_const: FlatSymbolRefAttr}
    results: {reference: SpirvType}
    assemblyFormat: "$spec_const attr-dict `:` type($reference)"
    hooks: {verify: verifyReference}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.SpecConstant @samples spec_id(3) = 16 : i32
          spirv.func @get() -> i32 "None" {
            %n = spirv.mlir.referenceof @samples : i32
            spirv.ReturnValue %n : i32
          }
        }
  SpecConstantOperation:
    summary: Computes a value from constants when the module is specialized.
    description: The wrapped op must be specializable, and its operands constants of any kind.
    traits: [Pure, InFunctionScope, NoRegionArguments]
    results: {result: AnyType}
    regions: {body: SizedRegion}
    implicitTerminator: mlir.yield
    hooks: {syntax: SpecConstantOperation, printable: wrapsOneOp, verify: verifySpecConstantOperation}
    examples:
      - |
        %two = spirv.Constant 2 : i32
        %four = spirv.SpecConstantOperation wraps "spirv.IMul"(%two, %two) : (i32, i32) -> i32
  mlir.yield:
    className: Yield
    summary: Gives the result of a `spirv.SpecConstantOperation`.
    traits: [Pure, Terminator]
    parent: [SpecConstantOperation, SpecConstantOp]
    arguments: {value: AnyType}
    assemblyFormat: "attr-dict $value `:` type($value)"
    examples:
      - |
        %two = spirv.Constant 2 : i32
        %negated = "spirv.SpecConstantOperation"() ({
          %r = spirv.SNegate %two : i32
          spirv.mlir.yield %r : i32
        }) : () -> i32
