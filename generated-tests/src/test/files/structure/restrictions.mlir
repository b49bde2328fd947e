// RUN: not opforge translate --split-input-file --serialize-spirv %s 2>&1 | FileCheck %s

// CHECK: error: 'spirv.module' op has no entry point, so it needs the capability Linkage
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader], []> {
  spirv.func @f() "None" {
    %u = spirv.Undef : f32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.Kill' op is only for [Fragment], but the GLCompute entry point @main reaches it
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader], []> {
  spirv.func @discard() "None" {
    spirv.Kill
  }
  spirv.func @main() "None" {
    spirv.FunctionCall @discard() : () -> ()
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
}

// -----

// CHECK: error: 'spirv.DPdx' op is only for [Fragment, GLCompute
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader], []> {
  spirv.func @f() "None" {
    %x = spirv.Undef : f32
    %slope = spirv.DPdx %x : f32
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @f
}

// -----

// CHECK: error: 'spirv.ExecutionMode' op cannot set LocalSize for a Vertex entry point
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader], []> {
  spirv.func @f() "None" {
    %u = spirv.Undef : f32
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @f
  spirv.ExecutionMode @f "LocalSize", 8, 8, 1
}

// -----

// CHECK: error: 'spirv.Select' op uses a variable pointer, which needs
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {
  spirv.func @f(%c: i1, %a: !spirv.ptr<i32, Workgroup>, %b: !spirv.ptr<i32, Workgroup>) "None" {
    %p = spirv.Select %c, %a, %b : i1, !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.Branch' op uses a variable pointer, which needs
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {
  spirv.func @f(%a: !spirv.ptr<i32, Workgroup>) "None" {
    spirv.Branch ^next(%a : !spirv.ptr<i32, Workgroup>)
  ^next(%p: !spirv.ptr<i32, Workgroup>):
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.ImageRead' op uses the type {{.*}}, which needs the capability ImageBuffer
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, SampledBuffer], []> {
  spirv.func @f(%image: !spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NoSampler, R32f>, %at: i32) "None" {
    %t = spirv.ImageRead %image, %at : !spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NoSampler, R32f>, i32 -> vector<4xf32>
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.SDot' op uses packed vectors, which needs the capability DotProductInput4x8BitPacked
spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, DotProduct], []> {
  spirv.func @f(%a: i32) "None" {
    %r = spirv.SDot %a, %a, <PackedVectorFormat4x8Bit> : i32 -> i32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.GroupIAdd' op uses the GroupOperation Reduce, which needs
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, Groups], []> {
  spirv.func @f(%a: i32) "None" {
    %r = spirv.GroupIAdd <Subgroup> <Reduce> %a : i32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.GroupNonUniformElect' op can be written only with the scope Subgroup
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, GroupNonUniform], []> {
  spirv.func @f() "None" {
    %first = spirv.GroupNonUniformElect <Workgroup> : i1
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.Load' op goes through a PhysicalStorageBuffer pointer, so it needs the option Aligned
spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, Int64, PhysicalStorageBufferAddresses], []> {
  spirv.func @f(%a: i64) "None" {
    %p = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
    %x = spirv.Load "PhysicalStorageBuffer" %p : f32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.Load' op cannot have the option NonPrivatePointer for Function storage
spirv.module Logical Vulkan requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel], []> {
  spirv.func @f(%p: !spirv.ptr<f32, Function>) "None" {
    %x = spirv.Load "Function" %p ["NonPrivatePointer"] : f32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.GlobalVariable' op cannot have an initializer in Input storage
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {
  spirv.SpecConstant @one = 1 : i32
  spirv.GlobalVariable @g initializer(@one) : !spirv.ptr<i32, Input>
}

// -----

// CHECK: error: 'spirv.GlobalVariable' op cannot be in PhysicalStorageBuffer storage
spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, PhysicalStorageBufferAddresses], []> {
  spirv.GlobalVariable @g : !spirv.ptr<i32, PhysicalStorageBuffer>
}

// -----

// CHECK: error: 'spirv.module' op has the capability VulkanMemoryModel, so its memory model must be Vulkan
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel], []> {
  spirv.func @f() "None" {
    %u = spirv.Undef : f32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.module' op is a shader with cooperative matrices
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]> {
  spirv.func @f() "None" {
    %u = spirv.Undef : f32
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.MemoryBarrier' op cannot be Volatile
spirv.module Logical Vulkan requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel], []> {
  spirv.func @f() "None" {
    spirv.MemoryBarrier <Workgroup>, <Acquire|WorkgroupMemory|Volatile>
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.AtomicCompareExchange' op writes nothing if the values differ
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>, %a: i32) "None" {
    %r = spirv.AtomicCompareExchange <Workgroup> <Release> <Release> %p, %a, %a : !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}

// -----

// CHECK: error: 'spirv.AtomicIIncrement' op cannot work on Function storage in a shader
spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<i32, Function>) "None" {
    %r = spirv.AtomicIIncrement <Workgroup> <None> %p : !spirv.ptr<i32, Function>
    spirv.Return
  }
}
