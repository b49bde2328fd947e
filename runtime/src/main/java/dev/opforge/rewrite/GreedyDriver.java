package dev.opforge.rewrite;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.ir.Walk;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Folds ops, removes dead ones and applies patterns, until nothing changes. */
public final class GreedyDriver {
  /** Patterns that need more rewrites than this for each op are taken to undo one another. */
  private static final long REWRITES_PER_OP = 1000;

  private final Deque<Operation> worklist = new ArrayDeque<>();
  private final Set<Operation> queued = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Operation root;

  private GreedyDriver(Operation root) {
    this.root = root;
  }

  /**
   * Rewrites the ops inside an op.
   *
   * @return whether anything changed
   * @throws DiagnosticException if the patterns never come to an end
   */
  public static boolean apply(Operation root, PatternSet<Rewriter> patterns) {
    return new GreedyDriver(root).run(patterns);
  }

  private boolean run(PatternSet<Rewriter> patterns) {
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      enqueue(op);
    }
    long limit = REWRITES_PER_OP * worklist.size();
    long rewrites = 0;
    Rewriter rewriter = new Listener(root.context());
    while (!worklist.isEmpty()) {
      Operation op = worklist.remove();
      queued.remove(op);
      if (!op.isErased() && simplify(op, patterns, rewriter)) {
        if (++rewrites > limit) {
          throw new DiagnosticException(
              op.error("is rewritten without end: some patterns undo one another"));
        }
        enqueue(op);
      }
    }
    return rewrites > 0;
  }

  private static boolean simplify(Operation op, PatternSet<Rewriter> patterns, Rewriter rewriter) {
    rewriter.moveBefore(op).setLocation(op.location());
    if (Effects.isDead(op)) {
      return rewriter.erase(op);
    }
    return op.kind().rules().fold(op, rewriter) || patterns.rewrite(op, rewriter);
  }

  private void enqueue(@Nullable Operation op) {
    if (op != null && admits(op)) {
      worklist.add(op);
    }
  }

  private boolean admits(Operation op) {
    return op != root && !op.isErased() && queued.add(op);
  }

  /** Queues the ops that a change may have made simpler or dead. */
  private final class Listener extends Rewriter {
    Listener(Context context) {
      super(context);
    }

    @Override
    public Operation insert(Operation op) {
      enqueue(op);
      return super.insert(op);
    }

    @Override
    public void replaceUses(Value value, Value replacement) {
      for (Use use = value.firstUse(); use != null; use = use.next()) {
        enqueue(use.user());
      }
      super.replaceUses(value, replacement);
    }

    @Override
    public boolean erase(Operation erased) {
      for (Operation op = erased; op != null; op = Walk.next(op, erased)) {
        for (int i = 0; i < op.operandCount(); i++) {
          Operation source = op.operand(i).definingOp();
          // A chain of dead ops goes at once, before its parent is searched for effects again.
          if (source != null && root.contains(source) && admits(source)) {
            worklist.addFirst(source);
          }
        }
      }
      enqueue(erased.parentOp());
      return super.erase(erased);
    }
  }
}
