package dev.opforge.verify;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks IR: each op's own rules, terminators, successors, dominance, isolation and symbols. */
public final class Verifier {
  private static final int MOST_ERRORS = 20;

  private final SymbolTables symbols;
  private final Visibility visibility;
  private final Operation root;
  private final List<Diagnostic> errors = new ArrayList<>();
  private boolean gaveUp;

  private Verifier(Operation root, SymbolTables symbols) {
    this.root = root;
    this.symbols = symbols;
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
    return check(root, new SymbolTables());
  }

  /** Like {@link #check(Operation)}, with a cache of symbols that is up to date. */
  public static List<Diagnostic> check(Operation root, SymbolTables symbols) {
    Verifier verifier = new Verifier(root, symbols);
    verifier.checkTree(root);
    return verifier.errors;
  }

  private void checkTree(Operation top) {
    for (Operation op = top; op != null && !gaveUp; ) {
      Diagnostic error = checkOne(op);
      if (error != null) {
        op = Walk.after(report(error, op, top), top);
      } else {
        op =
            op.regionCount() == 1 && top == root && checkInSlices(op)
                ? Walk.after(op, top)
                : Walk.next(op, top);
      }
    }
  }

  /** Returns the op to skip: whatever depends on a broken op would only repeat its error. */
  private Operation report(Diagnostic error, Operation op, Operation top) {
    errors.add(error);
    Operation function = op.parentOp();
    while (function != null && !function.kind().has(Trait.FunctionLike)) {
      function = function.parentOp();
    }
    gaveUp = function == null || !top.contains(function) || errors.size() == MOST_ERRORS;
    return function == null ? op : function;
  }

  /** Checks what an op holds on several threads, if it is a large module. */
  private boolean checkInSlices(Operation table) {
    if (!table.kind().has(Trait.SymbolTable)
        || !table.kind().has(Trait.IsolatedFromAbove)
        || !table.region(0).hasOneBlock()) {
      return false;
    }
    Block body = table.region(0).entry();
    if (!Parallel.isLarge(body)) {
      return false;
    }
    List<Operation> ops = new ArrayList<>();
    for (Operation op : body) {
      ops.add(op);
    }
    body.numberOps();
    List<Slice> slices = new ArrayList<>();
    for (List<Operation> slice : Parallel.slices(ops)) {
      slices.add(new Slice(new Verifier(table, symbols), slice));
    }
    Parallel.run(slices);
    for (int i = 0; i < slices.size() && !gaveUp; i++) {
      List<Diagnostic> found = slices.get(i).verifier.errors;
      errors.addAll(found.subList(0, Math.min(found.size(), MOST_ERRORS - errors.size())));
      gaveUp = slices.get(i).verifier.gaveUp || errors.size() == MOST_ERRORS;
    }
    return true;
  }

  private record Slice(Verifier verifier, List<Operation> ops) implements Runnable {
    @Override
    public void run() {
      for (Operation op : ops) {
        verifier.checkTree(op);
      }
    }
  }

  private @Nullable Diagnostic checkPlace(Operation op) {
    Operation parent = Objects.requireNonNull(op.parentOp());
    Diagnostic error =
        op.kind().dialect().equals(parent.kind().dialect())
            ? null
            : parent.kind().rules().verifyForeign(parent, op);
    return error != null ? error : visibility.check(op);
  }

  private @Nullable Diagnostic checkOne(Operation op) {
    Diagnostic error = op == root ? null : checkPlace(op);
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
