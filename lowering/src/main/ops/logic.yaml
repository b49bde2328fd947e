dialect: lowering

# What SPIR-V can do with Booleans as they are. Other ops on i1 go through integers.
patterns:
  - {from: arith.andi, where: {lhs: arith.BoolLike}, to: spirv.LogicalAnd}
  - {from: arith.ori, where: {lhs: arith.BoolLike}, to: spirv.LogicalOr}
  - {from: arith.xori, where: {lhs: arith.BoolLike}, to: spirv.LogicalNotEqual}
  - {from: arith.cmpi, where: {predicate: eq, lhs: arith.BoolLike}, to: spirv.LogicalEqual}
  - {from: arith.cmpi, where: {predicate: ne, lhs: arith.BoolLike}, to: spirv.LogicalNotEqual}
