package dev.opforge.text;

import dev.opforge.builtin.type.FloatType;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Spells floats digit for digit as MLIR does, whose rounding is LLVM's and not quite IEEE's. */
final class FloatText {
  private static final int SHORT_DIGITS = 6;
  private static final int MOST_ZEROS = 3;

  /** The value {@code digits * 10^exponent}, without trailing zeros. */
  private record Decimal(String digits, int exponent) {
    int leadingExponent() {
      return exponent + digits.length() - 1;
    }
  }

  private FloatText() {}

  /** Six digits if they are exact, else enough digits if they include a point, else the bits. */
  static String spell(FloatType type, long bits) {
    double value = type.decode(bits);
    if (Double.isFinite(value)) {
      String sign = Math.copySign(1, value) < 0 ? "-" : "";
      String brief = sign + brief(round(Math.abs(value), SHORT_DIGITS));
      if (type.encode(Double.parseDouble(brief)) == bits) {
        return brief;
      }
      int precision = 2 + type.precision() * 59 / 196;
      String full = full(round(Math.abs(value), precision), precision);
      if (full.contains(".")) {
        return sign + full;
      }
    }
    return "0x" + Long.toHexString(bits).toUpperCase(Locale.ROOT);
  }

  private static Decimal round(double magnitude, int precision) {
    if (magnitude == 0) {
      return new Decimal("0", 0);
    }
    BigDecimal exact = new BigDecimal(magnitude);
    int bits = exact.unscaledValue().bitLength();
    // LLVM first cuts off, without rounding, the digits that an estimate shows to be surplus.
    int surplus = Math.max(0, bits - (precision * 196 + 58) / 59) * 59 / 196;
    BigDecimal rounded =
        exact
            .setScale(exact.scale() - surplus, RoundingMode.DOWN)
            .round(new MathContext(precision, RoundingMode.HALF_UP))
            .stripTrailingZeros();
    long kept = rounded.scaleByPowerOfTen(rounded.scale()).longValueExact();
    return new Decimal(Long.toString(kept), -rounded.scale());
  }

  private static String brief(Decimal number) {
    int exponent = number.leadingExponent();
    return number.digits.charAt(0)
        + "."
        + number.digits.substring(1)
        + "0".repeat(SHORT_DIGITS + 1 - number.digits.length())
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String full(Decimal number, int precision) {
    String digits = number.digits;
    int leading = number.leadingExponent();
    boolean scientific =
        number.exponent >= 0
            ? number.exponent > MOST_ZEROS || leading >= precision
            : -leading > MOST_ZEROS;
    if (scientific) {
      String fraction = digits.length() == 1 ? "0" : digits.substring(1);
      return digits.charAt(0) + "." + fraction + (leading < 0 ? "E-" : "E+") + Math.abs(leading);
    }
    return BigDecimal.valueOf(Long.parseLong(digits), -number.exponent).toPlainString();
  }
}
