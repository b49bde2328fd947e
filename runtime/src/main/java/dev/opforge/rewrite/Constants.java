package dev.opforge.rewrite;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import org.jspecify.annotations.Nullable;

/** Recognizes constants of any dialect. */
public final class Constants {
  private Constants() {}

  /** Returns the {@code value} of the {@link Trait#ConstantLike} op that gives a value, or null. */
  public static @Nullable Attribute of(Value value) {
    Operation op = value.definingOp();
    return op != null && op.kind().has(Trait.ConstantLike) ? op.attribute("value") : null;
  }

  /** Returns the number that a constant integer is, or that all its elements are; else null. */
  public static @Nullable Long integer(Value value) {
    Attribute constant = of(value);
    if (constant instanceof IntegerAttr number) {
      return number.value();
    }
    if (constant instanceof ElementsAttr elements
        && elements.isSplat()
        && !(elements.type().elementType() instanceof FloatType)) {
      return elements.bits(0);
    }
    return null;
  }

  /** Tells whether a value is a certain integer, or a vector of it. */
  public static boolean is(Value value, long number) {
    Long actual = integer(value);
    return actual != null && actual == number;
  }
}
