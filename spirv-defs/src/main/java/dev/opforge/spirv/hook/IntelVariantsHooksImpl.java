package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.ConditionalOp;
import dev.opforge.spirv.op.DeviceTestOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

final class IntelVariantsHooksImpl implements IntelVariantsHooks {
  @Override
  public @Nullable Diagnostic verifyDeviceTest(DeviceTestOp op, SymbolTables symbols) {
    return op.type() == IntegerType.I1
        ? null
        : Checks.wrongType(op.op(), "attribute 'type'", "a Boolean", op.type());
  }

  @Override
  public @Nullable Diagnostic verifyCondition(ConditionalOp op, SymbolTables symbols) {
    return GlobalValues.typeOf(symbols.lookup(op.op(), op.condition())) == IntegerType.I1
        ? null
        : op.error("depends on @" + op.condition() + ", which is no Boolean at module level");
  }
}
