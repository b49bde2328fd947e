package dev.opforge.tests.lowering;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/** Every integer op at one width, with what it must give in unbounded arithmetic. */
final class IntegerCases {
  /**
   * An op.
   *
   * @param text defines {@code %r} from {@code %a} and {@code %b}; T is their type, and B its i1
   * @param isBoolean whether the result is of type B
   * @param reference gives the result from the signed operands, or null where it is undefined
   */
  record Case(String text, boolean isBoolean, BinaryOperator<BigInteger> reference) {}

  final List<Case> all = new ArrayList<>();
  private final int width;

  IntegerCases(int width, boolean isIndex) {
    this.width = width;
    addArithmetic();
    addDivisions();
    addComparisons();
    addBitCounts();
    if (!isIndex) {
      addCasts();
    }
  }

  /** Returns zero, the extremes, their neighbours and a few others, each as a signed number. */
  long[] edgeValues() {
    long least = -1L << (width - 1);
    return LongStream.of(
            0,
            1,
            2,
            3,
            7,
            10,
            -1,
            -2,
            -7,
            -10,
            width - 1,
            least,
            least + 1,
            ~least,
            ~least - 1,
            0x5A5A_1234_8765_A5A5L)
        .map(value -> signed(BigInteger.valueOf(value)).longValue())
        .distinct()
        .toArray();
  }

  BigInteger unsigned(BigInteger value) {
    return value.mod(ONE.shiftLeft(width));
  }

  BigInteger signed(BigInteger value) {
    return value.testBit(width - 1)
        ? unsigned(value).subtract(ONE.shiftLeft(width))
        : unsigned(value);
  }

  private void addArithmetic() {
    binary("arith.addi", BigInteger::add);
    binary("arith.subi", BigInteger::subtract);
    binary("arith.muli", BigInteger::multiply);
    binary("arith.andi", BigInteger::and);
    binary("arith.ori", BigInteger::or);
    binary("arith.xori", BigInteger::xor);
    binary("arith.maxsi", BigInteger::max);
    binary("arith.minsi", BigInteger::min);
    binary("arith.maxui", (a, b) -> unsigned(a).max(unsigned(b)));
    binary("arith.minui", (a, b) -> unsigned(a).min(unsigned(b)));
    binary("arith.shli", (a, b) -> shifts(b) ? a.shiftLeft(b.intValue()) : null);
    binary("arith.shrsi", (a, b) -> shifts(b) ? a.shiftRight(b.intValue()) : null);
    binary("arith.shrui", (a, b) -> shifts(b) ? unsigned(a).shiftRight(b.intValue()) : null);
    binary("math.ipowi", this::power);
    add("%r, %t = arith.addui_extended %a, %b : T, B", BigInteger::add);
    all.add(
        new Case(
            "%t, %r = arith.addui_extended %a, %b : T, B",
            true, (a, b) -> unsigned(a).add(unsigned(b)).shiftRight(width)));
    add("%r, %t = arith.mulsi_extended %a, %b : T", BigInteger::multiply);
    add("%t, %r = arith.mulsi_extended %a, %b : T", (a, b) -> a.multiply(b).shiftRight(width));
    add(
        "%t, %r = arith.mului_extended %a, %b : T",
        (a, b) -> unsigned(a).multiply(unsigned(b)).shiftRight(width));
    add("%t = arith.cmpi slt, %a, %b : T\n%r = arith.select %t, %b, %a : B, T", BigInteger::max);
  }

  private void addDivisions() {
    binary("arith.divsi", (a, b) -> divides(a, b) ? a.divide(b) : null);
    binary("arith.remsi", (a, b) -> b.signum() == 0 ? null : a.remainder(b));
    binary(
        "arith.ceildivsi", (a, b) -> divides(a, b) ? quotient(a, b, RoundingMode.CEILING) : null);
    binary("arith.floordivsi", (a, b) -> divides(a, b) ? quotient(a, b, RoundingMode.FLOOR) : null);
    binary("arith.divui", (a, b) -> b.signum() == 0 ? null : unsigned(a).divide(unsigned(b)));
    binary("arith.remui", (a, b) -> b.signum() == 0 ? null : unsigned(a).remainder(unsigned(b)));
    binary(
        "arith.ceildivui",
        (a, b) ->
            b.signum() == 0 ? null : quotient(unsigned(a), unsigned(b), RoundingMode.CEILING));
  }

