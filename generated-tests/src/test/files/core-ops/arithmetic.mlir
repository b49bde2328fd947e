// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @mixed_signs
// CHECK: "spirv.IAdd"(%arg0, %arg1) : (si32, i32) -> i32
spirv.func @mixed_signs(%a: si32, %b: i32) "None" {
  %0 = "spirv.IAdd"(%a, %b) : (si32, i32) -> i32
  spirv.Return
}

// -----

// CHECK-LABEL: @mixed_sign_comparison
// CHECK: "spirv.SLessThan"(%arg0, %arg1) : (vector<2xsi32>, vector<2xi32>) -> vector<2xi1>
spirv.func @mixed_sign_comparison(%a: vector<2xsi32>, %b: vector<2xi32>) "None" {
  %0 = "spirv.SLessThan"(%a, %b) : (vector<2xsi32>, vector<2xi32>) -> vector<2xi1>
  spirv.Return
}

// -----

// CHECK-LABEL: @narrow_bit_count
// CHECK: "spirv.BitCount"(%arg0) : (i64) -> i32
spirv.func @narrow_bit_count(%a: i64) "None" {
  %0 = "spirv.BitCount"(%a) : (i64) -> i32
  spirv.Return
}

// -----

// CHECK-LABEL: @vector_of_any_length
// CHECK: spirv.FAdd %arg0, %arg0 : !spirv.ext.vector_id<40 x f16>
spirv.func @vector_of_any_length(%a: !spirv.ext.vector_id<40 x f16>) "None" {
  %0 = spirv.FAdd %a, %a : !spirv.ext.vector_id<40 x f16>
  spirv.Return
}

// -----

spirv.func @signed_udiv(%a: si32) "None" {
  // expected-error @+1 {{must be an unsigned integer}}
  %0 = spirv.UDiv %a, %a : si32
  spirv.Return
}

// -----

spirv.func @float_of_the_same_width(%a: f32, %b: i32) "None" {
  // expected-error @+1 {{operand 'operand1' must have the type, signedness aside}}
  %0 = "spirv.IAdd"(%a, %b) : (f32, i32) -> i32
  spirv.Return
}

// -----

spirv.func @bf16_sum(%a: bf16) "None" {
  // expected-error @+1 {{but is 'bf16'}}
  %0 = spirv.FAdd %a, %a : bf16
  spirv.Return
}

// -----

spirv.func @cooperative_remainder(%a: !spirv.coopmatrix<8x8xi32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{must be an integer scalar or vector}}
  %0 = spirv.SRem %a, %a : !spirv.coopmatrix<8x8xi32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @signed_carry(%a: si32) "None" {
  // expected-error @+1 {{a struct of two unsigned integer}}
  %0 = spirv.IAddCarry %a, %a : !spirv.struct<(si32, si32)>
  spirv.Return
}

// -----

spirv.func @vector_condition(%a: vector<2xi1>, %b: !spirv.array<2 x f32>) "None" {
  // expected-error @+1 {{as many components as the condition}}
  %0 = spirv.Select %a, %b, %b : vector<2xi1>, !spirv.array<2 x f32>
  spirv.Return
}

// -----

// CHECK-LABEL: @narrow_dot
// CHECK: spirv.SDot %arg0, %arg0 : vector<4xi8> -> i8
spirv.func @narrow_dot(%a: vector<4xi8>) "None" {
  %0 = spirv.SDot %a, %a : vector<4xi8> -> i8
  spirv.Return
}

// -----

spirv.func @dot_without_format(%a: i32) "None" {
  // expected-error @+1 {{needs a format for scalar factors}}
  %0 = spirv.SDot %a, %a : i32 -> i32
  spirv.Return
}

// -----

spirv.func @dot_with_format(%a: vector<4xi8>) "None" {
  // expected-error @+1 {{takes no format for vectors}}
  %0 = spirv.SDot %a, %a, <PackedVectorFormat4x8Bit> : vector<4xi8> -> i32
  spirv.Return
}

// -----

spirv.func @dot_too_narrow(%a: vector<2xi16>) "None" {
  // expected-error @+1 {{at least 16 bits wide}}
  %0 = spirv.SDot %a, %a : vector<2xi16> -> i8
  spirv.Return
}

// -----

spirv.func @signed_udot(%a: vector<4xsi8>) "None" {
  // expected-error @+1 {{operand 'vector1' must be an unsigned integer vector}}
  %0 = spirv.UDot %a, %a : vector<4xsi8> -> i32
  spirv.Return
}

// -----

spirv.func @signed_second_factor(%a: vector<4xsi8>) "None" {
  // expected-error @+1 {{operand 'vector2' must be an unsigned integer vector}}
  %0 = spirv.SUDot %a, %a : vector<4xsi8> -> i32
  spirv.Return
}

// -----

// CHECK-LABEL: @outer_product
// CHECK: -> !spirv.matrix<2 x vector<3xf32>>
spirv.func @outer_product(%a: vector<3xf32>, %b: vector<2xf32>) "None" {
  %0 = spirv.OuterProduct %a, %b : vector<3xf32>, vector<2xf32> -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @transposed_outer_product(%a: vector<3xf32>, %b: vector<2xf32>) "None" {
  // expected-error @+1 {{the type of a column}}
  %0 = spirv.OuterProduct %a, %b : vector<3xf32>, vector<2xf32> -> !spirv.matrix<3 x vector<2xf32>>
  spirv.Return
}

// -----

spirv.func @inner_sizes(%a: !spirv.matrix<2 x vector<3xf32>>) "None" {
  // expected-error @+1 {{like a row of the left one}}
  %0 = spirv.MatrixTimesMatrix %a, %a : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @product_shape(%a: !spirv.matrix<2 x vector<3xf32>>, %b: !spirv.matrix<3 x vector<2xf32>>) "None" {
  // expected-error @+1 {{result must be '!spirv.matrix<3 x vector<3xf32>>'}}
  %0 = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @oblong_determinant(%a: !spirv.matrix<2 x vector<3xf32>>) "None" {
  // expected-error @+1 {{a square matrix}}
  %0 = spirv.GL.Determinant %a : !spirv.matrix<2 x vector<3xf32>> -> f32
  spirv.Return
}

// -----

spirv.func @float_exponent(%a: f32, %b: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{one 32-bit integer per component}}
  %0 = spirv.GL.Frexp %a : f32, %b : !spirv.ptr<f32, Function> -> f32
  spirv.Return
}

// -----

spirv.func @whole_part_type(%a: f32, %b: !spirv.ptr<f64, Function>) "None" {
  // expected-error @+1 {{the type pointed to}}
  %0 = spirv.GL.Modf %a : f32, %b : !spirv.ptr<f64, Function> -> f32
  spirv.Return
}

// -----

spirv.func @interpolated_output(%a: !spirv.ptr<f32, Output>) "None" {
  // expected-error @+1 {{a pointer to Input storage}}
  %0 = spirv.GL.InterpolateAtCentroid %a : !spirv.ptr<f32, Output> -> f32
  spirv.Return
}

// -----

spirv.func @scalar_is_no_specialized_vector(%a: !spirv.ext.vector_id<@n x i32>, %b: i32) "None" {
  // expected-error @+1 {{as many components as}}
  %0 = spirv.ShiftLeftLogical %a, %b : !spirv.ext.vector_id<@n x i32>, i32
  spirv.Return
}
