package com.example.fuzz.hook;

import com.example.fuzz.op.GenericOp;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;

final class FuzzHooksImpl implements FuzzHooks {
  @Override
  public boolean never(GenericOp op) {
    return false;
  }

  @Override
  public boolean always(Type variable, Type actual) {
    return true;
  }

  @Override
  public Type flagFor(Context context, Type type) {
    return IntegerType.I1;
  }
}
