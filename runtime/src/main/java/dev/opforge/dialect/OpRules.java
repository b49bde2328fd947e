package dev.opforge.dialect;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/** The constraints of the ops that share them. Implementations are generated. */
public interface OpRules {
  /** The rules of an op that has none. */
  OpRules NONE = new OpRules() {};

  /** Returns the first rule that an op breaks, or null. */
  default @Nullable Diagnostic verify(Operation op, SymbolTables symbols) {
    return null;
  }

  /** Returns why an op of another dialect cannot stand directly inside an op, or null. */
  default @Nullable Diagnostic verifyForeign(Operation op, Operation foreign) {
    return null;
  }

  /** Simplifies an op through a rewriter that inserts before it, and tells whether it did. */
  default boolean fold(Operation op, Rewriter rewriter) {
    return false;
  }

  /** Adds the results that follow from the operands and attributes. */
  default void inferResultTypes(OperationState state) {
    if (!state.kind().results().isEmpty()) {
      throw state.kind().malformed("cannot infer its result types");
    }
  }
}
