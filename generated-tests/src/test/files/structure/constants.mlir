// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: opforge opt --split-input-file --verify-diagnostics --mlir-print-op-generic %s | opforge opt --split-input-file | FileCheck %s

// CHECK-LABEL: @composites
// CHECK-NEXT: %cst_i32 = spirv.Constant null : i32
// CHECK-NEXT: spirv.Constant [#spirv.undef : f32, #spirv.null : f32] : vector<2xf32>
// CHECK-NEXT: spirv.Constant [true, [@n, 2 : i32]] : !spirv.struct<(i1, !spirv.array<2 x i32>)>
// CHECK-NEXT: spirv.Constant [1.000000e+00 : f16] : !spirv.coopmatrix<@n x 8 x f16, Subgroup, MatrixA>
// CHECK-NEXT: spirv.Constant #spirv.sampler<Repeat, true, Linear> : !spirv.sampler
// CHECK-NEXT: %limit = spirv.Constant 7 : i32 {debug_name = "limit", relaxed_precision}
spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 8 : i32
  spirv.func @composites() "None" {
    %0 = spirv.Constant null : i32
    %1 = spirv.Constant [#spirv.undef : f32, #spirv.null : f32] : vector<2xf32>
    %2 = spirv.Constant [true, [@n, 2 : i32]] : !spirv.struct<(i1, !spirv.array<2 x i32>)>
    %3 = spirv.Constant [1.0 : f16] : !spirv.coopmatrix<@n x 8 x f16, Subgroup, MatrixA>
    %4 = spirv.Constant #spirv.sampler<Repeat, true, Linear> : !spirv.sampler
    %5 = spirv.Constant 7 : i32 {debug_name = "limit", relaxed_precision}
    spirv.Return
  }
}

// -----

// expected-error @+1 {{needs 3 parts for '!spirv.array<3 x i32>', not 2}}
%0 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<3 x i32>

// -----

// expected-error @+1 {{not the elements of 'tensor<5xi32>'}}
%0 = spirv.Constant dense<1> : tensor<5xi32> : !spirv.array<2 x !spirv.array<2 x i32>>

// -----

// expected-error @+1 {{needs a value of '!spirv.sampler'}}
%0 = spirv.Constant null : !spirv.sampler

// -----

// expected-error @+1 {{refers to @absent, which is no module-level value}}
%0 = spirv.Constant [@absent] : !spirv.array<1 x i32>

// -----

// expected-error @+1 {{must be a composite whose parts have one type}}
%0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.struct<(i32, f32)>

// -----

// expected-error @+1 {{attribute 'spec_id' must be an unsigned 32-bit number}}
spirv.SpecConstant @n spec_id(-1) = 8 : i32

// -----

// CHECK: spirv.SpecConstantOperation wraps "spirv.FNegate"
spirv.module Physical64 OpenCL requires #spirv.vce<v1.1, [Addresses, Kernel], []> {
  spirv.func @f() "None" {
    %x = spirv.Constant 1.0 : f32
    %y = spirv.SpecConstantOperation wraps "spirv.FNegate"(%x) : (f32) -> f32
    spirv.Return
  }
}

// -----

spirv.func @f() "None" {
  %x = spirv.Constant 1.0 : f32
  // expected-error @+1 {{only in a module with the Kernel capability}}
  %y = spirv.SpecConstantOperation wraps "spirv.FNegate"(%x) : (f32) -> f32
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  // expected-error @+1 {{can wrap only an op whose operands are constants}}
  %y = spirv.SpecConstantOperation wraps "spirv.SNegate"(%x) : (i32) -> i32
  spirv.Return
}

// -----

// expected-error @+1 {{needs one value for all components}}
%0 = spirv.Constant dense<[[1, 2]]> : !spirv.coopmatrix<1x2xi32, Subgroup, MatrixA>
