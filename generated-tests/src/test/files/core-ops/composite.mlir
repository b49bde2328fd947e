// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @attributes_survive
// CHECK: {relaxed_precision}
spirv.func @attributes_survive(%a: vector<2xf32>) "None" {
  %0 = spirv.CompositeExtract %a[1 : i32] {relaxed_precision} : vector<2xf32>
  spirv.Return
}

// -----

// CHECK-LABEL: @matrix_from_columns
// CHECK: -> !spirv.matrix<2 x vector<3xf32>>
spirv.func @matrix_from_columns(%a: vector<3xf32>) "None" {
  %0 = spirv.CompositeConstruct %a, %a : (vector<3xf32>, vector<3xf32>) -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @one_constituent(%a: vector<2xf32>) "None" {
  // expected-error @+1 {{at least two constituents}}
  %0 = spirv.CompositeConstruct %a : (vector<2xf32>) -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @too_many_components(%a: vector<2xf32>) "None" {
  // expected-error @+1 {{has 4 components in all}}
  %0 = spirv.CompositeConstruct %a, %a : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @member_type(%a: i32) "None" {
  // expected-error @+1 {{constituent #1 must be}}
  %0 = spirv.CompositeConstruct %a, %a : (i32, i32) -> !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @runtime_array(%a: i32) "None" {
  // expected-error @+1 {{cannot build a runtime array}}
  %0 = spirv.CompositeConstruct %a : (i32) -> !spirv.rtarray<i32>
  spirv.Return
}

// -----

spirv.func @replicate_into_mixed_struct(%a: i32) "None" {
  // expected-error @+1 {{operand 'value' must be}}
  %0 = spirv.EXT.CompositeConstructReplicate %a : i32 -> !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @past_the_end(%a: !spirv.struct<(i32, !spirv.array<2 x f32>)>) "None" {
  // expected-error @+1 {{has the index 2, but '!spirv.array<2 x f32>' has no such part}}
  %0 = spirv.CompositeExtract %a[1 : i32, 2 : i32] : !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @no_index(%a: !spirv.struct<(i32, !spirv.array<2 x f32>)>) "None" {
  // expected-error @+1 {{needs at least one index}}
  %0 = spirv.CompositeExtract %a[] : !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @inserted_type(%a: i32, %b: !spirv.struct<(i32, !spirv.array<2 x f32>)>) "None" {
  // expected-error @+1 {{the type of the indexed part}}
  %0 = spirv.CompositeInsert %a, %b[1 : i32, 0 : i32] : i32 into !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @negative_component(%a: vector<2xf32>) "None" {
  // expected-error @+1 {{chooses component -2}}
  %0 = spirv.VectorShuffle [-2 : i32, 0 : i32] %a, %a : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @shuffle_length(%a: vector<2xf32>) "None" {
  // expected-error @+1 {{chooses 2 components}}
  %0 = spirv.VectorShuffle [1 : i32, 0 : i32] %a, %a : vector<2xf32>, vector<2xf32> -> vector<3xf32>
  spirv.Return
}

// -----

// CHECK-LABEL: @drops_layout
// CHECK: to !spirv.struct<(i32, !spirv.array<2 x f32>)>
spirv.func @drops_layout(%a: !spirv.struct<(i32 [0], !spirv.array<2 x f32, stride=4> [4])>) "None" {
  %0 = spirv.CopyLogical %a : !spirv.struct<(i32 [0], !spirv.array<2 x f32, stride=4> [4])> to !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}

// -----

spirv.func @nested_length(%a: !spirv.struct<(i32 [0], !spirv.array<2 x f32, stride=4> [4])>) "None" {
  // expected-error @+1 {{the parts of the operand}}
  %0 = spirv.CopyLogical %a : !spirv.struct<(i32 [0], !spirv.array<2 x f32, stride=4> [4])> to !spirv.struct<(i32, !spirv.array<3 x f32>)>
  spirv.Return
}

// -----

spirv.func @same_type(%a: !spirv.struct<(i32, !spirv.array<2 x f32>)>) "None" {
  // expected-error @+1 {{must change the type}}
  %0 = spirv.CopyLogical %a : !spirv.struct<(i32, !spirv.array<2 x f32>)> to !spirv.struct<(i32, !spirv.array<2 x f32>)>
  spirv.Return
}
