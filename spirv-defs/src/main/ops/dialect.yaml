dialect: spirv
package: dev.opforge.spirv
backend: spirv
nameAttribute: debug_name
summary: SPIR-V, the intermediate language of Vulkan and OpenCL.

traits:
  InFunctionScope:
    summary: Stands inside a function.
    hook: verifyInFunction
  InModuleScope:
    summary: Stands directly inside a module.
    hook: verifyInModule
