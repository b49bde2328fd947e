package dev.opforge.spirv.op;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes the operands that SPIR-V wants to be constants. */
public final class ConstantOperands {
  private ConstantOperands() {}

  /** Tests whether a value is a constant or a specialization constant. */
  public static boolean isConstant(Value value) {
    Operation source = value.definingOp();
    return source != null
        && (source.kind().has(Trait.ConstantLike)
            || source instanceof ReferenceOfOp
            || source instanceof EXTConstantCompositeReplicateOp
            || source instanceof SpecConstantOperationOp);
  }

  /** Returns an integer constant's value, or null if it is not known before specialization. */
  public static @Nullable IntegerAttr integer(Value value) {
    Operation source = value.definingOp();
    return source != null
            && source.kind().has(Trait.ConstantLike)
            && source.attribute("value") instanceof IntegerAttr number
        ? number
        : null;
  }

  /** Checks the values of an argument that is declared {@code constant}. */
  public static @Nullable Diagnostic check(Operation op, String argument, List<Value> values) {
    for (Value value : values) {
      if (!isConstant(value)) {
        return op.error("operand '" + argument + "' must be a constant");
      }
    }
    return null;
  }
}