  private void addComparisons() {
    comparison("eq", order -> order == 0);
    comparison("ne", order -> order != 0);
    for (String sign : List.of("s", "u")) {
      comparison(sign + "lt", order -> order < 0);
      comparison(sign + "le", order -> order <= 0);
      comparison(sign + "gt", order -> order > 0);
      comparison(sign + "ge", order -> order >= 0);
    }
  }

  private void addBitCounts() {
    add("%r = math.absi %a : T", (a, b) -> a.abs());
    add("%r = math.ctpop %a : T", (a, b) -> BigInteger.valueOf(unsigned(a).bitCount()));
    add("%r = math.ctlz %a : T", (a, b) -> BigInteger.valueOf(width - unsigned(a).bitLength()));
    add(
        "%r = math.cttz %a : T",
        (a, b) -> BigInteger.valueOf(a.signum() == 0 ? width : a.getLowestSetBit()));
  }

  /** Each cast goes on to an op that shows what became of the upper bits. */
  private void addCasts() {
    if (width < Long.SIZE) {
      String back = "\n%u = arith.shrsi %t, %one : L\n%r = arith.trunci %u : L to T";
      add("%t = arith.extsi %a : T to L" + back, (a, b) -> a.shiftRight(1));
      add("%t = arith.extui %a : T to L" + back, (a, b) -> unsigned(a).shiftRight(1));
    }
    add(
        "%t = arith.index_cast %a : T to X\n%r = arith.index_cast %t : X to T",
        (a, b) -> BigInteger.valueOf(a.intValue()));
    add(
        "%t = arith.index_castui %a : T to X\n%r = arith.index_castui %t : X to T",
        (a, b) -> unsigned(a).mod(ONE.shiftLeft(32)));
    add(
        "%t = arith.sitofp %a : T to D\n%r = arith.fptosi %t : D to T",
        (a, b) -> a.bitLength() < 53 ? a : null);
    add(
        "%t = arith.uitofp %a : T to D\n%r = arith.fptoui %t : D to T",
        (a, b) -> unsigned(a).bitLength() < 53 ? a : null);
    all.add(
        new Case(
            "%t = arith.sitofp %a : T to D\n%u = arith.uitofp %a : T to D\n%r = arith.cmpf olt, %t, %u : D",
            true, (a, b) -> a.signum() < 0 ? ONE : ZERO));
  }

  private BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() >= 0 || base.abs().equals(ONE)) {
      return base.modPow(exponent.abs(), ONE.shiftLeft(width));
    }
    return base.signum() == 0 ? null : ZERO;
  }

  private boolean shifts(BigInteger amount) {
    return amount.signum() >= 0 && amount.compareTo(BigInteger.valueOf(width)) < 0;
  }

  private boolean divides(BigInteger a, BigInteger b) {
    return b.signum() != 0 && signed(a.divide(b)).equals(a.divide(b));
  }

  private static BigInteger quotient(BigInteger a, BigInteger b, RoundingMode mode) {
    return new BigDecimal(a).divide(new BigDecimal(b), 0, mode).toBigInteger();
  }

  private void comparison(String predicate, IntPredicate holds) {
    BinaryOperator<BigInteger> reference =
        (a, b) ->
            holds.test(
                    predicate.startsWith("u") ? unsigned(a).compareTo(unsigned(b)) : a.compareTo(b))
                ? ONE
                : ZERO;
    all.add(new Case("%r = arith.cmpi " + predicate + ", %a, %b : T", true, reference));
  }

  private void binary(String op, BinaryOperator<BigInteger> reference) {
    add("%r = " + op + " %a, %b : T", reference);
  }

  private void add(String text, BinaryOperator<BigInteger> reference) {
    all.add(new Case(text, false, reference));
  }
}
