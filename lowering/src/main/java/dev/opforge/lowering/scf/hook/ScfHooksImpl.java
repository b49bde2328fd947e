package dev.opforge.lowering.scf.hook;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.lowering.scf.op.ConditionOp;
import dev.opforge.lowering.scf.op.ExecuteRegionOp;
import dev.opforge.lowering.scf.op.ForOp;
import dev.opforge.lowering.scf.op.IfOp;
import dev.opforge.lowering.scf.op.IndexSwitchOp;
import dev.opforge.lowering.scf.op.WhileOp;
import dev.opforge.lowering.scf.op.YieldOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that tie regions to their ops, and the folding of constant conditions. */
final class ScfHooksImpl implements ScfHooks {
  @Override
  public @Nullable Diagnostic verifyIf(IfOp op, SymbolTables symbols) {
    return op.resultCount() > 0 && op.elseRegion().isEmpty()
        ? op.error("has results, so it needs an else region")
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyFor(ForOp op, SymbolTables symbols) {
    List<Type> passed = Operation.typesOf(op.operands(2, op.operandCount()));
    Diagnostic error =
        Checks.sameTypes(
            op, "it carries", passed.subList(1, passed.size()), "it gives", op.resultTypes());
    return error != null
        ? error
        : Checks.sameTypes(
            op, "its body takes", op.body().entry().argumentTypes(), "it passes", passed);
  }

  @Override
  public @Nullable Diagnostic verifyWhile(WhileOp op, SymbolTables symbols) {
    Block before = op.before().entry();
    Block after = op.after().entry();
    if (!(before.last() instanceof ConditionOp && after.last() instanceof YieldOp)) {
      return op.error(
          "must end its first region with 'scf.condition', and its second with 'scf.yield'");
    }
    Diagnostic error =
        Checks.sameTypes(
            op, "its first region takes", before.argumentTypes(), "it passes", op.operandTypes());
    return error != null
        ? error
        : Checks.sameTypes(
            op, "its second region takes", after.argumentTypes(), "it gives", op.resultTypes());
  }

  @Override
  public @Nullable Diagnostic verifySwitch(IndexSwitchOp op, SymbolTables symbols) {
    List<Long> cases = op.cases();
    if (cases.size() != op.regionCount() - 1) {
      return op.error("has " + cases.size() + " cases, but regions for " + (op.regionCount() - 1));
    }
    Set<Long> seen = new HashSet<>();
    for (long value : cases) {
      if (!seen.add(value)) {
        return op.error("has the case " + value + " twice");
      }
    }
    for (Region region : op.regions()) {
      if (!(region.entry().last() instanceof YieldOp)) {
        return op.error("must end its regions with 'scf.yield'");
      }
    }
    return null;
  }

  @Override
  public @Nullable Diagnostic verifyExecute(ExecuteRegionOp op, SymbolTables symbols) {
    return op.body().isEmpty() ? op.error("needs a block") : null;
  }

  @Override
  public @Nullable Diagnostic verifyYield(YieldOp op, SymbolTables symbols) {
    Operation parent = Objects.requireNonNull(op.parentOp());
    List<Type> expected = parent instanceof WhileOp ? parent.operandTypes() : parent.resultTypes();
    return Checks.sameTypes(op, "it yields", op.operandTypes(), "its op needs", expected);
  }

  @Override
  public @Nullable Diagnostic verifyCondition(ConditionOp op, SymbolTables symbols) {
    List<Type> expected = Objects.requireNonNull(op.parentOp()).resultTypes();
    return Checks.sameTypes(
        op, "it passes", Operation.typesOf(op.values()), "its loop gives", expected);
  }

  @Override
  public boolean foldIf(IfOp op, Rewriter rewriter) {
    Long condition = Constants.integer(op.condition());
    return condition != null
        && replaceBy(op, condition != 0 ? op.thenRegion() : op.elseRegion(), rewriter);
  }

  @Override
  public boolean foldSwitch(IndexSwitchOp op, Rewriter rewriter) {
    Long selector = Constants.integer(op.selector());
    // Past 32 bits, the case that is taken depends on the width of an index.
    return selector != null
        && selector == selector.intValue()
        && replaceBy(op, op.region(op.cases().indexOf(selector) + 1), rewriter);
  }

  @Override
  public boolean foldFor(ForOp op, Rewriter rewriter) {
    Long lower = Constants.integer(op.lowerBound());
    Long upper = Constants.integer(op.upperBound());
    boolean small =
        lower != null
            && upper != null
            && (lower | upper) >>> 31 == 0
            && op.step().type() != IntegerType.I1;
    boolean neverRuns =
        op.lowerBound() == op.upperBound()
            || (small && Objects.requireNonNull(lower) >= Objects.requireNonNull(upper));
    return neverRuns && rewriter.replace(op, op.inits());
  }

  private static boolean replaceBy(Operation op, Region taken, Rewriter rewriter) {
    return rewriter.replace(
        op, taken.isEmpty() ? List.of() : rewriter.inline(taken.entry(), List.of()));
  }

  @Override
  public void parseIf(OpParser parser, OperationState state) {
    ScfSyntax.parseIf(parser, state);
  }

  @Override
  public void printIf(OpPrinter printer, IfOp op) {
    ScfSyntax.printIf(printer, op);
  }

  @Override
  public void parseFor(OpParser parser, OperationState state) {
    ScfSyntax.parseFor(parser, state);
  }

  @Override
  public void printFor(OpPrinter printer, ForOp op) {
    ScfSyntax.printFor(printer, op);
  }

  @Override
  public void parseWhile(OpParser parser, OperationState state) {
    ScfSyntax.parseWhile(parser, state);
  }

  @Override
  public void printWhile(OpPrinter printer, WhileOp op) {
    ScfSyntax.printWhile(printer, op);
  }

  @Override
  public void parseSwitch(OpParser parser, OperationState state) {
    ScfSyntax.parseSwitch(parser, state);
  }

  @Override
  public void printSwitch(OpPrinter printer, IndexSwitchOp op) {
    ScfSyntax.printSwitch(printer, op);
  }

  @Override
  public void parseExecute(OpParser parser, OperationState state) {
    ScfSyntax.parseExecute(parser, state);
  }

  @Override
  public void printExecute(OpPrinter printer, ExecuteRegionOp op) {
    ScfSyntax.printExecute(printer, op);
  }
}
