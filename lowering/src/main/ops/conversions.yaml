dialect: lowering
package: dev.opforge.lowering
summary: The conversions to SPIR-V. It has no ops, and loads the dialects that it converts.
dependencies: [spirv, func, arith, math, cf, scf, memref, ptr, gpu]

passes:
  convert-gpu-to-spirv:
    summary: Turns each gpu.module, with all that it holds, into a spirv.module.
    local: true
    options:
      use-64bit-index: {type: boolean, summary: "Gives indices 64 bits, as Kernel targets with Int64 do anyway."}
  convert-arith-to-spirv:
    summary: Lowers arithmetic.
  convert-math-to-spirv:
    summary: Lowers mathematical functions, through GLSL.std.450 or OpenCL.std.
  convert-cf-to-spirv:
    summary: Lowers branches as they are, without structuring them.
  convert-scf-to-spirv:
    summary: Lowers structured control flow, and the arith, memref and func ops that it can.
  convert-func-to-spirv:
    summary: Lowers functions, calls and returns.
  convert-memref-to-spirv:
    summary: Lowers the uses of memrefs whose memory space is a storage class.
    options:
      use-64bit-index: {type: boolean, summary: Gives indices 64 bits.}
  convert-ptr-to-spirv:
    summary: Lowers pointers to 64-bit addresses, which become typed pointers only at loads and stores.
    options:
      storage-class: {type: string, default: PhysicalStorageBuffer, summary: Where the pointers point.}
  map-memref-spirv-storage-class:
    summary: Replaces the memory spaces of memrefs by storage classes.
    options:
      client-api: {type: string, default: vulkan, summary: "vulkan or opencl, for ops that have no target environment."}
