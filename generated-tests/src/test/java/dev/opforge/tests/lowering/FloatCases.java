package dev.opforge.tests.lowering;

import dev.opforge.builtin.type.FloatType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Every float op in one format, with what Java gives for it and where Vulkan defines it. */
final class FloatCases {
  /** How close a result must be. */
  enum Accuracy {
    /** The same number. */
    EXACT,
    /** The same number, and the same sign if it is zero. */
    SIGNED,
    /** Close in proportion to the result. */
    RELATIVE,
    /** Close in proportion to the result or to one, as Vulkan specifies some functions. */
    ABSOLUTE
  }

  /** An op that defines {@code %r} from {@code %a} and {@code %b} of type T; B is its i1. */
  record Case(
      String text,
      Accuracy accuracy,
      BiPredicate<Double, Double> domain,
      DoubleBinaryOperator reference) {}

  private static final BiPredicate<Double, Double> ALL = (a, b) -> true;
  private static final BiPredicate<Double, Double> FINITE =
      (a, b) -> Double.isFinite(a) && Double.isFinite(b);
  private static final BiPredicate<Double, Double> MODERATE =
      (a, b) -> Math.abs(a) <= 10 && Math.abs(b) <= 10;

  final List<Case> all = new ArrayList<>();
  private final FloatType type;

  FloatCases(FloatType type) {
    this.type = type;
    addArithmetic();
    addComparisons();
    addRounding();
    addCasts();
    if (type != FloatType.F64) {
      addTranscendentals();
    }
  }

  double[] edgeValues() {
    double belowHalf = type.decode(type.encode(0.5) - 1);
    double greatest = type.decode(type.encode(Double.POSITIVE_INFINITY) - 1);
    return Arrays.stream(
            new double[] {
              0,
              1,
              2,
              3,
              0.5,
              1.5,
              2.5,
              8,
              0.3,
              1e-3,
              belowHalf,
              leastNormal(),
              greatest,
              Double.POSITIVE_INFINITY
            })
        .flatMap(value -> Arrays.stream(new double[] {value, -value, Double.NaN}))
        .map(this::rounded)
        .distinct()
        .toArray();
  }

  double rounded(double value) {
    return type.decode(type.encode(value));
  }

  double leastNormal() {
    return type.decode(1L << (type.precision() - 1));
  }

