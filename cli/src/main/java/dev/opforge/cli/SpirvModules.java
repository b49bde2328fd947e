package dev.opforge.cli;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.op.SpirvModuleOp;

/** Finds what to serialize. */
final class SpirvModules {
  private SpirvModules() {}

  /**
   * Returns the one {@code spirv.module} in an op.
   *
   * @throws DiagnosticException if there are none or several
   */
  static SpirvModuleOp only(Operation root) {
    SpirvModuleOp found = null;
    for (Operation op = root;
        op != null;
        op = op == found ? Walk.after(op, root) : Walk.next(op, root)) {
      if (op instanceof SpirvModuleOp module) {
        if (found != null) {
          throw new DiagnosticException(
              op.location(), "a binary holds one 'spirv.module', and this is the second");
        }
        found = module;
      }
    }
    if (found == null) {
      throw new DiagnosticException(root.location(), "found no 'spirv.module' to serialize");
    }
    return found;
  }
}
