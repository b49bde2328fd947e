dialect: lowering

constraints:
  NarrowFloatVector: {summary: a vector of f16 or f32, type: Vector, where: {elementType: [F16, F32]}}
  NarrowFloatLike: {summary: "f16, f32 or a vector of them, as GLSL.std.450 needs", anyOf: [F16, F32, NarrowFloatVector]}

# The functions that GLSL.std.450 or OpenCL.std has. MathLowering builds the others from these.
patterns:
  - {from: math.isnan, to: spirv.IsNan}
  - {from: math.isinf, to: spirv.IsInf}

  - {from: math.absf, capability: Shader, to: spirv.GL.FAbs}
  - {from: math.ceil, capability: Shader, to: spirv.GL.Ceil}
  - {from: math.clampf, capability: Shader, to: spirv.GL.FClamp}
  - {from: math.floor, capability: Shader, to: spirv.GL.Floor}
  - {from: math.fma, capability: Shader, to: spirv.GL.Fma}
  - {from: math.roundeven, capability: Shader, to: spirv.GL.RoundEven}
  - {from: math.rsqrt, capability: Shader, to: spirv.GL.InverseSqrt}
  - {from: math.sqrt, capability: Shader, to: spirv.GL.Sqrt}
  - {from: math.trunc, capability: Shader, to: spirv.GL.Trunc}
  - {from: math.acos, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Acos}
  - {from: math.acosh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Acosh}
  - {from: math.asin, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Asin}
  - {from: math.asinh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Asinh}
  - {from: math.atan, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Atan}
  - {from: math.atanh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Atanh}
  - {from: math.cos, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Cos}
  - {from: math.cosh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Cosh}
  - {from: math.exp, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Exp}
  - {from: math.exp2, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Exp2}
  - {from: math.log, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Log}
  - {from: math.log2, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Log2}
  - {from: math.sin, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Sin}
  - {from: math.sinh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Sinh}
  - {from: math.tan, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Tan}
  - {from: math.tanh, where: {result: NarrowFloatLike}, capability: Shader, to: spirv.GL.Tanh}

  - {from: math.isfinite, capability: Kernel, to: spirv.IsFinite}
  - {from: math.isnormal, capability: Kernel, to: spirv.IsNormal}
  - {from: math.absf, capability: Kernel, to: spirv.CL.fabs}
  - {from: math.acos, capability: Kernel, to: spirv.CL.acos}
  - {from: math.acosh, capability: Kernel, to: spirv.CL.acosh}
  - {from: math.asin, capability: Kernel, to: spirv.CL.asin}
  - {from: math.asinh, capability: Kernel, to: spirv.CL.asinh}
  - {from: math.atan, capability: Kernel, to: spirv.CL.atan}
  - {from: math.atan2, capability: Kernel, to: spirv.CL.atan2}
  - {from: math.atanh, capability: Kernel, to: spirv.CL.atanh}
  - {from: math.cbrt, capability: Kernel, to: spirv.CL.cbrt}
  - {from: math.ceil, capability: Kernel, to: spirv.CL.ceil}
  - {from: math.clampf, capability: Kernel, to: spirv.CL.fclamp}
  - {from: math.copysign, capability: Kernel, to: spirv.CL.copysign}
  - {from: math.cos, capability: Kernel, to: spirv.CL.cos}
  - {from: math.cosh, capability: Kernel, to: spirv.CL.cosh}
  - {from: math.erf, capability: Kernel, to: spirv.CL.erf}
  - {from: math.erfc, capability: Kernel, to: spirv.CL.erfc}
  - {from: math.exp, capability: Kernel, to: spirv.CL.exp}
  - {from: math.exp2, capability: Kernel, to: spirv.CL.exp2}
  - {from: math.expm1, capability: Kernel, to: spirv.CL.expm1}
  - {from: math.floor, capability: Kernel, to: spirv.CL.floor}
  - {from: math.fma, capability: Kernel, to: spirv.CL.fma}
  - {from: math.log, capability: Kernel, to: spirv.CL.log}
  - {from: math.log10, capability: Kernel, to: spirv.CL.log10}
  - {from: math.log1p, capability: Kernel, to: spirv.CL.log1p}
  - {from: math.log2, capability: Kernel, to: spirv.CL.log2}
  - {from: math.powf, capability: Kernel, to: spirv.CL.pow}
  - {from: math.round, capability: Kernel, to: spirv.CL.round}
  - {from: math.roundeven, capability: Kernel, to: spirv.CL.rint}
  - {from: math.rsqrt, capability: Kernel, to: spirv.CL.rsqrt}
  - {from: math.sin, capability: Kernel, to: spirv.CL.sin}
  - {from: math.sinh, capability: Kernel, to: spirv.CL.sinh}
  - {from: math.sqrt, capability: Kernel, to: spirv.CL.sqrt}
  - {from: math.tan, capability: Kernel, to: spirv.CL.tan}
  - {from: math.tanh, capability: Kernel, to: spirv.CL.tanh}
  - {from: math.trunc, capability: Kernel, to: spirv.CL.trunc}
