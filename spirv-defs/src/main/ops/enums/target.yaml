dialect: spirv

enums:
  Version:
    summary: A version of SPIR-V, numbered as in the header of a binary.
    cases:
      V1_0: 0x10000
      V1_1: 0x10100
      V1_2: 0x10200
      V1_3: 0x10300
      V1_4: 0x10400
      V1_5: 0x10500
      V1_6: 0x10600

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
