package dev.opforge.pass;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Passes that run in order, each followed by the verifier. A nested pipeline of {@linkplain
 * Pass#isLocal local} passes runs on many functions or modules at once.
 *
 * <pre>{@code
 * PassManager passes = new PassManager().add(new CanonicalizePass());
 * passes.nest("func.func").add(new CsePass());
 * passes.run(module);
 * }</pre>
 */
public final class PassManager implements Pass {
  /** The anchor that stands for every op that is isolated from above. */
  public static final String ANY = "any";

  private final String anchor;
  private final List<Pass> passes = new ArrayList<>();

  /** Creates an empty pipeline that runs on any op. */
  public PassManager() {
    this(ANY);
  }

  /** Creates an empty pipeline that runs on ops of one name. */
  public PassManager(String anchor) {
    this.anchor = anchor;
  }

  /** Appends a pass that runs on the same op as this pipeline. */
  public PassManager add(Pass pass) {
    passes.add(pass);
    return this;
  }

  /** Appends and returns a pipeline for the ops of one name directly inside this one's op. */
  public PassManager nest(String opName) {
    PassManager inner = new PassManager(opName);
    passes.add(new Nested(inner));
    return inner;
  }

  /** Returns the pipeline as {@code --pass-pipeline} spells it, without options. */
  @Override
  public String name() {
    StringJoiner names = new StringJoiner(",", anchor + "(", ")");
    for (Pass pass : passes) {
      names.add(pass.name());
    }
    return names.toString();
  }

  /**
   * Runs the passes on valid IR.
   *
   * @throws DiagnosticException if a pass fails or leaves the IR invalid
   */
  @Override
  public void run(Operation root) {
    if (!anchor.equals(ANY) && !anchor.equals(root.kind().name())) {
      throw new DiagnosticException(root.error("cannot run a pipeline for '" + anchor + "'"));
    }
    run(root, new SymbolTables());
  }

  /** The symbols around the root are indexed once for all ops that a nested pipeline runs on. */
  private void run(Operation root, SymbolTables around) {
    for (Pass pass : passes) {
      pass.run(root);
      if (!(pass instanceof PassManager || pass instanceof Nested)) {
        verifyAfter(pass, root, around);
      }
    }
  }

  @Override
  public boolean isLocal() {
    for (Pass pass : passes) {
      if (!pass.isLocal()) {
        return false;
      }
    }
    return true;
  }

  private static void verifyAfter(Pass pass, Operation root, SymbolTables around) {
    List<Diagnostic> errors = new ArrayList<>();
    for (Diagnostic error : Verifier.check(root, around.forInside(root))) {
      errors.add(
          new Diagnostic(error.location(), error.message() + " (after " + pass.name() + ")"));
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  private boolean runsOn(Operation op) {
    return anchor.equals(ANY)
        ? op.kind().has(Trait.IsolatedFromAbove)
        : anchor.equals(op.kind().name());
  }

  private record Nested(PassManager pipeline) implements Pass {
    @Override
    public String name() {
      return pipeline.name();
    }

    @Override
    public boolean isLocal() {
      return pipeline.isLocal();
    }

    @Override
    public void run(Operation root) {
      List<Operation> ops = new ArrayList<>();
      boolean independent = isLocal();
      for (Region region : root.regions()) {
        for (Block block : region) {
          for (Operation op : block) {
            if (pipeline.runsOn(op)) {
              ops.add(op);
              independent &= op.isSelfContained();
            }
          }
        }
      }
      SymbolTables around = new SymbolTables();
      if (independent) {
        Parallel.forEach(ops, op -> pipeline.run(op, around));
        return;
      }
      for (Operation op : ops) {
        if (!op.isErased()) {
          pipeline.run(op, around);
        }
      }
    }
  }
}
