package dev.opforge.builtin.type;

import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A binary floating-point format. All contexts share these. */
public final class FloatType extends Type {
  /** IEEE half precision. */
  public static final FloatType F16 = new FloatType("f16", 5, 10, Specials.IEEE);

  /** The upper half of an {@code f32}. */
  public static final FloatType BF16 = new FloatType("bf16", 8, 7, Specials.IEEE);

  /** IEEE single precision. */
  public static final FloatType F32 = new FloatType("f32", 8, 23, Specials.IEEE);

  /** IEEE double precision. */
  public static final FloatType F64 = new FloatType("f64", 11, 52, Specials.IEEE);

  /** Eight bits, with a NaN but no infinity. */
  public static final FloatType F8E4M3FN = new FloatType("f8E4M3FN", 4, 3, Specials.NAN_ONLY);

  /** The upper half of an {@code f16}. */
  public static final FloatType F8E5M2 = new FloatType("f8E5M2", 5, 2, Specials.IEEE);

  /** Six bits with a 2-bit exponent, all finite. */
  public static final FloatType F6E2M3FN = new FloatType("f6E2M3FN", 2, 3, Specials.NONE);

  /** Six bits with a 3-bit exponent, all finite. */
  public static final FloatType F6E3M2FN = new FloatType("f6E3M2FN", 3, 2, Specials.NONE);

  /** Four bits, all finite. */
  public static final FloatType F4E2M1FN = new FloatType("f4E2M1FN", 2, 1, Specials.NONE);

  private static final List<FloatType> ALL =
      List.of(F32, F16, F64, BF16, F8E4M3FN, F8E5M2, F6E2M3FN, F6E3M2FN, F4E2M1FN);

  private enum Specials {
    IEEE,
    NAN_ONLY,
    NONE
  }

  private final String name;
  private final int exponentBits;
  private final int fractionBits;
  private final Specials specials;

  private FloatType(String name, int exponentBits, int fractionBits, Specials specials) {
    super(name.hashCode());
    this.name = name;
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
    this.specials = specials;
  }

  /** Returns the format with a name such as {@code f32}, or null. */
  public static @Nullable FloatType named(String name) {
    for (FloatType type : ALL) {
      if (type.name.equals(name)) {
        return type;
      }
    }
    return null;
  }

  /** Returns the number of bits. */
  public int width() {
    return 1 + exponentBits + fractionBits;
  }

  /** Returns the number of significant bits, the implicit one included. */
  public int precision() {
    return fractionBits + 1;
  }

  /** Returns the number that some bits stand for. */
  public double decode(long bits) {
    long magnitude = bits & (signBit() - 1);
    double value;
    if (magnitude > largest()) {
      boolean infinite = specials == Specials.IEEE && magnitude == largest() + 1;
      value = infinite ? Double.POSITIVE_INFINITY : Double.NaN;
    } else {
      int exponent = (int) (magnitude >>> fractionBits);
      long fraction = magnitude & ((1L << fractionBits) - 1);
      long significand = exponent == 0 ? fraction : fraction | 1L << fractionBits;
      value = Math.scalb((double) significand, Math.max(exponent, 1) - bias() - fractionBits);
    }
    return (bits & signBit()) == 0 ? value : -value;
  }

  /** Returns the bits of the nearest number, with ties to even. */
  public long encode(double value) {
    if (this == F64) {
      return Double.doubleToRawLongBits(value);
    }
    long overflow = specials == Specials.NONE ? largest() : largest() + 1;
    if (Double.isNaN(value)) {
      return specials == Specials.IEEE ? overflow | 1L << (fractionBits - 1) : overflow;
    }
    long magnitude = overflow;
    if (Double.isFinite(value)) {
      int exponent = Math.max(Math.getExponent(value), 1 - bias());
      long significand = (long) Math.rint(Math.scalb(Math.abs(value), fractionBits - exponent));
      magnitude =
          Math.min(overflow, ((long) (exponent + bias() - 1) << fractionBits) + significand);
    }
    return Double.doubleToRawLongBits(value) < 0 ? magnitude | signBit() : magnitude;
  }

  private int bias() {
    return (1 << (exponentBits - 1)) - 1;
  }

  private long signBit() {
    return 1L << (width() - 1);
  }

  /** The bits of the largest finite number. */
  private long largest() {
    long allOnes = signBit() - 1;
    return specials == Specials.IEEE
        ? allOnes - (1L << fractionBits)
        : specials == Specials.NAN_ONLY ? allOnes - 1 : allOnes;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {name};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print(name);
  }
}
