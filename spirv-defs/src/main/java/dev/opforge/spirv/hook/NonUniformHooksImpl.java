package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.OpView;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.GroupNonUniformQuadSwapOp;
import dev.opforge.spirv.op.GroupNonUniformRotateKHROp;
import dev.opforge.spirv.op.NonUniformReadOp;
import dev.opforge.spirv.op.NonUniformReductionOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The operands of subgroup ops that must be constants or ballots. */
final class NonUniformHooksImpl implements NonUniformHooks {
  private static final int DIAGONAL = 2;

  @Override
  public @Nullable Diagnostic verifyReduction(NonUniformReductionOp op, SymbolTables symbols) {
    Value size = op.clusterSize();
    return switch (op.groupOperation()) {
      case PartitionedReduceNV, PartitionedInclusiveScanNV, PartitionedExclusiveScanNV ->
          size != null && SpirvConstraints.isAnySignBallot(size.type())
              ? null
              : op.error("needs a ballot of four 32-bit integers for a partitioned operation");
      case ClusteredReduce ->
          size == null
              ? op.error("needs a cluster size for ClusteredReduce")
              : verifyClusterSize(op, size);
      default -> verifyClusterSize(op, size);
    };
  }

  @Override
  public @Nullable Diagnostic verifyRotate(GroupNonUniformRotateKHROp op, SymbolTables symbols) {
    return verifyClusterSize(op, op.clusterSize());
  }

  private static @Nullable Diagnostic verifyClusterSize(OpView op, @Nullable Value size) {
    if (size == null) {
      return null;
    }
    if (!SpirvConstraints.isUnsigned(size.type())) {
      return Checks.wrongType(op.op(), "the cluster size", "an unsigned integer", size.type());
    }
    if (!ConstantOperands.isConstant(size)) {
      return op.error("needs a constant cluster size");
    }
    IntegerAttr known = ConstantOperands.integer(size);
    return known != null && Long.bitCount(known.value()) != 1
        ? op.error("needs a cluster size that is a power of two, but has " + known.value())
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyBroadcast(NonUniformReadOp op, SymbolTables symbols) {
    if (ConstantOperands.isConstant(op.id())) {
      return null;
    }
    SpirvModuleOp module = op.op().enclosing(SpirvModuleOp.class);
    VceAttr requires = module == null ? null : module.vceTriple();
    boolean tooEarly =
        requires != null
            ? requires.version().value() < Version.V1_5.value()
            : (module == null || TargetEnvironment.findAttribute(module) != null)
                && !TargetEnvironment.lookupOrDefault(op.op()).allows(Version.V1_5);
    return tooEarly ? op.error("needs a constant id before SPIR-V 1.5") : null;
  }

  @Override
  public @Nullable Diagnostic verifyQuadSwap(GroupNonUniformQuadSwapOp op, SymbolTables symbols) {
    IntegerAttr known = ConstantOperands.integer(op.direction());
    return known != null && (known.value() < 0 || known.value() > DIAGONAL)
        ? op.error("needs a direction of 0, 1 or 2")
        : null;
  }
}
