package dev.opforge.builtin.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import org.jspecify.annotations.Nullable;

final class BuiltinHooksImpl implements BuiltinHooks {
  @Override
  public @Nullable Diagnostic verifyModule(ModuleOp op, SymbolTables symbols) {
    DictionaryAttr attributes = op.extraAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.name(i).indexOf('.') < 0) {
        return op.error("attribute '" + attributes.name(i) + "' needs a dialect's prefix");
      }
    }
    return null;
  }
}
