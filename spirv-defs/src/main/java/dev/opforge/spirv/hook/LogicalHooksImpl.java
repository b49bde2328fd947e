package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rule of a selection. */
final class LogicalHooksImpl implements LogicalHooks {
  @Override
  public @Nullable Diagnostic verifySelect(SelectOp op, SymbolTables symbols) {
    Type condition = op.condition().type();
    Type result = op.result().type();
    if (result instanceof RuntimeArrayType) {
      return op.error("cannot choose between runtime arrays");
    }
    return Components.isVector(condition) && !Components.sameShape(condition, result)
        ? Checks.unrelatedType(
            op, "result", "as many components as the condition", condition, result)
        : null;
  }
}
