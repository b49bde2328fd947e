// RUN: opforge opt --split-input-file --verify-diagnostics --spirv-lower-abi-attrs %s | FileCheck %s

spirv.module Logical GLSL450 {
  // CHECK: spirv.GlobalVariable @main_arg_0 bind(1, 2) : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>
  // CHECK: spirv.GlobalVariable @main_arg_1 : !spirv.ptr<!spirv.struct<(i32 [0])>, PushConstant>
  // CHECK: spirv.func @main() "None" {
  // CHECK: %[[X:.*]] = spirv.Load "Uniform"
  // CHECK: spirv.FNegate %[[X]]
  spirv.func @main(
      %x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>},
      %n: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), PushConstant>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 2]>} {
    %y = spirv.FNegate %x : f32
    spirv.Return
  }
  // CHECK: spirv.EntryPoint "GLCompute" @main
  // CHECK: spirv.ExecutionMode @main "LocalSize", 8, 4, 2
}

// -----
spirv.module Physical64 OpenCL {
  // CHECK: spirv.func @main(%arg0: f32) "None" {
  spirv.func @main(%x: f32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 16>} {
    spirv.Return
  }
  // CHECK: spirv.EntryPoint "Kernel" @main
  // CHECK-NEXT: spirv.ExecutionMode @main "SubgroupSize", 16
}

// -----
spirv.module Logical GLSL450 {
  // expected-error @+1 {{argument 0 has no spirv.interface_var_abi}}
  spirv.func @main(%x: f32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    spirv.Return
  }
}
