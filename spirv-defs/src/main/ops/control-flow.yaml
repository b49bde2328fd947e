dialect: spirv

ops:
  Branch:
    opcode: 249
    structural: true
    summary: Continues at another block.
    traits: [InFunctionScope, Pure, Terminator]
    arguments: {target_operands: Variadic<NonVoid>}
    successors: {target: {operands: target_operands}}
    assemblyFormat: "$target (`(` $target_operands^ `:` type($target_operands) `)`)? attr-dict"
    examples:
      - |
        // given %x: f32
        spirv.Branch ^next(%x : f32)
        ^next(%y: f32):
        spirv.Return
  BranchConditional:
    opcode: 250
    structural: true
    summary: Continues at one of two blocks.
    description: Optional weights, as in `[9, 1]`, say how likely each block is. They cannot both be 0.
    traits: [InFunctionScope, Pure, Terminator]
    arguments:
      condition: Bool
      true_operands: Variadic<NonVoid>
      false_operands: Variadic<NonVoid>
      branch_weights: Optional<I32ArrayAttr>
    successors:
      true_target: {operands: true_operands}
      false_target: {operands: false_operands}
    hooks: {syntax: BranchConditional, verify: verifyWeights}
    examples:
      - |
        // given %c: i1
        spirv.mlir.selection {
          spirv.BranchConditional %c [1, 9], ^rare, ^end
        ^rare:
          spirv.Branch ^end
        ^end:
          spirv.mlir.merge
        }
  Switch:
    opcode: 251
    structural: true
    summary: Continues at the block that is listed for an integer's value.
    traits: [InFunctionScope, Pure, Terminator]
    arguments:
      selector: Integer
      default_operands: Variadic<NonVoid>
      target_operands: Variadic<NonVoid>
      literals: Optional<ElementsAttr>
      case_operand_segments: DenseI32ArrayAttr
    successors:
      default_target: {operands: default_operands}
      targets: {operands: target_operands, variadic: true, segments: case_operand_segments}
    hooks: {syntax: Switch, verify: verifySwitch}
    examples:
      - |
        // given %n: i32
        spirv.mlir.selection {
          spirv.Switch %n : i32, [
            default: ^end,
            7: ^seven
          ]
        ^seven:
          spirv.Branch ^end
        ^end:
          spirv.mlir.merge
        }
  Return:
    opcode: 253
    summary: Leaves a function that has no result.
    traits: [InFunctionScope, Pure, Terminator]
    assemblyFormat: attr-dict
    hooks: {verify: verifyReturn}
  ReturnValue:
    opcode: 254
    summary: Leaves a function with its result.
    traits: [InFunctionScope, Pure, Terminator]
    arguments: {value: NonVoid}
    assemblyFormat: "$value attr-dict `:` type($value)"
    hooks: {verify: verifyReturnValue}
    examples:
      - |
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
          spirv.func @same(%x: f32) -> f32 "None" {
            spirv.ReturnValue %x : f32
          }
        }
  Unreachable:
    opcode: 255
    summary: Ends a block that no invocation ever reaches.
    traits: [InFunctionScope, Terminator]
    assemblyFormat: attr-dict
  Kill:
    opcode: 252
    summary: Discards the fragment, and stops its invocation.
    description: |
      Drivers differ on whether derivatives still work afterwards. Newer shaders choose with
      `spirv.TerminateInvocation` or `spirv.DemoteToHelperInvocation`.
    availability: {capabilities: [Shader]}
    traits: [Terminator, InFragmentShader]
    assemblyFormat: attr-dict
  TerminateInvocation:
    opcode: 4416
    summary: Discards the fragment, and stops its invocation even as a helper.
    availability: {minVersion: "1.6", capabilities: [Shader], extensions: [SPV_KHR_terminate_invocation]}
    traits: [InFunctionScope, Terminator, InFragmentShader]
    assemblyFormat: attr-dict
  DemoteToHelperInvocation:
    opcode: 5380
    summary: Discards the fragment, but keeps its invocation running for derivatives.
    availability: {minVersion: "1.6", capabilities: [DemoteToHelperInvocation]}
    traits: [InFunctionScope, InFragmentShader]
    assemblyFormat: attr-dict
  KHR.Abort:
    opcode: 5121
    summary: Stops the shader with a message for the host.
    availability: {minVersion: none, capabilities: [AbortKHR]}
    traits: [InFunctionScope, Terminator]
    arguments: {message_type: TypeAttr, message: NonVoid}
    assemblyFormat: "$message attr-dict `:` type($message) `as` $message_type"
    hooks: {verify: verifyAbort}
    examples:
      - |
        // given %code: i32
        spirv.KHR.Abort %code : i32 as i32

  mlir.selection:
    className: Selection
    summary: Holds the blocks of an `if` or a `switch`.
    description: |
      The first block ends with the branch that chooses. The last, where the paths meet, holds only a
      `spirv.mlir.merge`, whose operands become the results.
    traits: [InFunctionScope, RecursiveEffects]
    arguments: {selection_control: SelectionControlAttr}
    results: {outputs: Variadic<AnyType>}
    regions: {body: AnyRegion}
    hooks: {syntax: Selection, verify: verifySelection, valueName: nameAnnotated}
    examples:
      - |
        // given %c: i1, %x: f32
        %r = spirv.mlir.selection control(Flatten) -> f32 {
          spirv.BranchConditional %c, ^negate, ^end(%x : f32)
        ^negate:
          %n = spirv.FNegate %x : f32
          spirv.Branch ^end(%n : f32)
        ^end(%y: f32):
          spirv.mlir.merge %y : f32
        }
  mlir.loop:
    className: Loop
    summary: Holds the blocks of a loop.
    description: |
      The first block only branches to the second, the header. The last but one is the continue block, the only
      other block that may branch to the header. The last holds only a `spirv.mlir.merge`, whose operands become
      the results. The numbers that the control takes follow it: `control(DependencyLength, 4)`.
    traits: [InFunctionScope]
    arguments: {loop_control: LoopControlAttr, loop_control_parameters: Optional<I32ArrayAttr>}
    results: {outputs: Variadic<AnyType>}
    regions: {body: AnyRegion}
    hooks: {syntax: Loop, verify: verifyLoop, valueName: nameAnnotated}
    examples:
      - |
        // given %n: i32
        %zero = spirv.Constant 0 : i32
        %one = spirv.Constant 1 : i32
        spirv.mlir.loop control(Unroll) {
          spirv.Branch ^header(%zero : i32)
        ^header(%i: i32):
          %more = spirv.SLessThan %i, %n : i32
          spirv.BranchConditional %more, ^continue, ^end
        ^continue:
          %next = spirv.IAdd %i, %one : i32
          spirv.Branch ^header(%next : i32)
        ^end:
          spirv.mlir.merge
        }
  mlir.merge:
    className: Merge
    summary: Ends a selection or a loop, and gives its results.
    traits: [Pure, Terminator]
    parent: [mlir.selection, mlir.loop]
    arguments: {values: Variadic<AnyType>}
    assemblyFormat: "attr-dict ($values^ `:` type($values))?"
    hooks: {verify: verifyMerge}
    examples:
      - |
        // given %c: i1
        spirv.mlir.selection {
          spirv.BranchConditional %c, ^then, ^end
        ^then:
          spirv.Branch ^end
        ^end:
          spirv.mlir.merge
        }
