package dev.opforge.pass;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;

/** A transformation of an op and all that it holds. */
public interface Pass {
  /** Returns the name by which the command line knows this pass. */
  String name();

  /**
   * Transforms valid IR.
   *
   * @throws DiagnosticException if it cannot
   */
  void run(Operation root);
}
