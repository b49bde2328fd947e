// What the writer rearranges, so that a binary is valid.
// RUN: opforge translate --serialize-spirv %s | opforge translate --deserialize-spirv --spirv-structurize-control-flow=false | FileCheck %s
// RUN: opforge translate --serialize-spirv %s | spirv-val --target-env spv1.6 -

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  // What a decoration or a non-semantic instruction names is declared first. A buffer's struct gets Block.
  // CHECK: spirv.GlobalVariable @count {{.*}}Block
  // CHECK: spirv.GlobalVariable @items {{.*}}counter_buffer = @count
  spirv.GlobalVariable @items bind(0, 0) {counter_buffer = @count} : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
  spirv.GlobalVariable @count bind(0, 1) : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
  // CHECK: spirv.GlobalVariable @several {{.*}}Block
  spirv.GlobalVariable @several bind(0, 2) : !spirv.ptr<!spirv.array<2 x !spirv.struct<(si32 [0])>>, StorageBuffer>
  // CHECK: spirv.GlobalExtInst @second
  // CHECK: spirv.GlobalExtInst @first
  spirv.GlobalExtInst @first = "NonSemantic.Notes" 1(@second) : !spirv.void
  spirv.GlobalExtInst @second = "NonSemantic.Notes" 2() : !spirv.void

  // CHECK: spirv.func @block_order
  // CHECK: spirv.IAdd
  // CHECK: spirv.IMul
  spirv.func @block_order(%n: i32) -> i32 "None" {
    spirv.Branch ^early
  ^late:
    %y = spirv.IMul %x, %x : i32
    spirv.ReturnValue %y : i32
  ^early:
    %x = spirv.IAdd %n, %n : i32
    spirv.Branch ^late
  }

  // CHECK: spirv.func @busy_header
  // CHECK: %[[V:.*]] = spirv.Variable :
  // CHECK: spirv.LoopMerge
  // CHECK-NEXT: spirv.Branch
  // CHECK: spirv.SelectionMerge
  // CHECK: spirv.Store "Function" %[[V]]
  spirv.func @busy_header(%c: i1) "None" {
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.mlir.selection {
        spirv.BranchConditional %c, ^then, ^joined
      ^then:
        %one = spirv.Constant 1 : i32
        %v = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
        spirv.Branch ^joined
      ^joined:
        spirv.mlir.merge
      }
      spirv.BranchConditional %c, ^continue, ^end
    ^continue:
      spirv.BranchConditional %c, ^header, ^header
    ^end:
      spirv.mlir.merge
    }
    spirv.Return
  }

  // CHECK: spirv.func @one_block_twice
  // CHECK: spirv.Switch %arg0 : i32, [
  // CHECK-NEXT: default: ^[[END:bb[0-9]+]](%arg0 : i32),
  // CHECK: spirv.Branch ^[[END]](%arg1 : i32)
  spirv.func @one_block_twice(%a: i32, %b: i32) -> i32 "None" {
    %r = spirv.mlir.selection -> i32 {
      spirv.Switch %a : i32, [default: ^end(%a : i32), 1: ^end(%b : i32)]
    ^end(%x: i32):
      spirv.mlir.merge %x : i32
    }
    spirv.ReturnValue %r : i32
  }

  // Debug information stands before the functions, wherever the text has it.
  spirv.GlobalExtInst @file = "NonSemantic.Shader.DebugInfo.100" DebugSource("tint.frag") : !spirv.void
}
