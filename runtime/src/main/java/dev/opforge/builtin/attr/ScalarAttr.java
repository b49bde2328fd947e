package dev.opforge.builtin.attr;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.text.TextPrinter;

/** An integer or a float, held as at most 64 bits. */
public abstract sealed class ScalarAttr extends InternedAttr implements TypedAttr
    permits IntegerAttr, FloatAttr {
  private final long bits;

  ScalarAttr(long bits) {
    this.bits = bits;
  }

  /** Creates a number that all contexts share. */
  ScalarAttr(long bits, int hash) {
    super(hash);
    this.bits = bits;
  }

  /** Returns the value of an integer, index or float type that has some bits. */
  public static ScalarAttr ofBits(Context context, Type type, long bits) {
    return type instanceof FloatType format
        ? FloatAttr.ofBits(context, format, bits)
        : IntegerAttr.get(context, type, bits);
  }

  /** Tells whether a type is an integer, index or float. */
  public static boolean isScalar(Type type) {
    return type instanceof IntegerType || type instanceof FloatType || type instanceof IndexType;
  }

  static long normalize(Type type, long bits) {
    if (type instanceof IntegerType integer) {
      return integer.normalize(bits);
    }
    if (type instanceof FloatType format) {
      return bits & (-1L >>> (Long.SIZE - format.width()));
    }
    if (type instanceof IndexType) {
      return bits;
    }
    throw new MalformedIrException("a number cannot have the type '" + type + "'");
  }

  /** Returns a float's bits, or an integer as {@link IntegerType#normalize} extends it. */
  public final long bits() {
    return bits;
  }

  @Override
  public final Object[] parameters() {
    return new Object[] {type(), bits};
  }

  @Override
  public final void print(TextPrinter printer) {
    printer.printScalarBits(type(), bits);
    if (type() != IntegerType.I1) {
      printer.print(" : ").printType(type());
    }
  }
}
