dialect: spirv

instructions:
  Decorate: {opcode: 71, summary: Attaches a decoration to an id., modelledAs: an attribute}
  MemberDecorate: {opcode: 72, summary: Attaches a decoration to a struct's member., modelledAs: "!spirv.struct"}
  DecorationGroup: {opcode: 73, summary: Collects decorations for several ids., modelledAs: an attribute}
  GroupDecorate: {opcode: 74, summary: Attaches a group's decorations to ids., modelledAs: an attribute}
  GroupMemberDecorate: {opcode: 75, summary: Attaches a group's decorations to members., modelledAs: "!spirv.struct"}
  DecorateId:
    opcode: 332
    summary: Attaches a decoration whose parameters are ids.
    availability: {minVersion: "1.2", extensions: [SPV_GOOGLE_hlsl_functionality1]}
    modelledAs: an attribute
  MemberDecorateIdEXT:
    opcode: 5127
    summary: Attaches a decoration whose parameters are ids to a struct's member.
    availability: {minVersion: none, capabilities: [DescriptorHeapEXT]}
    modelledAs: "!spirv.struct"
  DecorateString:
    opcode: 5632
    summary: Attaches a decoration whose parameters are strings.
    availability: {minVersion: "1.4", extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1]}
    modelledAs: an attribute
  MemberDecorateString:
    opcode: 5633
    summary: Attaches a decoration whose parameters are strings to a struct's member.
    availability: {minVersion: "1.4", extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1]}
    modelledAs: "!spirv.struct"

ops:
  mlir.annotate:
    className: Annotate
    summary: Gives its name and decorations to a block's argument or, without an operand, to its block.
    traits: [InFunctionScope]
    arguments: {target: Optional<AnyType>}
    assemblyFormat: "(`(` $target^ `:` type($target) `)`)? attr-dict"
    examples:
      - |
        // given %x: f32
        spirv.Branch ^next(%x : f32)
        ^next(%y: f32):
        spirv.mlir.annotate {debug_name = "next"}
        spirv.mlir.annotate(%y : f32) {debug_name = "y", relaxed_precision}
        spirv.Return
  mlir.annotate_type:
    className: AnnotateType
    summary: Gives its name and decorations to a type, and names a struct's members.
    description: |
      The binary declares the type even if nothing uses it, and with just these names. `member_names` has an item
      per member: a name, a list of names, or `unit` for none. The text abbreviates such a type with an alias.
      A buffer's struct is normally written with `Block` if it lacks that decoration; `exact` prevents this.
    traits: [InModuleScope]
    arguments: {type: TypeAttr, member_names: Optional<ArrayAttr>, exact: UnitAttr}
    assemblyFormat: "$type attr-dict"
    hooks: {verify: verifyMemberNames}
    examples:
      - 'spirv.mlir.annotate_type !spirv.struct<Light, (f32, f32)> {debug_name = "Light", member_names = ["range", "power"]}'
