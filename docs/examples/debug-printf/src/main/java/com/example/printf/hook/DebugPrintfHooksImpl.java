package com.example.printf.hook;

import com.example.printf.op.DebugPrintfOp;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import org.jspecify.annotations.Nullable;

/** What {@code debug-printf.yaml} cannot say. */
final class DebugPrintfHooksImpl implements DebugPrintfHooks {
  @Override
  public @Nullable Diagnostic verifyFormat(DebugPrintfOp op, SymbolTables symbols) {
    long wanted = op.format().replace("%%", "").chars().filter(c -> c == '%').count();
    int given = op.arguments().size();
    return wanted == given
        ? null
        : op.error("has " + given + " arguments, but its format takes " + wanted);
  }
}
