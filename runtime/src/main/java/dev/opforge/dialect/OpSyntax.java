package dev.opforge.dialect;

import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Value;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import org.jspecify.annotations.Nullable;

/** The custom text of the ops that share a format. Implementations are generated. */
public interface OpSyntax {
  /** Parses what follows the op's name. */
  void parse(OpParser parser, OperationState state);

  /** Prints what follows the op's name. */
  void print(OpPrinter printer, Operation op);

  /** Tells whether parsing what {@link #print} prints gives this op back. */
  default boolean canPrint(Operation op) {
    return true;
  }

  /** Returns a name for a result or region argument of the op, or null to number it. */
  default @Nullable String valueName(Operation op, Value value) {
    return null;
  }
}
