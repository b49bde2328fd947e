package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.spirv.pass.SpirvStructurizePass;
import dev.opforge.spirv.transform.Structurizer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class FlatControlFlowHooksImpl implements FlatControlFlowHooks {
  @Override
  public @Nullable Diagnostic verifySelectionMerge(SelectionMergeOp op, SymbolTables symbols) {
    return op.next() instanceof BranchConditionalOp || op.next() instanceof SwitchOp
        ? verifyHeader(op)
        : op.error("must be followed by a 'spirv.BranchConditional' or 'spirv.Switch'");
  }

  @Override
  public @Nullable Diagnostic verifyLoopMerge(LoopMergeOp op, SymbolTables symbols) {
    if (op.mergeBlock() == op.continueTarget()) {
      return op.error("cannot have its merge block as its continue target");
    }
    return op.next() instanceof BranchConditionalOp || op.next() instanceof BranchOp
        ? verifyHeader(op)
        : op.error("must be followed by a 'spirv.Branch' or 'spirv.BranchConditional'");
  }

  private static @Nullable Diagnostic verifyHeader(Operation merge) {
    Block block = Objects.requireNonNull(merge.block());
    if (merge.successor(0) == block) {
      return merge.error("cannot have its own block as its merge block");
    }
    Operation construct = block.parentOp();
    Block previous = block.previous();
    boolean headsRegion =
        construct instanceof SelectionOp
            ? previous == null
            : construct instanceof LoopOp && previous != null && previous.isEntry();
    return headsRegion
        ? merge.error("cannot stand in the header of a region, which has its merge already")
        : null;
  }

  @Override
  public void spirvStructurize(Operation root, SpirvStructurizePass pass) {
    Parallel.forEach(Walk.outermost(root, FuncOp.class), Structurizer::raise);
  }
}
