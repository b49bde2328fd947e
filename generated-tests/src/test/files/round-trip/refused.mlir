// Text that verifies, but would give an invalid binary.
// RUN: not opforge translate --serialize-spirv --split-input-file %s 2>&1 | FileCheck %s

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    // CHECK: error: {{.*}} needs a merge block in a shader
    spirv.BranchConditional %c, ^a, ^b
  ^a:
    spirv.Return
  ^b:
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    spirv.Branch ^a
  ^a:
    // CHECK: error: {{.*}} closes a loop that has no merge block
    spirv.Branch ^a
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    spirv.Branch ^header
  ^header:
    spirv.LoopMerge ^end, ^continue, "None"
    // CHECK: error: {{.*}} no block branches back to it
    spirv.Branch ^continue
  ^continue:
    spirv.Branch ^end
  ^end:
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    spirv.SelectionMerge ^end, "None"
    spirv.BranchConditional %c, ^outer, ^end
  ^outer:
    spirv.SelectionMerge ^rest, "None"
    spirv.BranchConditional %c, ^inner, ^rest
  ^inner:
    // CHECK: error: {{.*}} leaves its construct other than by
    spirv.Branch ^end
  ^rest:
    spirv.Branch ^end
  ^end:
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    spirv.SelectionMerge ^end, "None"
    // CHECK: error: {{.*}} falls through to one that is not listed right after it
    spirv.Switch %n : i32, [default: ^end, 1: ^one, 2: ^two]
  ^one:
    spirv.Branch ^end
  ^two:
    spirv.Branch ^one
  ^end:
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    // CHECK: error: {{.*}} cannot have the decoration Location
    %x = spirv.IAdd %n, %n {location = 1 : i32} : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %n: i32) "None" {
    spirv.Return
  }
  // CHECK: error: {{.*}} only a kernel has parameters
  spirv.EntryPoint "Vertex" @f
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    spirv.Return
  }
  // CHECK: error: {{.*}} needs the execution mode OriginUpperLeft
  spirv.EntryPoint "Fragment" @f
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    spirv.Return
  }
  // CHECK: error: {{.*}} which is no entry point
  spirv.ExecutionMode @f "LocalSize", 1, 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    spirv.FunctionCall @f() : () -> ()
    spirv.Return
  }
  // CHECK: error: {{.*}} names a function that is also called
  spirv.EntryPoint "Vertex" @f
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Private>
  spirv.func @f() "None" {
    spirv.Return
  }
  // CHECK: error: {{.*}} lists @v twice
  spirv.EntryPoint "Vertex" @f, @v, @v
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Private>
  spirv.func @f() "None" {
    %p = spirv.mlir.addressof @v : !spirv.ptr<f32, Private>
    %x = spirv.Load "Private" %p : f32
    spirv.Return
  }
  // CHECK: error: {{.*}} does not list @v
  spirv.EntryPoint "Vertex" @f
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.SpecConstant @s = 1.0 : f32
  // CHECK: error: {{.*}} is imported, so it cannot have an initializer
  spirv.GlobalVariable @v initializer(@s) {linkage_attributes = #spirv.linkage_attributes<linkage_name = "v", linkage_type = <Import>>} : !spirv.ptr<f32, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  // CHECK: error: {{.*}} refers to @f before its definition
  spirv.GlobalExtInst @note = "NonSemantic.Notes" 1(@f) : !spirv.void
  spirv.func @f() "None" {
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  // CHECK: error: {{.*}} must follow the 'spirv.Source'
  spirv.SourceContinued "}"
}

// -----

spirv.module Physical32 OpenCL requires #spirv.vce<v1.4, [Kernel, Addresses, Linkage], []> {
  // CHECK: error: {{.*}} integers have no sign
  spirv.SpecConstant @s = 1 : si32
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.GlobalVariable @inner bind(0, 0) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
  // CHECK: error: {{.*}} has another buffer's struct inside
  spirv.GlobalVariable @outer bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.struct<(f32 [0])> [0])>, StorageBuffer>
}
