dialect: spirv

enums:
  Version:
    summary: A version of SPIR-V, numbered as in the header of a binary.
    cases:
      V1_0: {value: 0x10000, spelling: v1.0}
      V1_1: {value: 0x10100, spelling: v1.1}
      V1_2: {value: 0x10200, spelling: v1.2}
      V1_3: {value: 0x10300, spelling: v1.3}
      V1_4: {value: 0x10400, spelling: v1.4}
      V1_5: {value: 0x10500, spelling: v1.5}
      V1_6: {value: 0x10600, spelling: v1.6}

  Vendor:
    summary: The maker of a target device.
    cases:
      AMD: 0
      Apple: 1
      ARM: 2
      Broadcom: 3
      Imagination: 4
      Intel: 5
      NVIDIA: 6
      Qualcomm: 7
      SwiftShader: 8
      Unknown: 0x7FFFFFFF

  DeviceType:
    summary: The kind of a target device.
    cases:
      CPU: 0
      DiscreteGPU: 1
      IntegratedGPU: 2
      Other: 3
      Unknown: 0x7FFFFFFF

  ClientAPI:
    summary: The API that runs a module.
    mnemonic: client_api
    cases:
      Metal: 0
      OpenCL: 1
      Vulkan: 2
      WebGPU: 3
      Unknown: 0x7FFFFFFF
