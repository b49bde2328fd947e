// RUN: opforge compile %s | spirv-val --target-env vulkan1.1 -
// RUN: opforge opt --convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce %s | FileCheck %s
// RUN: opforge opt --convert-gpu-to-spirv=use-64bit-index %s | FileCheck %s --check-prefix=WIDE

// Only what the kernel uses is required, and the built-in alone needs version 1.3.
// CHECK: spirv.module @__spv__kernels Logical GLSL450 requires #spirv.vce<v1.3, [{{Shader, GroupNonUniform|GroupNonUniform, Shader}}], []>
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.6, [Shader, Int64, GroupNonUniformVote, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>] {
  // CHECK: spirv.GlobalVariable @main_arg_0 bind(0, 0) {coherent}
  // CHECK: spirv.GlobalVariable @main_arg_1 bind(0, 1) :
  gpu.func @main(%data: memref<?xf32>, %table: memref<2xvector<4xf32>, 4>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    // WIDE: spirv.UConvert %{{.*}} : i32 to i64
    %i = gpu.subgroup_id : index
    %x = memref.load %data[%i] : memref<?xf32>
    %row = memref.load %table[%i] : memref<2xvector<4xf32>, 4>
    gpu.barrier
    // CHECK: spirv.FMul %{{.*}} {no_contraction} : f32
    %exact = arith.mulf %x, %x : f32
    // CHECK-NEXT: spirv.FAdd %{{[0-9]+}}, %{{[0-9]+}} : f32
    %loose = arith.addf %exact, %x fastmath<contract> : f32
    memref.store %loose, %data[%i] : memref<?xf32>
    gpu.return
  }
}
