dialect: spirv

instructions:
  Phi: {opcode: 245, summary: Takes the value that belongs to the edge just followed., modelledAs: a block argument}
  Label: {opcode: 248, summary: Starts a block., modelledAs: a block}

ops:
  SelectionMerge:
    opcode: 247
    structural: true
    summary: Names the block where the paths of the branch after it meet.
    description: This is the flat form of `spirv.mlir.selection`, for constructs that a region cannot hold.
    traits: [InFunctionScope]
    arguments: {selection_control: SelectionControlAttr}
    successors: {merge_block: {}}
    assemblyFormat: "$merge_block `,` quoted($selection_control) attr-dict"
    hooks: {verify: verifySelectionMerge}
    examples:
      - |
        // given %c: i1
        spirv.SelectionMerge ^end, "Flatten"
        spirv.BranchConditional %c, ^then, ^end
        ^then:
        spirv.Branch ^end
        ^end:
        spirv.Return
  LoopMerge:
    opcode: 246
    structural: true
    summary: Makes its block the header of a loop, and names the loop's merge block and continue target.
    description: This is the flat form of `spirv.mlir.loop`, for loops that a region cannot hold.
    traits: [InFunctionScope]
    arguments:
      loop_control: LoopControlAttr
      loop_control_parameters: {type: Optional<I32ArrayAttr>, parametersOf: loop_control}
    successors: {merge_block: {}, continue_target: {}}
    assemblyFormat: "$merge_block `,` $continue_target `,` quoted($loop_control) (`,` $loop_control_parameters^)? attr-dict"
    hooks: {verify: verifyLoopMerge}
    examples:
      - |
        // given %c: i1
        spirv.Branch ^loop
        ^loop:
        spirv.LoopMerge ^end, ^loop, "None"
        spirv.BranchConditional %c, ^loop, ^end
        ^end:
        spirv.Return

passes:
  spirv-structurize:
    summary: Turns flat selections and loops into regions wherever the binary stays the same.
    local: true
