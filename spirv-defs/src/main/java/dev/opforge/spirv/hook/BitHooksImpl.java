package dev.opforge.spirv.hook;

import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;

/** The result type of a bit count. */
final class BitHooksImpl implements BitHooks {
  @Override
  public boolean sameButWidth(Type variable, Type actual) {
    return SpirvConstraints.isIntegerComponents(actual) && Components.sameShape(variable, actual);
  }
}
