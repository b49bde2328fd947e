package com.example.lamp.hook;

import com.example.lamp.op.DimOp;
import com.example.lamp.type.BulbType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import org.jspecify.annotations.Nullable;

final class LampHooksImpl implements LampHooks {
  @Override
  public @Nullable Diagnostic verifyDim(DimOp op, SymbolTables symbols) {
    return ((BulbType) op.bulb().type()).watts() == 0 ? op.error("cannot dim a dark bulb") : null;
  }
}
