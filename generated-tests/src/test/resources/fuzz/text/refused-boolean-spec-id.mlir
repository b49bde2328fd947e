"spirv.SpecConstant"() <{default_value = 1 : i32, sym_name = "s"}> {spec_id = true} : () -> ()
