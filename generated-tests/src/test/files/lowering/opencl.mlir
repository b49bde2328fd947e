// RUN: opforge compile %s | spirv-val --target-env opencl2.2 -
// RUN: opforge opt --convert-gpu-to-spirv --spirv-lower-abi-attrs %s | FileCheck %s

// CHECK: spirv.module @__spv__kernels Physical64 OpenCL
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, Int8, Int64, Float16], []>, #spirv.resource_limits<>>] {
  // CHECK: built_in("WorkgroupSize") : !spirv.ptr<vector<3xi64>, Input>
  // CHECK: spirv.func @main(%arg0: !spirv.ptr<f16, CrossWorkgroup>, %arg1: !spirv.ptr<f32, Workgroup>, %arg2: i8)
  gpu.func @main(%out: memref<?xf16>, %scratch: memref<?xf32, 3>, %flag: i1) kernel {
    %n = gpu.block_dim x
    scf.if %flag {
      // CHECK: spirv.PtrAccessChain %arg1
      %x = memref.load %scratch[%n] : memref<?xf32, 3>
      // CHECK: spirv.FConvert %{{.*}} {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>}
      %y = arith.truncf %x toward_zero : f32 to f16
      memref.store %y, %out[%n] : memref<?xf16>
    }
    gpu.return
  }
  // CHECK: spirv.EntryPoint "Kernel" @main
  // CHECK-NOT: LocalSize
}
