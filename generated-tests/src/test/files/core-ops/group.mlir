// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @untyped_atomic
// CHECK: (!spirv.untyped_ptr<StorageBuffer>, i32) -> i32
spirv.func @untyped_atomic(%a: !spirv.untyped_ptr<StorageBuffer>, %b: i32) "None" {
  %0 = "spirv.AtomicIAdd"(%a, %b) <{memory_scope = #spirv.scope<Device>, semantics = #spirv.memory_semantics<None>}> : (!spirv.untyped_ptr<StorageBuffer>, i32) -> i32
  spirv.Return
}

// -----

// CHECK-LABEL: @computed_scope
// CHECK: spirv.AtomicLoad (%arg1 : i32) <None> %arg0
spirv.func @computed_scope(%a: !spirv.ptr<i32, Workgroup>, %b: i32) "None" {
  %0 = spirv.AtomicLoad (%b : i32) <None> %a : !spirv.ptr<i32, Workgroup>
  spirv.Return
}

// -----

spirv.func @private_atomic(%a: !spirv.ptr<i32, Private>) "None" {
  // expected-error @+1 {{storage that allows atomics}}
  %0 = spirv.AtomicLoad <Device> <None> %a : !spirv.ptr<i32, Private>
  spirv.Return
}

// -----

spirv.func @second_semantics(%a: !spirv.ptr<i32, Workgroup>, %b: i32) "None" {
  // expected-error @+1 {{only one of Acquire, Release}}
  %0 = spirv.AtomicCompareExchange <Device> <None> <Acquire|Release> %a, %b, %b : !spirv.ptr<i32, Workgroup>
  spirv.Return
}

// -----

spirv.func @copy_within_workgroup(%a: !spirv.ptr<i32, Workgroup>, %b: i32, %c: !spirv.event) "None" {
  // expected-error @+1 {{between Workgroup and CrossWorkgroup}}
  %0 = spirv.GroupAsyncCopy <Workgroup> %a, %a, %b, %b, %c : !spirv.ptr<i32, Workgroup>, !spirv.ptr<i32, Workgroup>, i32
  spirv.Return
}

// -----

// CHECK-LABEL: @partitioned
// CHECK: <PartitionedReduceNV> %arg0 cluster_size(%arg1)
spirv.func @partitioned(%a: f32, %b: vector<4xi32>) "None" {
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <PartitionedReduceNV> %a cluster_size(%b) : f32, vector<4xi32> -> f32
  spirv.Return
}

// -----

spirv.func @partition_without_ballot(%a: f32) "None" {
  // expected-error @+1 {{needs a ballot}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <PartitionedReduceNV> %a : f32 -> f32
  spirv.Return
}

// -----

spirv.func @cluster_of_three(%a: f32) "None" {
  %n = spirv.Constant 3 : i32
  // expected-error @+1 {{a power of two, but has 3}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %a cluster_size(%n) : f32, i32 -> f32
  spirv.Return
}

// -----

// CHECK-LABEL: @computed_id
// CHECK: spirv.GroupNonUniformBroadcast <Subgroup> %arg0, %arg1
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, GroupNonUniformBallot], []> {
  spirv.func @computed_id(%a: f32, %b: i32) "None" {
    %0 = spirv.GroupNonUniformBroadcast <Subgroup> %a, %b : f32, i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, GroupNonUniformBallot], []> {
  spirv.func @computed_id_too_early(%a: f32, %b: i32) "None" {
    // expected-error @+1 {{needs a constant id before SPIR-V 1.5}}
    %0 = spirv.GroupNonUniformBroadcast <Subgroup> %a, %b : f32, i32
    spirv.Return
  }
}

// -----

spirv.func @fourth_direction(%a: f32) "None" {
  %n = spirv.Constant 3 : i32
  // expected-error @+1 {{direction of 0, 1 or 2}}
  %0 = spirv.GroupNonUniformQuadSwap <Subgroup> %a %n : f32, i32
  spirv.Return
}

// -----

spirv.func @computed_stream(%a: i32) "None" {
  // expected-error @+1 {{operand 'stream' must be a constant}}
  spirv.EmitStreamVertex %a : i32
  spirv.Return
}
