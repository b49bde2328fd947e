package dev.opforge.verify;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Walk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks IR: each op's own rules, terminators, successors, dominance, isolation and symbols. */
public final class Verifier {
  private static final int MOST_ERRORS = 20;

  private final SymbolTables symbols = new SymbolTables();
  private final Visibility visibility;
  private final Operation root;

  private Verifier(Operation root) {
    this.root = root;
    visibility = new Visibility(root);
  }

  /**
   * Verifies an op and all inside it.
   *
   * @throws DiagnosticException if something is wrong
   */
  public static void verify(Operation root) {
    List<Diagnostic> errors = check(root);
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  /** Returns the errors in an op: the first of each function, up to one outside any function. */
  public static List<Diagnostic> check(Operation root) {
    return new Verifier(root).run();
  }

  private List<Diagnostic> run() {
    List<Diagnostic> errors = new ArrayList<>();
    for (Operation op = root; op != null; ) {
      Diagnostic error = checkOne(op);
      if (error == null) {
        op = Walk.next(op, root);
        continue;
      }
      errors.add(error);
      // Whatever depends on a broken op would only repeat its error.
      Operation function = op.parentOp();
      while (function != null && !function.kind().has(Trait.FunctionLike)) {
        function = function.parentOp();
      }
      op = root.contains(function) && function != null && errors.size() < MOST_ERRORS ? Walk.after(function, root) : null;
    }
    return errors;
  }

  private @Nullable Diagnostic checkOne(Operation op) {
    Diagnostic error = op == root ? null : visibility.check(op);
    if (error == null && (op.successorCount() > 0 || op.kind().has(Trait.Terminator))) {
      error = Structure.checkBranch(op);
    }
    if (error == null && op.regionCount() > 0) {
      error = Structure.checkRegions(op, symbols);
    }
    if (error == null) {
      error = op.kind().rules().verify(op, symbols);
    }
    if (error == null && !op.extraAttributes().isEmpty()) {
      error = Structure.checkDialectAttributes(op, op.extraAttributes());
    }
    return error;
  }
}
