// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @outputs
spirv.func @outputs(%x: vector<2xf64>, %e: !spirv.ptr<vector<2xi32>, Function>, %any: !spirv.untyped_ptr<Generic>) "None" {
  // CHECK: spirv.CL.frexp %arg0, %arg1 : vector<2xf64>, !spirv.ptr<vector<2xi32>, Function>
  %0 = spirv.CL.frexp %x, %e : vector<2xf64>, !spirv.ptr<vector<2xi32>, Function>
  // CHECK: spirv.CL.sincos %arg0, %arg2 : vector<2xf64>, !spirv.untyped_ptr<Generic>
  %1 = spirv.CL.sincos %x, %any : vector<2xf64>, !spirv.untyped_ptr<Generic>
  spirv.Return
}

// -----

spirv.func @scalar_exponent(%x: vector<2xf64>, %e: !spirv.ptr<i32, Function>) "None" {
  // expected-error @+1 {{one 32-bit integer per component}}
  %0 = spirv.CL.frexp %x, %e : vector<2xf64>, !spirv.ptr<i32, Function>
  spirv.Return
}

// -----

spirv.func @integer_output(%x: f32, %p: !spirv.ptr<i32, Function>) "None" {
  // expected-error @+1 {{a pointer to}}
  %0 = spirv.CL.fract %x, %p : f32, !spirv.ptr<i32, Function>
  spirv.Return
}

// -----

spirv.func @wrong_count(%i: i64, %p: !spirv.ptr<f32, CrossWorkgroup>) "None" {
  // expected-error @+1 {{loads 3 components}}
  %0 = spirv.CL.vloadn %i, %p, 3 : i64, !spirv.ptr<f32, CrossWorkgroup> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.module Physical32 OpenCL {
  spirv.func @wide_offset(%i: i64, %p: !spirv.ptr<f16, CrossWorkgroup>) "None" {
    // expected-error @+1 {{as wide as the module's 32-bit pointers}}
    %0 = spirv.CL.vload_half %i, %p : i64, !spirv.ptr<f16, CrossWorkgroup> -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical OpenCL {
  spirv.func @logical_store(%x: f32, %i: i32, %p: !spirv.ptr<f16, Workgroup>) "None" {
    // expected-error @+1 {{needs physical pointers}}
    %0 = spirv.CL.vstore_half %x, %i, %p : f32, i32, !spirv.ptr<f16, Workgroup>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL {
  spirv.func @narrow_prefetch(%p: !spirv.ptr<f32, CrossWorkgroup>, %n: i32) "None" {
    // expected-error @+1 {{operand 'num_elements' must be as wide}}
    %0 = spirv.CL.prefetch %p, %n : !spirv.ptr<f32, CrossWorkgroup>, i32
    spirv.Return
  }
}

// -----

spirv.func @upsample(%x: i8) "None" {
  // expected-error @+1 {{twice as wide}}
  %0 = spirv.CL.u_upsample %x, %x : i8 -> i32
  spirv.Return
}

// -----

spirv.func @shuffle(%x: vector<4xi32>, %mask: vector<2xi32>) "None" {
  // expected-error @+1 {{the same component type}}
  %0 = spirv.CL.shuffle %x, %mask : vector<4xi32>, vector<2xi32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @wide_format(%format: !spirv.ptr<i32, UniformConstant>) "None" {
  // expected-error @+1 {{a pointer to 8-bit integers}}
  %0 = spirv.CL.printf %format : !spirv.ptr<i32, UniformConstant> -> i32
  spirv.Return
}
