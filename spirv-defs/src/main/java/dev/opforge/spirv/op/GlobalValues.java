package dev.opforge.spirv.op;

import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.type.VoidType;
import org.jspecify.annotations.Nullable;

/** Module-level symbols that stand for values: the ops with the trait {@code GlobalValue}. */
public final class GlobalValues {
  private GlobalValues() {}

  /** Returns the type of a global value, or null if the op is null or of another kind. */
  public static @Nullable Type typeOf(@Nullable Operation op) {
    if (op == null || !op.kind().has("GlobalValue")) {
      return null;
    }
    if (op instanceof SpecConstantOp constant) {
      return constant.defaultValue().type();
    }
    if (op.attribute("type") instanceof TypeAttr type) {
      return type.value();
    }
    return VoidType.get(op.context());
  }

  /** Like {@link #typeOf}, but a global variable counts too, with the type of its pointer. */
  public static @Nullable Type typeOfValueOrVariable(@Nullable Operation op) {
    return op instanceof GlobalVariableOp variable ? variable.type() : typeOf(op);
  }
}
