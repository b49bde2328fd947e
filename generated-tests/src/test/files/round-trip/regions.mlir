// Which constructs are raised to regions when a binary is read.
// RUN: opforge translate --serialize-spirv %s | opforge translate --deserialize-spirv | FileCheck %s

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // A value that outlives its loop becomes a result. A selection with a break stays flat.
  // CHECK-LABEL: @search
  // CHECK: %[[FOUND:.*]] = spirv.mlir.loop -> i32
  // CHECK: spirv.SelectionMerge
  // CHECK: spirv.ReturnValue %[[FOUND]]
  spirv.func @search(%c: i1, %n: i32) -> i32 "None" {
    spirv.Branch ^header(%n : i32)
  ^header(%i: i32):
    spirv.LoopMerge ^end, ^continue, "None"
    spirv.Branch ^body
  ^body:
    %next = spirv.IAdd %i, %n : i32
    spirv.SelectionMerge ^rest, "None"
    spirv.BranchConditional %c, ^break, ^rest
  ^break:
    spirv.Branch ^end
  ^rest:
    spirv.Branch ^continue
  ^continue:
    spirv.Branch ^header(%next : i32)
  ^end:
    spirv.ReturnValue %next : i32
  }

  // CHECK-LABEL: @both_return
  // CHECK-NEXT: spirv.mlir.selection
  // CHECK: spirv.Unreachable
  spirv.func @both_return(%c: i1) "None" {
    spirv.SelectionMerge ^end, "None"
    spirv.BranchConditional %c, ^then, ^else
  ^then:
    spirv.Return
  ^else:
    spirv.Return
  ^end:
    spirv.Unreachable
  }

  // Behind a region, the dead merge block would be a path to ^end on which %x is not defined.
  // CHECK-LABEL: @dead_path
  // CHECK-NOT: spirv.mlir.selection
  // CHECK: spirv.ReturnValue
  spirv.func @dead_path(%c: i1, %n: i32) -> i32 "None" {
    spirv.SelectionMerge ^end, "None"
    spirv.BranchConditional %c, ^live, ^inner
  ^live:
    %x = spirv.IAdd %n, %n : i32
    spirv.Branch ^end
  ^inner:
    spirv.SelectionMerge ^dead, "None"
    spirv.Switch %n : i32, [default: ^stop]
  ^stop:
    spirv.Unreachable
  ^dead:
    spirv.Branch ^end
  ^end:
    spirv.ReturnValue %x : i32
  }
}
