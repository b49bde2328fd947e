package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.FuncOp;
import java.util.Objects;

/** The functions that ops name in an attribute. */
final class Callees {
  private Callees() {}

  /** Returns the type of a function whose name the op's generated checks have resolved. */
  static FunctionType typeOf(Operation user, String name, SymbolTables symbols) {
    return ((FuncOp) Objects.requireNonNull(symbols.lookup(user, name))).functionType();
  }

  /** Returns the error that a function has the wrong type. */
  static Diagnostic wrongType(Operation user, String name, String expected, FunctionType actual) {
    return user.error(
        "needs '@" + name + "' to " + expected + ", but its type is '" + actual + "'");
  }
}
