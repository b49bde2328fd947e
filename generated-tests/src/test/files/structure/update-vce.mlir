// RUN: opforge opt --split-input-file --verify-diagnostics --spirv-update-vce %s | FileCheck %s

// Without a target, an extension is preferred to a later version.
// CHECK: @lowest Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], [SPV_KHR_storage_buffer_storage_class]>
spirv.module @lowest Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Float64], [SPV_KHR_multiview]> {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
}

// -----

// CHECK: @within_target Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []>
spirv.module @within_target Logical GLSL450
    attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
}

// -----

// CHECK: @only_stored Logical GLSL450 requires #spirv.vce<v1.0, [Shader, StoragePushConstant16, Linkage], [SPV_KHR_16bit_storage]>
spirv.module @only_stored Logical GLSL450 {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<(f16 [0]), Block>, PushConstant>
  spirv.func @f() -> f32 "None" {
    %g = spirv.mlir.addressof @g : !spirv.ptr<!spirv.struct<(f16 [0]), Block>, PushConstant>
    %zero = spirv.Constant 0 : i32
    %p = spirv.AccessChain %g[%zero] : !spirv.ptr<!spirv.struct<(f16 [0]), Block>, PushConstant>, i32 -> !spirv.ptr<f16, PushConstant>
    %half = spirv.Load "PushConstant" %p : f16
    %full = spirv.FConvert %half : f16 to f32
    spirv.ReturnValue %full : f32
  }
}

// -----

// Position, ClipDistance and CullDistance, of which only the second is selected.
!vertex = !spirv.struct<(vector<4xf32> [BuiltIn=0], !spirv.array<1 x f32> [BuiltIn=3], !spirv.array<1 x f32> [BuiltIn=4]), Block>

// CHECK: @built_ins Logical GLSL450 requires #spirv.vce<v1.0, [TransformFeedback, ClipDistance], []>
// CHECK: spirv.EntryPoint "Vertex" @main, @out
spirv.module @built_ins Logical GLSL450 {
  spirv.GlobalVariable @out : !spirv.ptr<!vertex, Output>
  spirv.EntryPoint "Vertex" @main
  spirv.ExecutionMode @main "Xfb"
  spirv.func @main() "None" {
    %out = spirv.mlir.addressof @out : !spirv.ptr<!vertex, Output>
    %one = spirv.Constant 1 : i32
    %clip = spirv.AccessChain %out[%one] : !spirv.ptr<!vertex, Output>, i32 -> !spirv.ptr<!spirv.array<1 x f32>, Output>
    spirv.Return
  }
}

// -----

// From version 1.4 on, an interface lists every variable.
// CHECK: @uses Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Int64Atomics], []>
// CHECK: spirv.EntryPoint "GLCompute" @main, @counter
spirv.module @uses Logical GLSL450 {
  spirv.GlobalVariable @counter : !spirv.ptr<i64, Workgroup>
  spirv.func @count() "None" {
    %p = spirv.mlir.addressof @counter : !spirv.ptr<i64, Workgroup>
    %old = spirv.AtomicIIncrement <Workgroup> <None> %p : !spirv.ptr<i64, Workgroup>
    %pair = spirv.Undef : vector<2xf32>
    %true = spirv.Constant true
    %chosen = spirv.Select %true, %pair, %pair : i1, vector<2xf32>
    spirv.Return
  }
  spirv.func @main() "None" {
    spirv.FunctionCall @count() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    // expected-error @+1 {{uses the type 'f64', which needs the capability Float64; the target environment lacks that}}
    spirv.GlobalVariable @g : !spirv.ptr<f64, Private>
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{uses the Decoration BufferBlock, which needs a version up to v1.3, but other ops need v1.4}}
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<(i32 [0]), BufferBlock>, Uniform>
  spirv.func @f(%s: !spirv.struct<A, (i32)>) "None" {
    %t = spirv.CopyLogical %s : !spirv.struct<A, (i32)> to !spirv.struct<B, (i32)>
    spirv.Return
  }
}
