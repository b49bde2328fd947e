// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: opforge opt --split-input-file --verify-diagnostics %s | opforge opt --split-input-file | FileCheck %s

// CHECK-LABEL: @long_forms
// CHECK-NEXT: spirv.Load %arg0 ["Aligned|MakePointerVisible|NonPrivatePointer", 4, %arg2 : i32] : !spirv.ptr<f32, Workgroup, stride=4>, f32
// CHECK-NEXT: spirv.Store %arg1, %0 {note} : !spirv.untyped_ptr<Workgroup>, f32
// CHECK-NEXT: spirv.CopyMemory %arg0, %arg1 ["MakePointerAvailable", %arg2 : i32], ["Aligned", 8] : !spirv.ptr<f32, Workgroup, stride=4>, !spirv.untyped_ptr<Workgroup>
// CHECK: spirv.Variable init(%cst_f32) {data_type = f32} : !spirv.untyped_ptr<Function>
spirv.func @long_forms(%p: !spirv.ptr<f32, Workgroup, stride=4>, %u: !spirv.untyped_ptr<Workgroup>, %scope: i32) "None" {
  %x = spirv.Load %p ["Aligned|MakePointerVisible|NonPrivatePointer", 4, %scope : i32] : !spirv.ptr<f32, Workgroup, stride=4>, f32
  spirv.Store %u, %x {note} : !spirv.untyped_ptr<Workgroup>, f32
  spirv.CopyMemory %p, %u ["MakePointerAvailable", %scope : i32], ["Aligned", 8] : !spirv.ptr<f32, Workgroup, stride=4>, !spirv.untyped_ptr<Workgroup>
  %one = spirv.Constant 1.0 : f32
  %v = spirv.Variable init(%one) {data_type = f32} : !spirv.untyped_ptr<Function>
  spirv.Return
}

// -----

// The short form repeats a single list, so two equal lists need the long one.
// CHECK-LABEL: @copies
// CHECK-NEXT: spirv.CopyMemory "Function" %arg0, "Function" %arg0 ["Volatile"], ["Volatile"] : f32
// CHECK-NEXT: spirv.CopyMemory %arg0, %arg0 ["Volatile"], ["Volatile"] : !spirv.ptr<f32, Function>, !spirv.ptr<f32, Function>
spirv.func @copies(%p: !spirv.ptr<f32, Function>) "None" {
  spirv.CopyMemory "Function" %p, "Function" %p ["Volatile"] : f32
  spirv.CopyMemory %p, %p ["Volatile"], ["Volatile"] : !spirv.ptr<f32, Function>, !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{has the alignment 12, which is no power of two}}
  %x = spirv.Load "Function" %p ["Aligned", 12] : f32
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<f32, Function>, %x: f32) "None" {
  // expected-error @+1 {{scope must be a 32-bit integer}}
  spirv.Store "Function" %p, %x ["MakePointerAvailable", %x : f32] : f32
  spirv.Return
}

// -----

spirv.func @f(%u: !spirv.untyped_ptr<Workgroup>) "None" {
  // expected-error @+1 {{cannot tell from its pointers how much to copy}}
  spirv.CopyMemory %u, %u : !spirv.untyped_ptr<Workgroup>, !spirv.untyped_ptr<Workgroup>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 0 : i32
  spirv.func @f(%p: !spirv.ptr<!spirv.struct<(f32)>, Function>) "None" {
    %n = spirv.mlir.referenceof @n : i32
    // expected-error @+1 {{needs a constant to select a member}}
    %q = spirv.AccessChain %p[%n] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
    spirv.Return
  }
}

// -----

spirv.func @f(%p: !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<f32>)>, StorageBuffer>) "None" {
  // expected-error @+1 {{needs a struct whose member 0 is the last}}
  %n = spirv.ArrayLength %p[0] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<f32>)>, StorageBuffer> -> i32
  spirv.Return
}

// -----

spirv.func @store_to_input(%p: !spirv.ptr<f32, Input>, %x: f32) "None" {
  // expected-error @+1 {{cannot write to Input storage}}
  spirv.Store "Input" %p, %x : f32
  spirv.Return
}
