spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, Int64, TensorsARM], [SPV_ARM_tensors]> {
  spirv.GlobalVariable @t : !spirv.ptr<!spirv.arm.tensor<3x5000000000xf32>, UniformConstant>
}
