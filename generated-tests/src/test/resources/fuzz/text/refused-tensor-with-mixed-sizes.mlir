!t = !spirv.arm.tensor<f32, 2, [3, 4 : i16]>
