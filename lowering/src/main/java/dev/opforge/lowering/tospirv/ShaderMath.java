package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.math.op.Atan2Op;
import dev.opforge.lowering.math.op.CbrtOp;
import dev.opforge.lowering.math.op.CopysignOp;
import dev.opforge.lowering.math.op.ErfOp;
import dev.opforge.lowering.math.op.ErfcOp;
import dev.opforge.lowering.math.op.Expm1Op;
import dev.opforge.lowering.math.op.IsfiniteOp;
import dev.opforge.lowering.math.op.IsnormalOp;
import dev.opforge.lowering.math.op.Log10Op;
import dev.opforge.lowering.math.op.Log1pOp;
import dev.opforge.lowering.math.op.PowfOp;
import dev.opforge.lowering.math.op.RoundOp;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.op.FAddOp;
import dev.opforge.spirv.op.FDivOp;
import dev.opforge.spirv.op.FMulOp;
import dev.opforge.spirv.op.FNegateOp;
import dev.opforge.spirv.op.FOrdEqualOp;
import dev.opforge.spirv.op.FOrdGreaterThanEqualOp;
import dev.opforge.spirv.op.FOrdLessThanOp;
import dev.opforge.spirv.op.FOrdNotEqualOp;
import dev.opforge.spirv.op.FSubOp;
import dev.opforge.spirv.op.FUnordNotEqualOp;
import dev.opforge.spirv.op.GLAtan2Op;
import dev.opforge.spirv.op.GLExpOp;
import dev.opforge.spirv.op.GLFAbsOp;
import dev.opforge.spirv.op.GLFSignOp;
import dev.opforge.spirv.op.GLFmaOp;
import dev.opforge.spirv.op.GLFractOp;
import dev.opforge.spirv.op.GLLog2Op;
import dev.opforge.spirv.op.GLLogOp;
import dev.opforge.spirv.op.GLPowOp;
import dev.opforge.spirv.op.GLTruncOp;
import dev.opforge.spirv.op.IsInfOp;
import dev.opforge.spirv.op.IsNanOp;
import dev.opforge.spirv.op.LogicalAndOp;
import dev.opforge.spirv.op.LogicalNotOp;
import dev.opforge.spirv.op.LogicalOrOp;

/** The functions that GLSL.std.450 lacks, or defines on only part of their domain. */
final class ShaderMath {
  /** The series of (e^x - 1) / x. */
  private static final double[] EXPM1 = {
    1, 1 / 2.0, 1 / 6.0, 1 / 24.0, 1 / 120.0, 1 / 720.0, 1 / 5040.0, 1 / 40320.0
  };

  /** The series of 2 atanh(s) / s, in the square of s. */
  private static final double[] ATANH = {
    2, 2 / 3.0, 2 / 5.0, 2 / 7.0, 2 / 9.0, 2 / 11.0, 2 / 13.0, 2 / 15.0
  };

  /** The series of erf(x) / x, in the square of x and without the factor 2 / sqrt(pi). */
  private static final double[] ERF = {
    1, -1 / 3.0, 1 / 10.0, -1 / 42.0, 1 / 216.0, -1 / 1320.0, 1 / 9360.0
  };

  /** Formula 7.1.26 of Abramowitz and Stegun, whose error is below 1.5e-7. */
  private static final double[] ERFC = {
    0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429
  };

  private static final double ERFC_SCALE = 0.3275911;

  /** Up to here the series above are accurate, and from here on subtracting one loses little. */
  private static final double NEAR_ZERO = 0.5;

  private final SpirvRewriter r;
  private final Value x;

