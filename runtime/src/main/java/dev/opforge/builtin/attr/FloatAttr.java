package dev.opforge.builtin.attr;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.ir.Context;

/** A floating-point number, which keeps its exact bits: {@code 1.5 : f32}. */
public final class FloatAttr extends ScalarAttr {
  private final FloatType type;

  private FloatAttr(FloatType type, long bits) {
    super(bits);
    this.type = type;
  }

  /** Returns the number of a format that is nearest to a value. */
  public static FloatAttr get(Context context, FloatType type, double value) {
    return ofBits(context, type, type.encode(value));
  }

  /** Returns the number with some bits. */
  public static FloatAttr ofBits(Context context, FloatType type, long bits) {
    return context.intern(new FloatAttr(type, normalize(type, bits)));
  }

  /** Returns the value. */
  public double value() {
    return type.decode(bits());
  }

  @Override
  public FloatType type() {
    return type;
  }
}
