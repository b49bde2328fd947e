// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

spirv.module Logical GLSL450 {
  spirv.func @kernel(!spirv.ptr<i8, Generic>, !spirv.ptr<f32, Workgroup>) "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "kernel", linkage_type = <Import>>}
  // CHECK-LABEL: @query
  spirv.func @query(%p: !spirv.ptr<i8, Generic>, %n: i32) "None" {
    // CHECK: spirv.GetKernelWorkGroupSize @kernel, %arg0, %arg1, %arg1
    %0 = spirv.GetKernelWorkGroupSize @kernel, %p, %n, %n : !spirv.ptr<i8, Generic>, i32, i32 -> i32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL {
  spirv.func @no_kernel(%p: !spirv.ptr<i8, Generic>, %n: i32) "None" {
    // expected-error @+1 {{then only Workgroup pointers}}
    %0 = spirv.GetKernelWorkGroupSize @no_kernel, %p, %n, %n : !spirv.ptr<i8, Generic>, i32, i32 -> i32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL {
  spirv.func @local_sizes(%p: !spirv.ptr<i8, Generic>, %buffer: !spirv.ptr<f32, Workgroup>) "None" {
    %queue = spirv.GetDefaultQueue
    %n = spirv.Constant 1 : i32
    %range = spirv.BuildNDRange %n, %n, %n : i32 -> !spirv.struct<(i32, !spirv.array<3 x i32>, !spirv.array<3 x i32>, !spirv.array<3 x i32>)>
    %e = spirv.Undef : !spirv.untyped_ptr<Generic>
    // expected-error @+1 {{one local size per Workgroup parameter of '@local_sizes': 1, not 0}}
    %0 = spirv.EnqueueKernel %queue, %n, %range, %n, %e, %e, @local_sizes, %p, %n, %n : i32, !spirv.struct<(i32, !spirv.array<3 x i32>, !spirv.array<3 x i32>, !spirv.array<3 x i32>)>, i32, !spirv.untyped_ptr<Generic>, !spirv.untyped_ptr<Generic>, !spirv.ptr<i8, Generic>, i32, i32 -> i32
    spirv.Return
  }
}

// -----

spirv.func @four_dimensions(%n: !spirv.array<4 x i32>) "None" {
  // expected-error @+1 {{an array of 2 or 3}}
  %0 = spirv.BuildNDRange %n, %n, %n : !spirv.array<4 x i32> -> !spirv.struct<(i32, !spirv.array<3 x i32>, !spirv.array<3 x i32>, !spirv.array<3 x i32>)>
  spirv.Return
}
