// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @operands_in_bit_order
// CHECK: spirv.ImageSampleExplicitLod %arg0, %arg1 ["Grad|Offset|MinLod"]
spirv.func @operands_in_bit_order(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: vector<2xf32>, %d: vector<2xf32>, %e: vector<2xi32>, %f: f32) "None" {
  %0 = spirv.ImageSampleExplicitLod %a, %b ["Grad|Offset|MinLod"], %c, %d, %e, %f : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xi32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @operands_out_of_order(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: vector<2xf32>, %d: vector<2xf32>, %e: f32, %f: vector<2xi32>) "None" {
  // expected-error @+1 {{image operand Offset must be 2 32-bit integers}}
  %0 = spirv.ImageSampleExplicitLod %a, %b ["Grad|Offset|MinLod"], %c, %d, %e, %f : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xf32>, vector<2xf32>, f32, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @lod_and_grad(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: f32, %d: vector<2xf32>, %e: vector<2xf32>) "None" {
  // expected-error @+1 {{exactly one of the image operands Lod and Grad}}
  %0 = spirv.ImageSampleExplicitLod %a, %b ["Lod|Grad"], %c, %d, %e : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @computed_const_offset(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: vector<2xi32>) "None" {
  // expected-error @+1 {{needs a constant for the image operand ConstOffset}}
  %0 = spirv.ImageSampleImplicitLod %a, %b ["ConstOffset"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

// CHECK-LABEL: @const_offset
// CHECK: spirv.ImageSampleImplicitLod %arg0, %arg1 ["ConstOffset"]
spirv.func @const_offset(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>) "None" {
  %k = spirv.Constant dense<1> : vector<2xi32>
  %0 = spirv.ImageSampleImplicitLod %a, %b ["ConstOffset"], %k : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @offset_in_cube(%a: !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<3xf32>, %c: vector<3xi32>) "None" {
  // expected-error @+1 {{cannot have the image operand Offset for}}
  %0 = spirv.ImageSampleImplicitLod %a, %b ["Offset"], %c : !spirv.sampled_image<!spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, vector<3xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @offsets_without_gather(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: !spirv.array<4 x vector<2xi32>>) "None" {
  // expected-error @+1 {{cannot have the image operand Offsets}}
  %0 = spirv.ImageSampleImplicitLod %a, %b ["Offsets"], %c : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, !spirv.array<4 x vector<2xi32>> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @three_offsets(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>, %c: i32, %d: !spirv.array<3 x vector<2xi32>>) "None" {
  // expected-error @+1 {{an array of four pairs}}
  %0 = spirv.ImageGather %a, %b, %c ["Offsets"], %d : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32, !spirv.array<3 x vector<2xi32>> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @no_layer(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>) "None" {
  // expected-error @+1 {{at least 3 floats}}
  %0 = spirv.ImageSampleImplicitLod %a, %b : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @no_divisor(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<2xf32>) "None" {
  // expected-error @+1 {{at least 3 floats}}
  %0 = spirv.ImageSampleProjImplicitLod %a, %b : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @projected_layers(%a: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, %b: vector<4xf32>) "None" {
  // expected-error @+1 {{cannot project onto an arrayed image}}
  %0 = spirv.ImageSampleProjImplicitLod %a, %b : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, vector<4xf32> -> vector<4xf32>
  spirv.Return
}

// -----

// CHECK-LABEL: @kernel_coordinates
// CHECK: spirv.ImageSampleExplicitLod %arg0, %arg1 ["Lod"]
spirv.module Physical64 OpenCL {
  spirv.func @kernel_coordinates(%a: !spirv.sampled_image<!spirv.image<!spirv.void, Dim2D, NoDepth, NonArrayed, SingleSampled, SamplerUnknown, Unknown>>, %b: vector<2xi32>, %c: f32) "None" {
    %0 = spirv.ImageSampleExplicitLod %a, %b ["Lod"], %c : !spirv.sampled_image<!spirv.image<!spirv.void, Dim2D, NoDepth, NonArrayed, SingleSampled, SamplerUnknown, Unknown>>, vector<2xi32>, f32 -> vector<4xi32>
    spirv.Return
  }
}

// -----

// CHECK-LABEL: @sparse
// CHECK: spirv.ImageSparseFetch %arg0, %arg1
spirv.func @sparse(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: vector<2xi32>) "None" {
  %0 = spirv.ImageSparseFetch %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  spirv.Return
}

// -----

spirv.func @sparse_without_code(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: vector<2xi32>) "None" {
  // expected-error @+1 {{a struct of a residency code and a texel}}
  %0 = spirv.ImageSparseFetch %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @code_without_sparse(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: vector<2xi32>) "None" {
  // expected-error @+1 {{a texel alone}}
  %0 = spirv.ImageFetch %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
  spirv.Return
}

// -----

// CHECK-LABEL: @one_sample
// CHECK: spirv.ImageFetch %arg0, %arg1 ["Sample"]
spirv.func @one_sample(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, %b: vector<2xi32>, %c: i32) "None" {
  %0 = spirv.ImageFetch %a, %b ["Sample"], %c : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @no_sample(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, %b: vector<2xi32>) "None" {
  // expected-error @+1 {{needs the image operand Sample}}
  %0 = spirv.ImageFetch %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @float_fetch_level(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: vector<2xi32>, %c: f32) "None" {
  // expected-error @+1 {{image operand Lod must be 1 32-bit integer}}
  %0 = spirv.ImageFetch %a, %b ["Lod"], %c : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

// CHECK-LABEL: @storage_cube_array
// CHECK: spirv.ImageRead %arg0, %arg1
spirv.func @storage_cube_array(%a: !spirv.image<f32, Cube, NoDepth, Arrayed, SingleSampled, NoSampler, Unknown>, %b: vector<3xi32>) "None" {
  %0 = spirv.ImageRead %a, %b : !spirv.image<f32, Cube, NoDepth, Arrayed, SingleSampled, NoSampler, Unknown>, vector<3xi32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @private_texel(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %b: vector<2xi32>, %c: i32) "None" {
  // expected-error @+1 {{needs the image operand NonPrivateTexel}}
  %0 = spirv.ImageRead %a, %b ["MakeTexelVisible"], %c : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @visible_write(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %b: vector<2xi32>, %c: vector<4xf32>, %d: i32) "None" {
  // expected-error @+1 {{cannot have the image operand MakeTexelVisible}}
  spirv.ImageWrite %a, %b, %c ["MakeTexelVisible|NonPrivateTexel"], %d : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, vector<4xf32>, i32
  spirv.Return
}

// -----

// CHECK-LABEL: @sampler_adds_depth
// CHECK: spirv.SampledImage %arg0, %arg1
spirv.func @sampler_adds_depth(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: !spirv.sampler) "None" {
  %0 = spirv.SampledImage %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler -> !spirv.sampled_image<!spirv.image<f32, Dim2D, IsDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
  spirv.Return
}

// -----

spirv.func @sampler_changes_dim(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: !spirv.sampler) "None" {
  // expected-error @+1 {{the type of the operand}}
  %0 = spirv.SampledImage %a, %b : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, !spirv.sampler -> !spirv.sampled_image<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
  spirv.Return
}

// -----

spirv.func @cube_size(%a: !spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %b: i32) "None" {
  // expected-error @+1 {{result must be 2 integers}}
  %0 = spirv.ImageQuerySizeLod %a, %b : !spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> vector<3xi32>
  spirv.Return
}

// -----

spirv.func @levels_of_a_buffer(%a: !spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) "None" {
  // expected-error @+1 {{dimensionality Buffer}}
  %0 = spirv.ImageQueryLevels %a : !spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
  spirv.Return
}

// -----

spirv.func @single_sample(%a: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) "None" {
  // expected-error @+1 {{two-dimensional and multisampled}}
  %0 = spirv.ImageQuerySamples %a : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
  spirv.Return
}
