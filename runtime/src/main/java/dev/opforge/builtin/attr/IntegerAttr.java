package dev.opforge.builtin.attr;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Context;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;

/** An integer, index or Boolean: {@code 42 : i32}, {@code true}. */
public final class IntegerAttr extends ScalarAttr {
  /** Alignments, indices and the like, which all contexts share. */
  private static final IntegerAttr[] SMALL = new IntegerAttr[65];

  static {
    for (int i = 0; i < SMALL.length; i++) {
      SMALL[i] = new IntegerAttr(i);
    }
  }

  private final Type type;

  private IntegerAttr(int small) {
    super(small, small * 0x9E3779B9);
    type = IntegerType.I32;
  }

  private IntegerAttr(Type type, long value) {
    super(value);
    this.type = type;
  }

  /** Returns the integer of a type, keeping as many bits of the value as that type has. */
  public static IntegerAttr get(Context context, Type type, long value) {
    if (type instanceof FloatType) {
      throw new MalformedIrException("an integer cannot have the type '" + type + "'");
    }
    long bits = normalize(type, value);
    return type == IntegerType.I32 && bits >= 0 && bits < SMALL.length
        ? SMALL[(int) bits]
        : context.intern(new IntegerAttr(type, bits));
  }

  /** Returns {@code true} or {@code false}. */
  public static IntegerAttr get(Context context, boolean value) {
    return get(context, IntegerType.I1, value ? 1 : 0);
  }

  /**
   * Returns the value, extended with zeros for {@code ui} types and {@code i1}, else by the sign.
   */
  public long value() {
    return bits();
  }

  @Override
  public Type type() {
    return type;
  }
}
