// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// GenericPointer implies Addresses.
// CHECK: spirv.LifetimeStart %arg0, 16 : !spirv.ptr<!spirv.void, Function>
// CHECK: spirv.LifetimeStop %arg1, 16 {unchecked_size} : !spirv.ptr<i8, Function>
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, GenericPointer], []> {
  spirv.func @f(%bytes: !spirv.ptr<!spirv.void, Function>, %chars: !spirv.ptr<i8, Function>) "None" {
    spirv.LifetimeStart %bytes, 16 : !spirv.ptr<!spirv.void, Function>
    spirv.LifetimeStop %chars, 16 {unchecked_size} : !spirv.ptr<i8, Function>
    spirv.Return
  }
}

// -----

spirv.module Logical OpenCL requires #spirv.vce<v1.0, [Kernel], []> {
  spirv.func @f(%bytes: !spirv.ptr<!spirv.void, Function>) "None" {
    // expected-error @+1 {{size must be 0 in a module without the Addresses capability}}
    spirv.LifetimeStart %bytes, 16 : !spirv.ptr<!spirv.void, Function>
    spirv.Return
  }
}

// -----

spirv.func @f(%p: !spirv.ptr<i16, Function>) "None" {
  // expected-error @+1 {{size must be 0 for a pointer to a non-void type}}
  spirv.LifetimeStop %p, 2 : !spirv.ptr<i16, Function>
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<i16, Workgroup>) "None" {
  // expected-error @+1 {{pointer must have the Function storage class}}
  spirv.LifetimeStart %p, 0 : !spirv.ptr<i16, Workgroup>
  spirv.Return
}
