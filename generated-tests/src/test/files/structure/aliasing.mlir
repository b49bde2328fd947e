// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

!address = !spirv.ptr<f32, PhysicalStorageBuffer>

// CHECK-LABEL: @decorated
// CHECK: spirv.Variable {restrict_pointer}
// CHECK: spirv.Variable {unspecified_aliasing}
spirv.func @decorated(
    %a: !address {spirv.decoration = #spirv.decoration<Aliased>},
    %b: !address {spirv.decorations = {restrict}},
    %c: !spirv.ptr<!address, Function> {spirv.decorations = {unspecified_aliasing}}) "None" {
  %0 = spirv.Variable {restrict_pointer} : !spirv.ptr<!address, Function>
  %1 = spirv.Variable {unspecified_aliasing} : !spirv.ptr<!address, Function>
  spirv.Return
}

// -----

// expected-error @+1 {{must be decorated either 'AliasedPointer' or 'RestrictPointer'}}
%0 = spirv.Variable : !spirv.ptr<!spirv.array<2 x !spirv.ptr<i8, PhysicalStorageBuffer>>, Function>

// -----

// expected-error @+1 {{must have exactly one aliasing decoration}}
spirv.GlobalVariable @g {restrict_pointer, aliased_pointer} : !spirv.ptr<!spirv.ptr<i8, PhysicalStorageBuffer>, Workgroup>

// -----

// expected-error @+1 {{parameter #1 leads to PhysicalStorageBuffer memory, so it must be decorated either 'Aliased' or 'Restrict'}}
spirv.func @f(%n: i32, %p: !spirv.ptr<i8, PhysicalStorageBuffer>) "None" {
  spirv.Return
}
