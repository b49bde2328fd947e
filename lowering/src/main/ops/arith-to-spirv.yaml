dialect: lowering

# The ops that have a counterpart in SPIR-V. ArithLowering has the others.
patterns:
  - {from: arith.addi, to: spirv.IAdd}
  - {from: arith.subi, to: spirv.ISub}
  - {from: arith.muli, to: spirv.IMul}
  - {from: arith.divsi, to: spirv.SDiv}
  - {from: arith.divui, to: spirv.UDiv}
  - {from: arith.remui, to: spirv.UMod}
  - {from: arith.andi, to: spirv.BitwiseAnd}
  - {from: arith.ori, to: spirv.BitwiseOr}
  - {from: arith.xori, to: spirv.BitwiseXor}
  - {from: arith.shli, to: spirv.ShiftLeftLogical}
  - {from: arith.shrsi, to: spirv.ShiftRightArithmetic}
  - {from: arith.shrui, to: spirv.ShiftRightLogical}

  - {from: arith.negf, to: spirv.FNegate}
  - {from: arith.addf, to: spirv.FAdd}
  - {from: arith.subf, to: spirv.FSub}
  - {from: arith.mulf, to: spirv.FMul}
  - {from: arith.divf, to: spirv.FDiv}
  - {from: arith.remf, to: spirv.FRem}
  - {from: arith.extf, to: spirv.FConvert}

  - {from: arith.maxsi, capability: Shader, to: spirv.GL.SMax}
  - {from: arith.maxsi, capability: Kernel, to: spirv.CL.s_max}
  - {from: arith.maxui, capability: Shader, to: spirv.GL.UMax}
  - {from: arith.maxui, capability: Kernel, to: spirv.CL.u_max}
  - {from: arith.minsi, capability: Shader, to: spirv.GL.SMin}
  - {from: arith.minsi, capability: Kernel, to: spirv.CL.s_min}
  - {from: arith.minui, capability: Shader, to: spirv.GL.UMin}
  - {from: arith.minui, capability: Kernel, to: spirv.CL.u_min}
  - {from: arith.maxnumf, capability: Shader, to: spirv.GL.NMax}
  - {from: arith.maxnumf, capability: Kernel, to: spirv.CL.fmax}
  - {from: arith.minnumf, capability: Shader, to: spirv.GL.NMin}
  - {from: arith.minnumf, capability: Kernel, to: spirv.CL.fmin}

  - {from: arith.cmpi, where: {predicate: eq}, to: spirv.IEqual}
  - {from: arith.cmpi, where: {predicate: ne}, to: spirv.INotEqual}
  - {from: arith.cmpi, where: {predicate: slt}, to: spirv.SLessThan}
  - {from: arith.cmpi, where: {predicate: sle}, to: spirv.SLessThanEqual}
  - {from: arith.cmpi, where: {predicate: sgt}, to: spirv.SGreaterThan}
  - {from: arith.cmpi, where: {predicate: sge}, to: spirv.SGreaterThanEqual}
  - {from: arith.cmpi, where: {predicate: ult}, to: spirv.ULessThan}
  - {from: arith.cmpi, where: {predicate: ule}, to: spirv.ULessThanEqual}
  - {from: arith.cmpi, where: {predicate: ugt}, to: spirv.UGreaterThan}
  - {from: arith.cmpi, where: {predicate: uge}, to: spirv.UGreaterThanEqual}

  - {from: arith.cmpf, where: {predicate: oeq}, to: spirv.FOrdEqual}
  - {from: arith.cmpf, where: {predicate: one}, to: spirv.FOrdNotEqual}
  - {from: arith.cmpf, where: {predicate: olt}, to: spirv.FOrdLessThan}
  - {from: arith.cmpf, where: {predicate: ole}, to: spirv.FOrdLessThanEqual}
  - {from: arith.cmpf, where: {predicate: ogt}, to: spirv.FOrdGreaterThan}
  - {from: arith.cmpf, where: {predicate: oge}, to: spirv.FOrdGreaterThanEqual}
  - {from: arith.cmpf, where: {predicate: ueq}, to: spirv.FUnordEqual}
  - {from: arith.cmpf, where: {predicate: une}, to: spirv.FUnordNotEqual}
  - {from: arith.cmpf, where: {predicate: ult}, to: spirv.FUnordLessThan}
  - {from: arith.cmpf, where: {predicate: ule}, to: spirv.FUnordLessThanEqual}
  - {from: arith.cmpf, where: {predicate: ugt}, to: spirv.FUnordGreaterThan}
  - {from: arith.cmpf, where: {predicate: uge}, to: spirv.FUnordGreaterThanEqual}

  # Vulkan leaves SRem undefined for negative operands, and has neither Ordered nor Unordered.
  - {from: arith.remsi, capability: Kernel, to: spirv.SRem}
  - {from: arith.cmpf, where: {predicate: ord}, capability: Kernel, to: spirv.Ordered}
  - {from: arith.cmpf, where: {predicate: uno}, capability: Kernel, to: spirv.Unordered}
