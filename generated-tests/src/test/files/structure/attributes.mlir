// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: #spirv.vce<v1.6, [Shader], [SPV_KHR_multiview, "SPV_ACME_new", SPV_KHR_ray_query]>
module attributes {user.a = #spirv.vce<v1.6, [Shader], [SPV_KHR_multiview, "SPV_ACME_new", "SPV_KHR_ray_query"]>} {
}

// -----

// CHECK: user.a = #spirv.resource_limits<>, user.b = #spirv.image_operands<Bias|Offsets|ZeroExtend>
module attributes {
  user.a = #spirv.resource_limits<max_compute_workgroup_size = [128 : i32, 128 : i32, 64 : i32], subgroup_size = 32>,
  user.b = #spirv.image_operands<ZeroExtend|Offsets|Bias>
} {
}

// -----

// expected-error @+1 {{'spirv.selection_control' must be a spirv::SelectionControlAttr}}
func.func private @f() attributes {spirv.selection_control = #spirv.loop_control<Unroll>}

// -----

// expected-error @+1 {{'spirv.loop_control' must be a spirv::LoopControlAttr}}
func.func private @f() attributes {spirv.loop_control = "Unroll"}

// -----

// expected-error @+1 {{has the attribute 'spirv.speed', which that dialect does not define}}
func.func private @f() attributes {spirv.speed = 11}

// -----

// expected-error @+1 {{on a parameter or result, but it belongs on an op}}
func.func private @f(i32 {spirv.entry_point_abi = #spirv.entry_point_abi<>})

// -----

// expected-error @+1 {{only on a parameter}}
func.func private @f() -> (i32 {spirv.decoration = #spirv.decoration<Flat>})

// -----

// CHECK: #spirv.version<v1.3>
func.func private @f() attributes {user.a = #spirv.version<v1.3>}

// -----

// expected-error @+1 {{declares no attribute 'vaule'}}
%0 = "spirv.Constant"() <{value = 1, vaule = 2}> : () -> i64
