dialect: spirv

passes:
  spirv-lower-abi-attrs:
    summary: Makes an entry point of each function that has a spirv.entry_point_abi.
    local: true
    description: In a shader, each argument becomes the global variable that its `spirv.interface_var_abi` describes.
