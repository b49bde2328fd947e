// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @generic_form_may_keep_the_type
// CHECK: "spirv.Bitcast"(%arg0) : (f32) -> f32
spirv.func @generic_form_may_keep_the_type(%a: f32) "None" {
  %0 = "spirv.Bitcast"(%a) : (f32) -> f32
  spirv.Return
}

// -----

spirv.func @short_form_must_change_the_type(%a: f32) "None" {
  // expected-error @+1 {{must change the type}}
  %0 = spirv.Bitcast %a : f32 to f32
  spirv.Return
}

// -----

// CHECK-LABEL: @address_in_two_words
// CHECK: vector<2xi32> to !spirv.ptr<f32, PhysicalStorageBuffer>
spirv.func @address_in_two_words(%a: vector<2xi32>) "None" {
  %0 = spirv.Bitcast %a : vector<2xi32> to !spirv.ptr<f32, PhysicalStorageBuffer>
  spirv.Return
}

// -----

spirv.func @address_in_shorts(%a: vector<4xi16>) "None" {
  // expected-error @+1 {{converts a pointer only to or from}}
  %0 = spirv.Bitcast %a : vector<4xi16> to !spirv.ptr<f32, PhysicalStorageBuffer>
  spirv.Return
}

// -----

spirv.func @bit_counts(%a: vector<3xf32>) "None" {
  // expected-error @+1 {{as many bits as the operand}}
  %0 = spirv.Bitcast %a : vector<3xf32> to i64
  spirv.Return
}

// -----

spirv.func @scalar_to_cooperative(%a: f32) "None" {
  // expected-error @+1 {{as many bits as the operand}}
  %0 = spirv.Bitcast %a : f32 to !spirv.coopmatrix<8x8xi32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

// CHECK-LABEL: @other_encoding
// CHECK: f16 to bf16
spirv.func @other_encoding(%a: f16) "None" {
  %0 = spirv.FConvert %a : f16 to bf16
  spirv.Return
}

// -----

spirv.func @only_the_sign(%a: i32) "None" {
  // expected-error @+1 {{another width}}
  %0 = spirv.SConvert %a : i32 to si32
  spirv.Return
}

// -----

// CHECK-LABEL: @accumulator_to_factor
// CHECK: to !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
spirv.func @accumulator_to_factor(%a: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
  %0 = spirv.FConvert %a : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc> to !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @cooperative_sizes(%a: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{as many components as}}
  %0 = spirv.FConvert %a : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc> to !spirv.coopmatrix<8x16xf16, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @wide_extract(%a: i32) "None" {
  // expected-error @+1 {{narrower components than the base}}
  %0 = spirv.EXT.BitcastExtract %a, %a : i32, i32 to f32
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @logical_address(%a: i64) "None" {
    // expected-error @+1 {{addressing model is Logical}}
    %0 = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
    spirv.Return
  }
}

// -----

spirv.module PhysicalStorageBuffer64 GLSL450 {
  spirv.func @address_of_workgroup_memory(%a: !spirv.ptr<f32, Workgroup>) "None" {
    // expected-error @+1 {{PhysicalStorageBuffer storage}}
    %0 = spirv.ConvertPtrToU %a : !spirv.ptr<f32, Workgroup> to i64
    spirv.Return
  }
}

// -----

spirv.func @generic_cast_changes_pointee(%a: !spirv.ptr<f32, Generic>) "None" {
  // expected-error @+1 {{the same pointee}}
  %0 = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Generic> to !spirv.ptr<i32, Function>
  spirv.Return
}

// -----

// CHECK-LABEL: @vector_of_addresses
// CHECK: spirv.CompositeExtract %0[1 : i32] : vector<2x!spirv.ptr<f32, CrossWorkgroup>>
spirv.func @vector_of_addresses(%a: vector<2xi64>) "None" {
  %0 = spirv.ConvertUToPtr %a : vector<2xi64> to vector<2x!spirv.ptr<f32, CrossWorkgroup>>
  %1 = spirv.CompositeExtract %0[1 : i32] : vector<2x!spirv.ptr<f32, CrossWorkgroup>>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @logical_pointer_bits(%a: !spirv.ptr<f32, Function>) "None" {
    // expected-error @+1 {{needs physical pointers}}
    %0 = spirv.Bitcast %a : !spirv.ptr<f32, Function> to i32
    spirv.Return
  }
}
