package dev.opforge.spirv.build;

import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;

/** Turns Java's numbers into constants. */
final class Numbers {
  private Numbers() {}

  /** Returns a number as a scalar of a type, and refuses one that an integer type cannot hold. */
  static ScalarAttr scalar(Context context, Type type, Number value) {
    if (type instanceof FloatType real) {
      return FloatAttr.get(context, real, value.doubleValue());
    }
    long whole = value.longValue();
    if (!(type instanceof IntegerType integer)
        || (double) whole != value.doubleValue()
        || !fits(integer.width(), whole)) {
      throw new IllegalArgumentException(value + " is no value of '" + type + "'");
    }
    return IntegerAttr.get(context, type, whole);
  }

  private static boolean fits(int width, long value) {
    return width >= Long.SIZE || value >>> width == 0 || value >> (width - 1) == -1;
  }
}
