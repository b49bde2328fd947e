# yaml-language-server: $schema=../../../target/opforge-schema/definitions.json
dialect: spirv
package: com.example.printf
className: DebugPrintf
summary: Printing from a shader, through Vulkan's validation layer.
instructionSet: NonSemantic.DebugPrintf

constraints:
  Printable: {summary: a number or a vector of numbers, anyOf: [IntegerScalarOrVector, FloatScalarOrVector]}

ops:
  NonSemantic.DebugPrintf:
    className: DebugPrintf
    opcode: 1
    summary: Prints values by a format string.
    description: Each `%` of the format takes one argument, except that `%%` prints a percent sign.
    availability: {minVersion: "1.6", extensions: [SPV_KHR_non_semantic_info]}
    traits: [InFunctionScope]
    arguments:
      format: {type: StrAttr, encoding: id}
      arguments: Variadic<Printable>
    results: {nothing: Void}
    assemblyFormat: "$format (`,` $arguments^ `:` type($arguments))? attr-dict"
    hooks: {verify: verifyFormat}
    examples:
      - |
        // given %i: i32, %x: f32
        spirv.NonSemantic.DebugPrintf "item %d is %f", %i, %x : i32, f32
