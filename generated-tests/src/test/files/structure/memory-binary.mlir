// RUN: opforge translate --serialize-spirv %s | spirv-val --target-env spv1.5 -
// RUN: opforge translate --serialize-spirv %s | spirv-dis - | FileCheck %s --check-prefix=BINARY
// RUN: opforge translate --test-spirv-roundtrip %s | FileCheck %s

// BINARY: OpUntypedVariableKHR {{.*}} StorageBuffer
// BINARY: OpCopyMemory %{{[a-z0-9_]+}} %{{[a-z0-9_]+}} Volatile{{$}}
// BINARY: OpCopyMemory {{.*}} None Aligned 4
// BINARY: OpCopyMemory {{.*}} Aligned|MakePointerAvailable|NonPrivatePointer 8 %uint_2 MakePointerVisible|NonPrivatePointer %uint_3
// BINARY: OpLoad {{.*}} Aligned|MakePointerVisible|NonPrivatePointer 4 %uint_3

// CHECK: ["None"], ["Aligned", 4] : f32
// CHECK: ["Aligned|MakePointerAvailable|NonPrivatePointer", 8, %{{.*}} : i32], ["MakePointerVisible|NonPrivatePointer", %{{.*}} : i32]
// CHECK: spirv.KHR.UntypedArrayLength
// CHECK: spirv.CopyMemorySized %{{.*}} ["Volatile"], ["Nontemporal"] : !spirv.untyped_ptr<StorageBuffer>
!shared = !spirv.ptr<f32, Workgroup>
!data = !spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>
!raw = !spirv.untyped_ptr<StorageBuffer>
spirv.module Logical Vulkan requires
    #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel, UntypedPointersKHR], [SPV_KHR_untyped_pointers]> {
  spirv.GlobalVariable @a : !shared
  spirv.GlobalVariable @b : !shared
  spirv.GlobalVariable @raw bind(0, 0) {data_type = !data} : !raw
  spirv.func @f() "None" {
    %a = spirv.mlir.addressof @a : !shared
    %b = spirv.mlir.addressof @b : !shared
    %workgroup = spirv.Constant 2 : i32
    %subgroup = spirv.Constant 3 : i32
    spirv.CopyMemory "Workgroup" %a, "Workgroup" %b ["Volatile"], ["Volatile"] : f32
    spirv.CopyMemory "Workgroup" %a, "Workgroup" %b, ["Aligned", 4] : f32
    spirv.CopyMemory "Workgroup" %a, "Workgroup" %b ["Aligned|MakePointerAvailable|NonPrivatePointer", 8, %workgroup : i32],
        ["MakePointerVisible|NonPrivatePointer", %subgroup : i32] : f32
    %x = spirv.Load "Workgroup" %a ["Aligned|MakePointerVisible|NonPrivatePointer", 4, %subgroup : i32] : f32

    %raw = spirv.mlir.addressof @raw : !raw
    %zero = spirv.Constant 0 : i32
    %four = spirv.Constant 4 : i32
    %n = spirv.KHR.UntypedArrayLength !data, %raw[0] : !raw -> i32
    %p = spirv.KHR.UntypedAccessChain !data, %raw[%zero, %four] : !raw, i32, i32 -> !raw
    spirv.Store %p, %x : !raw, f32
    spirv.CopyMemorySized %raw, %p, %four ["Volatile"], ["Nontemporal"] : !raw, !raw, i32
    spirv.Return
  }
}
