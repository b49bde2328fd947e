package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import dev.opforge.spirv.op.ConstantOperands;
import org.jspecify.annotations.Nullable;

/** Recognizes the operands that SPIR-V wants to be constants. */
final class Constants {
  private Constants() {}

  /** Tests whether a value is a constant or a specialization constant. */
  static boolean isConstant(Value value) {
    return ConstantOperands.isConstant(value);
  }

  /** Returns an integer constant's value, or null if it is not known before specialization. */
  static @Nullable IntegerAttr integer(Value value) {
    Operation source = value.definingOp();
    return source != null
            && source.kind().has(Trait.ConstantLike)
            && source.attribute("value") instanceof IntegerAttr number
        ? number
        : null;
  }
}
