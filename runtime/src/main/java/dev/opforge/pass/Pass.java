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

  /**
   * Tells whether the pass may run on several ops at once. A local pass keeps no state, changes
   * nothing outside the op that it is given, and leaves that op's name and signature as they are.
   */
  default boolean isLocal() {
    return false;
  }
}
