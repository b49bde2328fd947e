// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data : !spirv.ptr<f32, CallableDataKHR>
  // CHECK-LABEL: @whole_variable
  spirv.func @whole_variable(%index: i32) "None" {
    %data = spirv.mlir.addressof @data : !spirv.ptr<f32, CallableDataKHR>
    // CHECK: spirv.KHR.ExecuteCallable %arg0, %data_addr
    spirv.KHR.ExecuteCallable %index, %data : i32, !spirv.ptr<f32, CallableDataKHR>
    spirv.Return
  }
}

// -----

spirv.func @part_of_variable(%index: i32, %all: !spirv.ptr<vector<2xf32>, CallableDataKHR>) "None" {
  %part = spirv.AccessChain %all[%index] : !spirv.ptr<vector<2xf32>, CallableDataKHR>, i32 -> !spirv.ptr<f32, CallableDataKHR>
  // expected-error @+1 {{needs a whole CallableDataKHR variable}}
  spirv.KHR.ExecuteCallable %index, %part : i32, !spirv.ptr<f32, CallableDataKHR>
  spirv.Return
}

// -----

spirv.func @computed_intersection(%query: !spirv.ptr<!spirv.ray_query, Function>, %which: i32) "None" {
  // expected-error @+1 {{operand 'intersection' must be a constant}}
  %0 = spirv.KHR.RayQueryGetIntersectionT %query, %which : !spirv.ptr<!spirv.ray_query, Function>, i32
  spirv.Return
}

// -----

spirv.func @two_corners(%hit: !spirv.ptr<!spirv.ext.hit_object, Function>) "None" {
  // expected-error @+1 {{an array of 3 vectors}}
  %0 = spirv.EXT.HitObjectGetIntersectionTriangleVertexPositions %hit : !spirv.ptr<!spirv.ext.hit_object, Function> -> !spirv.array<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @hint_alone(%hit: !spirv.ptr<!spirv.nv.hit_object, Function>, %hint: i32) "None" {
  // expected-error @+1 {{needs both 'hint' and 'bits', or neither}}
  spirv.NV.ReorderThreadWithHitObject %hit hint(%hint : i32) : !spirv.ptr<!spirv.nv.hit_object, Function>
  spirv.Return
}
