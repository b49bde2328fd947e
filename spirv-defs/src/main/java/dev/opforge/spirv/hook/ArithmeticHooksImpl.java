package dev.opforge.spirv.hook;

import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;

/** The result types of arithmetic that gives two values. */
final class ArithmeticHooksImpl implements ArithmeticHooks {
  @Override
  public boolean isIntegerPair(Type type) {
    Type member = Composites.pairedMember(type);
    return member != null && SpirvConstraints.isIntegerComponents(member);
  }

  @Override
  public boolean isUnsignedPair(Type type) {
    Type member = Composites.pairedMember(type);
    return member != null && SpirvConstraints.isUnsignedComponents(member);
  }
}
