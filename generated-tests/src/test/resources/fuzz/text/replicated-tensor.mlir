spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, Linkage, VulkanMemoryModel, TensorsARM, ReplicatedCompositesEXT], [SPV_ARM_tensors, SPV_EXT_replicated_composites]> {
  spirv.func @sevens() -> !spirv.arm.tensor<3x5xi32> "None" {
    %all = spirv.EXT.ConstantCompositeReplicate [7 : i32] : !spirv.arm.tensor<3x5xi32>
    spirv.ReturnValue %all : !spirv.arm.tensor<3x5xi32>
  }
}
