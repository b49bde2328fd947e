package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.enums.MemorySemantics;
import org.jspecify.annotations.Nullable;

/** The rule of memory semantics. */
final class BarrierHooksImpl implements BarrierHooks {
  private static final int ORDERINGS =
      MemorySemantics.Acquire.value()
          | MemorySemantics.Release.value()
          | MemorySemantics.AcquireRelease.value()
          | MemorySemantics.SequentiallyConsistent.value();

  @Override
  public @Nullable Diagnostic verifyOrderings(Operation op, SymbolTables symbols) {
    for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
      if (op.attribute(slot) instanceof MemorySemantics semantics
          && Integer.bitCount(semantics.value() & ORDERINGS) > 1) {
        return op.error(
            "may have only one of Acquire, Release, AcquireRelease and SequentiallyConsistent");
      }
    }
    return null;
  }
}