  private void addArithmetic() {
    binary("arith.addf", Accuracy.EXACT, ALL, (a, b) -> a + b);
    binary("arith.subf", Accuracy.EXACT, ALL, (a, b) -> a - b);
    binary("arith.mulf", Accuracy.EXACT, ALL, (a, b) -> a * b);
    binary("arith.divf", Accuracy.RELATIVE, MODERATE.and((a, b) -> b != 0), (a, b) -> a / b);
    binary(
        "arith.remf",
        Accuracy.EXACT,
        MODERATE.and((a, b) -> b != 0 && (a * 2) % 1 == 0 && (b * 2) % 1 == 0),
        (a, b) -> a % b);
    binary("arith.maximumf", Accuracy.SIGNED, ALL, Math::max);
    binary("arith.minimumf", Accuracy.SIGNED, ALL, Math::min);
    binary(
        "arith.maxnumf",
        Accuracy.EXACT,
        ALL,
        (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b));
    binary(
        "arith.minnumf",
        Accuracy.EXACT,
        ALL,
        (a, b) -> Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b));
    binary("math.copysign", Accuracy.SIGNED, (a, b) -> !Double.isNaN(b), Math::copySign);
    unary("arith.negf", Accuracy.SIGNED, a -> true, a -> -a);
    unary("math.absf", Accuracy.SIGNED, a -> true, Math::abs);
    unary("math.sqrt", Accuracy.RELATIVE, a -> a >= 0 && a <= 10, Math::sqrt);
    unary("math.rsqrt", Accuracy.RELATIVE, a -> a > 0 && a <= 10, a -> 1 / Math.sqrt(a));
    all.add(
        new Case(
            "%r = math.fma %a, %b, %a : T",
            Accuracy.ABSOLUTE, MODERATE, (a, b) -> Math.fma(a, b, a)));
    all.add(
        new Case(
            "%t = arith.negf %b : T\n%r = math.clampf %a to [%t, %b] : T",
            Accuracy.EXACT, FINITE.and((a, b) -> b >= 0), (a, b) -> Math.max(-b, Math.min(a, b))));
    // A driver that may reassociate makes this a.
    all.add(
        new Case(
            "%t = arith.addf %a, %b : T\n%r = arith.subf %t, %b : T",
            Accuracy.EXACT, FINITE, (a, b) -> rounded(a + b) - b));
    all.add(
        new Case(
            "%t = arith.fptosi %b : T to I\n%r = math.fpowi %a, %t : T, I",
            Accuracy.RELATIVE,
            MODERATE.and((a, b) -> Math.abs(a) >= 0.5 && Math.abs(a) <= 3),
            (a, b) -> Math.pow(a, (int) b)));
  }

  private void addComparisons() {
    Map<String, BiPredicate<Double, Double>> orders =
        Map.of(
            "eq",
            (a, b) -> a <= b && a >= b,
            "ne",
            (a, b) -> a < b || a > b,
            "lt",
            (a, b) -> a < b,
            "le",
            (a, b) -> a <= b,
            "gt",
            (a, b) -> a > b,
            "ge",
            (a, b) -> a >= b);
    BiPredicate<Double, Double> unordered = (a, b) -> a.isNaN() || b.isNaN();
    new TreeMap<>(orders)
        .forEach(
            (name, holds) -> {
              test("arith.cmpf o" + name + ", %a, %b", holds);
              test("arith.cmpf u" + name + ", %a, %b", holds.or(unordered));
            });
    test("arith.cmpf uno, %a, %b", unordered);
    test("arith.cmpf ord, %a, %b", unordered.negate());
    test("arith.cmpf true, %a, %b", ALL);
    test("arith.cmpf false, %a, %b", ALL.negate());
    test("math.isnan %a", (a, b) -> a.isNaN());
    test("math.isinf %a", (a, b) -> a.isInfinite());
    test("math.isfinite %a", (a, b) -> Double.isFinite(a));
    test("math.isnormal %a", (a, b) -> Double.isFinite(a) && Math.abs(a) >= leastNormal());
  }

  private void addRounding() {
    unary("math.ceil", Accuracy.EXACT, a -> true, Math::ceil);
    unary("math.floor", Accuracy.EXACT, a -> true, Math::floor);
    unary("math.roundeven", Accuracy.EXACT, a -> true, Math::rint);
    unary("math.trunc", Accuracy.EXACT, a -> true, a -> a < 0 ? Math.ceil(a) : Math.floor(a));
    unary(
        "math.round",
        Accuracy.EXACT,
        a -> true,
        a -> Math.abs(a % 1) == 0.5 ? a + Math.copySign(0.5, a) : Math.rint(a));
  }

  private void addCasts() {
    all.add(
        new Case(
            "%t = arith.fptosi %a : T to I\n%r = arith.sitofp %t : I to T",
            Accuracy.EXACT, MODERATE, (a, b) -> (int) a));
    all.add(
        new Case(
            "%t = arith.fptoui %a : T to I\n%r = arith.uitofp %t : I to T",
            Accuracy.EXACT, MODERATE.and((a, b) -> a >= 0), (a, b) -> (int) a));
    all.add(
        new Case(
            "%t = arith.bitcast %a : T to W\n%u = arith.bitcast %b : T to W\n%v = arith.maxui %t, %u : W\n%r = arith.bitcast %v : W to T",
            Accuracy.SIGNED,
            FINITE,
            (a, b) -> Long.compareUnsigned(type.encode(a), type.encode(b)) > 0 ? a : b));
    if (type == FloatType.F32) {
      all.add(
          new Case(
              "%t = arith.truncf %a : T to H\n%r = arith.extf %t : H to T",
              Accuracy.EXACT, MODERATE.and((a, b) -> a * 2 % 1 == 0), (a, b) -> a));
    }
  }

  private void addTranscendentals() {
    DoublePredicate angle = a -> Math.abs(a) <= Math.PI;
    DoublePredicate small = a -> Math.abs(a) <= 3;
    DoublePredicate positive = a -> a > 0 && Double.isFinite(a);
    unary("math.sin", Accuracy.ABSOLUTE, angle, Math::sin);
    unary("math.cos", Accuracy.ABSOLUTE, angle, Math::cos);
    unary("math.tan", Accuracy.ABSOLUTE, a -> Math.abs(a) <= 1, Math::tan);
    all.add(
        new Case(
            "%r, %t = math.sincos %a : T",
            Accuracy.ABSOLUTE, (a, b) -> angle.test(a), (a, b) -> Math.sin(a)));
    all.add(
        new Case(
            "%t, %r = math.sincos %a : T",
            Accuracy.ABSOLUTE, (a, b) -> angle.test(a), (a, b) -> Math.cos(a)));
    unary("math.asin", Accuracy.ABSOLUTE, a -> Math.abs(a) <= 1, Math::asin);
    unary("math.acos", Accuracy.ABSOLUTE, a -> Math.abs(a) <= 1, Math::acos);
    unary("math.atan", Accuracy.ABSOLUTE, Double::isFinite, Math::atan);
    binary("math.atan2", Accuracy.ABSOLUTE, MODERATE, Math::atan2);
    unary("math.sinh", Accuracy.ABSOLUTE, small, Math::sinh);
    unary("math.cosh", Accuracy.ABSOLUTE, small, Math::cosh);
    unary("math.tanh", Accuracy.ABSOLUTE, Double::isFinite, Math::tanh);
    unary("math.asinh", Accuracy.ABSOLUTE, small, a -> Math.log(a + Math.hypot(a, 1)));
    unary(
        "math.acosh",
        Accuracy.ABSOLUTE,
        a -> a >= 1 && a <= 10,
        a -> Math.log(a + Math.sqrt(a * a - 1)));
    unary(
        "math.atanh",
        Accuracy.ABSOLUTE,
        a -> Math.abs(a) < 1,
        a -> Math.log((1 + a) / (1 - a)) / 2);
    unary("math.exp", Accuracy.RELATIVE, small, Math::exp);
    unary("math.exp2", Accuracy.RELATIVE, small, a -> Math.pow(2, a));
    unary("math.expm1", Accuracy.RELATIVE, small, Math::expm1);
    unary("math.log", Accuracy.ABSOLUTE, positive, Math::log);
    unary("math.log2", Accuracy.ABSOLUTE, positive, a -> Math.log(a) / Math.log(2));
    unary("math.log10", Accuracy.ABSOLUTE, positive, Math::log10);
    unary("math.log1p", Accuracy.RELATIVE, a -> a > -1 && Double.isFinite(a), Math::log1p);
    unary("math.cbrt", Accuracy.RELATIVE, a -> true, Math::cbrt);
    unary("math.erf", Accuracy.RELATIVE, a -> true, FloatCases::erf);
    unary("math.erfc", Accuracy.ABSOLUTE, a -> true, a -> 1 - erf(a));
    // Unlike Java's pow, that of C gives one for the base one, whatever the exponent.
    binary(
        "math.powf",
        Accuracy.RELATIVE,
        (a, b) ->
            !(Math.abs(a) > 3) && !(Math.abs(b) > 3) && (Math.abs(a) >= 0.3 || !(Math.abs(a) > 0)),
        (a, b) -> a == 1 ? 1 : Math.pow(a, b));
  }

  /** Integrates the definition by the midpoint rule. */
  private static double erf(double x) {
    int steps = 4000;
    double step = Math.max(-6, Math.min(x, 6)) / steps;
    return IntStream.range(0, steps)
            .mapToDouble(k -> Math.exp(-Math.pow((k + 0.5) * step, 2)))
            .sum()
        * step
        * 2
        / Math.sqrt(Math.PI);
  }

  private void unary(
      String op, Accuracy accuracy, DoublePredicate domain, DoubleUnaryOperator reference) {
    all.add(
        new Case(
            "%r = " + op + " %a : T",
            accuracy,
            (a, b) -> b == 1 && domain.test(a),
            (a, b) -> reference.applyAsDouble(a)));
  }

  private void binary(
      String op,
      Accuracy accuracy,
      BiPredicate<Double, Double> domain,
      DoubleBinaryOperator reference) {
    all.add(new Case("%r = " + op + " %a, %b : T", accuracy, domain, reference));
  }

  private void test(String op, BiPredicate<Double, Double> holds) {
    all.add(
        new Case(
            "%t = " + op + " : T\n%r = arith.uitofp %t : B to T",
            Accuracy.EXACT,
            ALL,
            (a, b) -> holds.test(a, b) ? 1 : 0));
  }
}
