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
  # Writing a binary checks these against the entry points that reach the op.
  InFragmentShader: {summary: Is only for fragment shaders.}
  InGeometryShader: {summary: Is only for geometry shaders.}
  InTaskShader: {summary: Is only for task shaders.}
  InMeshShader: {summary: Is only for mesh shaders.}
  InIntersectionShader: {summary: Is only for intersection shaders.}
  InAnyHitShader: {summary: Is only for any-hit shaders.}
  TracesRays: {summary: "Is only for ray generation, closest-hit and miss shaders."}
  TakesDerivatives: {summary: "Is only for fragment, compute, task and mesh shaders."}
