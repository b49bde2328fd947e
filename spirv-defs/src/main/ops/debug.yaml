dialect: spirv

instructions:
  Name: {opcode: 5, summary: Gives an id a name for people to read., modelledAs: debug_name}
  MemberName: {opcode: 6, summary: Gives a struct's member a name for people to read., modelledAs: spirv.mlir.annotate_type}

ops:
  Source:
    opcode: 3
    summary: Says which language, and perhaps which file and text, the module was compiled from.
    description: A text that is too long for one instruction is continued in further ones.
    traits: [InModuleScope]
    arguments:
      language: SourceLanguageAttr
      version: I32Attr
      file: {type: Optional<StrAttr>, encoding: id}
      text: Optional<StrAttr>
    assemblyFormat: "quoted($language) $version (`from` $file^ (`,` $text^)?)? attr-dict"
    examples:
      - 'spirv.Source "GLSL" 450 from "tint.frag", "void main() {}"'
  SourceContinued:
    opcode: 2
    summary: Holds more of the text of the `spirv.Source` before it.
    traits: [InModuleScope]
    arguments: {text: StrAttr}
    assemblyFormat: "$text attr-dict"
    examples:
      - |
        spirv.Source "GLSL" 450 from "tint.frag", "void main() {"
        spirv.SourceContinued "}"
  SourceExtension:
    opcode: 4
    summary: Names an extension of the source language.
    traits: [InModuleScope]
    arguments: {extension: StrAttr}
    assemblyFormat: "$extension attr-dict"
    examples:
      - |
        spirv.SourceExtension "GL_EXT_scalar_block_layout"
  ModuleProcessed:
    opcode: 330
    summary: Records a step that a tool applied to the module.
    availability: {minVersion: "1.1"}
    traits: [InModuleScope]
    arguments: {process: StrAttr}
    assemblyFormat: "$process attr-dict"
    examples:
      - |
        spirv.ModuleProcessed "entry-point main"
  String:
    opcode: 7
    structural: true
    summary: Keeps a string that no instruction uses.
    description: Other ops hold their strings themselves. Compilers of kernels leave such strings for the driver.
    traits: [InModuleScope]
    arguments: {text: StrAttr}
    assemblyFormat: "$text attr-dict"
    examples:
      - |
        spirv.String "shader.frag"
  Line:
    opcode: 8
    summary: Gives the source position of the ops that follow it in its block.
    description: With `before_block`, it leads its block, and is written before that block's label.
    arguments:
      file: {type: StrAttr, encoding: id}
      line: I32Attr
      column: I32Attr
      before_block: {type: UnitAttr, encoding: none}
    assemblyFormat: "$file `,` $line `,` $column (`before_block` $before_block^)? attr-dict"
  NoLine:
    opcode: 317
    summary: Ends the reach of a `spirv.Line`.
    arguments:
      before_block: {type: UnitAttr, encoding: none}
    assemblyFormat: "(`before_block` $before_block^)? attr-dict"

passes:
  spirv-strip-debug:
    summary: Removes names, source text, lines and debug information.
    local: true
    description: |
      Symbols and structs keep their spelling in the text, but the module gets the attribute `unnamed`, so that its
      binary has no names for them.
