package dev.opforge.lowering.cf.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.lowering.cf.op.BrOp;
import dev.opforge.lowering.cf.op.CondBrOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule and the folding of conditional branches. */
final class CfHooksImpl implements CfHooks {
  @Override
  public @Nullable Diagnostic verifyWeights(CondBrOp op, SymbolTables symbols) {
    List<Integer> weights = op.branchWeights();
    return weights == null || (weights.size() == 2 && (weights.get(0) | weights.get(1)) != 0)
        ? null
        : op.error("needs two weights that are not both zero, but has " + weights);
  }

  @Override
  public boolean foldBranch(CondBrOp op, Rewriter rewriter) {
    Long condition = Constants.integer(op.condition());
    if (condition == null) {
      return false;
    }
    int taken = condition != 0 ? 0 : 1;
    BrOp.create(rewriter, op.successorOperands(taken), op.successor(taken));
    return rewriter.erase(op);
  }
}
