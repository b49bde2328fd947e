// RUN: not opforge translate --split-input-file --serialize-spirv %s 2>&1 | FileCheck %s

// CHECK: error: 'spirv.GlobalVariable' op uses the type 'i64', which needs the capability Int64
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.array<2 x i64>, Private>
}

// -----

// CHECK: error: 'spirv.GlobalVariable' op uses the StorageClass StorageBuffer, which needs version v1.3 or one of the extensions
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
}

// -----

// CHECK: error: 'spirv.GlobalVariable' op uses the BuiltIn SampleId, which needs the capability SampleRateShading
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @g built_in("SampleId") : !spirv.ptr<i32, Input>
}

// -----

// CHECK: error: 'spirv.module' op uses the Capability GroupNonUniform, which needs version v1.3
spirv.module Logical GLSL450 requires #spirv.vce<v1.2, [Shader, GroupNonUniform], []> {
}

// -----

// CHECK: error: 'spirv.Kill' op needs the capability Shader
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage], []> {
  spirv.func @f() "None" {
    spirv.Kill
  }
}

// -----

// CHECK: error: 'spirv.FNegate' op uses the type 'f16', which needs the capability Float16
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, StorageInputOutput16], []> {
  spirv.GlobalVariable @g : !spirv.ptr<f16, Input>
  spirv.func @f() "None" {
    %p = spirv.mlir.addressof @g : !spirv.ptr<f16, Input>
    %x = spirv.Load "Input" %p : f16
    %wide = spirv.FConvert %x : f16 to f32
    %negated = spirv.FNegate %x : f16
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.AtomicIIncrement' op uses a 64-bit atomic, which needs the capability Int64Atomics
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage, Int64], []> {
  spirv.func @f(%p: !spirv.ptr<i64, Workgroup>) "None" {
    %old = spirv.AtomicIIncrement <Workgroup> <None> %p : !spirv.ptr<i64, Workgroup>
    spirv.Return
  }
}