  private ShaderMath(Operation op, SpirvRewriter r) {
    this.r = r;
    x = r.convert(op.operand(0));
  }

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .replace(IsfiniteOp.class, (op, r) -> new ShaderMath(op, r).isFinite())
        .replace(IsnormalOp.class, (op, r) -> new ShaderMath(op, r).isNormal())
        .replace(RoundOp.class, (op, r) -> new ShaderMath(op, r).round())
        .replace(CopysignOp.class, (op, r) -> new ShaderMath(op, r).withSignOf(r.convert(op.rhs())))
        .replace(Atan2Op.class, (op, r) -> transcendental(op, r).angleOver(r.convert(op.rhs())))
        .replace(PowfOp.class, (op, r) -> transcendental(op, r).power(r.convert(op.rhs())))
        .replace(CbrtOp.class, (op, r) -> transcendental(op, r).cubeRoot())
        .replace(Log10Op.class, (op, r) -> transcendental(op, r).log10())
        .replace(Log1pOp.class, (op, r) -> transcendental(op, r).log1p())
        .replace(Expm1Op.class, (op, r) -> transcendental(op, r).expm1())
        .replace(ErfOp.class, (op, r) -> transcendental(op, r).erf())
        .replace(ErfcOp.class, (op, r) -> transcendental(op, r).erfc());
  }

  private static ShaderMath transcendental(Operation op, SpirvRewriter r) {
    if (Numbers.width(op.result().type()) > Integer.SIZE) {
      throw new ConversionException(
          "GLSL.std.450 has transcendental functions only for f16 and f32");
    }
    return new ShaderMath(op, r);
  }

  private Value isFinite() {
    return r.apply(
        LogicalNotOp.KIND,
        r.apply(LogicalOrOp.KIND, r.test(IsNanOp.KIND, x), r.test(IsInfOp.KIND, x)));
  }

  private Value isNormal() {
    FloatType type = (FloatType) Numbers.element(x.type());
    Value leastNormal = r.constant(x.type(), 1L << (type.precision() - 1));
    return both(isFinite(), r.test(FOrdGreaterThanEqualOp.KIND, abs(x), leastNormal));
  }

  /** Adding a half first would round up the float just below one half. */
  private Value round() {
    Value whole = r.apply(GLTruncOp.KIND, x);
    Value roundsAway = r.test(FOrdGreaterThanEqualOp.KIND, abs(subtract(x, whole)), real(0.5));
    return r.select(roundsAway, add(whole, r.apply(GLFSignOp.KIND, x)), whole);
  }

  private Value withSignOf(Value sign) {
    return copySign(abs(x), sign);
  }

  private Value angleOver(Value other) {
    Value onAxis = copySign(r.select(Floats.isNegative(r, other), real(Math.PI), real(0)), x);
    Value isOnAxis = both(is(x, 0), r.test(FOrdEqualOp.KIND, other, other));
    return r.select(isOnAxis, onAxis, r.apply(GLAtan2Op.KIND, x, other));
  }

  /** Pow is undefined unless its base is positive. */
  private Value power(Value y) {
    Value magnitude = abs(x);
    Value ofZero =
        r.select(
            below(y, 0),
            real(Double.POSITIVE_INFINITY),
            r.select(r.test(IsNanOp.KIND, y), y, real(0)));
    Value power = r.select(is(x, 0), ofZero, r.apply(GLPowOp.KIND, magnitude, y));
    power =
        r.select(
            is(magnitude, 1),
            magnitude,
            r.select(
                r.apply(LogicalOrOp.KIND, r.test(IsNanOp.KIND, x), r.test(IsNanOp.KIND, y)),
                real(Double.NaN),
                power));
    Value isOdd = is(r.apply(GLFractOp.KIND, multiply(abs(y), real(0.5))), 0.5);
    power = Floats.negateIf(r, both(Floats.isNegative(r, x), isOdd), power);
    Value hasFraction = r.test(FUnordNotEqualOp.KIND, r.apply(GLTruncOp.KIND, y), y);
    power = r.select(both(both(below(x, 0), isFinite()), hasFraction), real(Double.NaN), power);
    return r.select(is(y, 0), real(1), power);
  }

  /** One step of Newton's method makes up for the error of Pow. */
  private Value cubeRoot() {
    Value magnitude = abs(x);
    Value guess = r.apply(GLPowOp.KIND, magnitude, real(1 / 3.0));
    Value excess = subtract(guess, divide(magnitude, multiply(guess, guess)));
    Value root = copySign(subtract(guess, multiply(excess, real(1 / 3.0))), x);
    return r.select(both(isFinite(), r.test(FOrdNotEqualOp.KIND, x, real(0))), root, x);
  }

  private Value log10() {
    return multiply(r.apply(GLLog2Op.KIND, x), real(Math.log10(2)));
  }

  private Value log1p() {
    Value s = divide(x, add(x, real(2)));
    return nearZero(
        multiply(s, polynomial(multiply(s, s), ATANH)), r.apply(GLLogOp.KIND, add(x, real(1))));
  }

  private Value expm1() {
    return nearZero(multiply(x, polynomial(x, EXPM1)), subtract(r.apply(GLExpOp.KIND, x), real(1)));
  }

  private Value erf() {
    Value series =
        multiply(multiply(x, real(2 / Math.sqrt(Math.PI))), polynomial(multiply(x, x), ERF));
    return nearZero(series, copySign(subtract(real(1), erfcOfMagnitude()), x));
  }

  private Value erfc() {
    Value tail = erfcOfMagnitude();
    return r.select(is(x, 0), real(1), r.select(below(x, 0), subtract(real(2), tail), tail));
  }

  private Value erfcOfMagnitude() {
    Value t = divide(real(1), add(real(1), multiply(abs(x), real(ERFC_SCALE))));
    return multiply(
        polynomial(t, ERFC), r.apply(GLExpOp.KIND, r.apply(FNegateOp.KIND, multiply(x, x))));
  }

  private Value nearZero(Value near, Value far) {
    return r.select(below(abs(x), NEAR_ZERO), near, far);
  }

  /** Evaluates a polynomial whose coefficients start with the constant one. */
  private Value polynomial(Value at, double[] coefficients) {
    Value sum = real(coefficients[coefficients.length - 1]);
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = r.apply(GLFmaOp.KIND, sum, at, real(coefficients[i]));
    }
    return sum;
  }

  private Value copySign(Value magnitude, Value sign) {
    return Floats.negateIf(r, Floats.isNegative(r, sign), magnitude);
  }

  private Value real(double number) {
    return r.real(x, number);
  }

  private Value abs(Value a) {
    return r.apply(GLFAbsOp.KIND, a);
  }

  private Value add(Value a, Value b) {
    return r.apply(FAddOp.KIND, a, b);
  }

  private Value subtract(Value a, Value b) {
    return r.apply(FSubOp.KIND, a, b);
  }

  private Value multiply(Value a, Value b) {
    return r.apply(FMulOp.KIND, a, b);
  }

  private Value divide(Value a, Value b) {
    return r.apply(FDivOp.KIND, a, b);
  }

  private Value is(Value a, double number) {
    return r.test(FOrdEqualOp.KIND, a, real(number));
  }

  private Value below(Value a, double number) {
    return r.test(FOrdLessThanOp.KIND, a, real(number));
  }

  private Value both(Value a, Value b) {
    return r.apply(LogicalAndOp.KIND, a, b);
  }
}
