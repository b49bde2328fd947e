package dev.opforge.rewrite;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.rewrite.ConversionTarget.Legality;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts ops from some dialects to others, each op once and parents first.
 *
 * <p>Nothing is rolled back but the new ops of a pattern that fails, so patterns convert types and
 * operands before they move or replace anything. After an error the IR is partly converted.
 *
 * @param <R> the rewriter that the patterns need
 */
public final class Conversion<R extends ConversionRewriter> {
  /** Longer chains of patterns are taken to be cycles. */
  private static final int MOST_STEPS = 32;

  private final ConversionTarget target;
  private final PatternSet<R> patterns;
  private final R rewriter;

  /** Creates a conversion for the IR of the rewriter's context. */
  public Conversion(ConversionTarget target, PatternSet<R> patterns, R rewriter) {
    this.target = target;
    this.patterns = patterns;
    this.rewriter = rewriter;
  }

  /**
   * Converts the ops inside an op.
   *
   * @throws DiagnosticException if an illegal op cannot be converted
   */
  public void applyInside(Operation root) {
    List<Operation> ops = root.collect(Operation.class);
    convertAll(ops.subList(1, ops.size()));
  }

  /**
   * Converts an op, which is in a block, and the ops inside it.
   *
   * @throws DiagnosticException if an illegal op cannot be converted
   */
  public void apply(Operation root) {
    convertAll(root.collect(Operation.class));
  }

  private void convertAll(List<Operation> ops) {
    for (Operation op : ops) {
      Legality legality = target.legalityOf(op.kind());
      if (!op.isErased() && (legality == Legality.ILLEGAL || legality == Legality.OPTIONAL)) {
        convert(op, op, 0);
      }
    }
    rewriter.reconcileCasts();
  }

  /** Converts an op and then the ops that its pattern made. Errors name the op of the input. */
  private void convert(Operation op, Operation original, int step) {
    if (step > MOST_STEPS) {
      throw failure(original, "its patterns undo one another");
    }
    String reason = rewrite(op);
    if (reason != null) {
      if (rewriter.committed || target.legalityOf(op.kind()) == Legality.ILLEGAL) {
        throw failure(
            original, op == original ? reason : "it needs '" + op.kind() + "', but " + reason);
      }
      undo();
      return;
    }
    List<Operation> unfinished = List.of();
    for (int i = 0; i < rewriter.created.size(); i++) {
      Operation made = rewriter.created.get(i);
      if (target.legalityOf(made.kind()) != Legality.LEGAL) {
        unfinished = unfinished.isEmpty() ? new ArrayList<>() : unfinished;
        unfinished.add(made);
      }
    }
    for (int i = 0; i < unfinished.size(); i++) {
      if (!unfinished.get(i).isErased()) {
        convert(unfinished.get(i), original, step + 1);
      }
    }
  }

  /** Applies a pattern to an op, or returns why none applies. */
  private @Nullable String rewrite(Operation op) {
    rewriter.created.clear();
    rewriter.reasons.clear();
    rewriter.committed = false;
    rewriter.moveBefore(op).setLocation(op.location());
    try {
      if (patterns.rewrite(op, rewriter)) {
        return null;
      }
    } catch (ConversionException e) {
      return String.valueOf(e.getMessage());
    }
    return rewriter.reasons.isEmpty()
        ? "there is no pattern for it"
        : String.join(", and ", rewriter.reasons);
  }

  private void undo() {
    for (int i = rewriter.created.size() - 1; i >= 0; i--) {
      Operation made = rewriter.created.get(i);
      if (!made.isErased() && !made.isUsed()) {
        made.erase();
      }
    }
  }

  private static DiagnosticException failure(Operation op, String reason) {
    return new DiagnosticException(op.error("cannot be converted: " + reason));
  }
}
