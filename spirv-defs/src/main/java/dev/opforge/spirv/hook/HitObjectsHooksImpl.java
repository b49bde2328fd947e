package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import org.jspecify.annotations.Nullable;

/** The rules of hit objects. */
final class HitObjectsHooksImpl implements HitObjectsHooks {
  @Override
  public @Nullable Diagnostic verifyPairedHint(Operation op, SymbolTables symbols) {
    // They are the op's last two operand groups.
    int groups = op.kind().operands().size();
    boolean hasHint = op.optionalOperand(groups - 2) != null;
    boolean hasBits = op.optionalOperand(groups - 1) != null;
    return hasHint == hasBits ? null : op.error("needs both 'hint' and 'bits', or neither");
  }
}
