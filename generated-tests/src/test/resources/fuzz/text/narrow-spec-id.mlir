spirv.SpecConstant @s spec_id(1 : i16) = 1 : i32
