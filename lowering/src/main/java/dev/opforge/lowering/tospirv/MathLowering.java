package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.math.op.AbsiOp;
import dev.opforge.lowering.math.op.CosOp;
import dev.opforge.lowering.math.op.CtlzOp;
import dev.opforge.lowering.math.op.CtpopOp;
import dev.opforge.lowering.math.op.CttzOp;
import dev.opforge.lowering.math.op.FpowiOp;
import dev.opforge.lowering.math.op.IpowiOp;
import dev.opforge.lowering.math.op.SinOp;
import dev.opforge.lowering.math.op.SincosOp;
import dev.opforge.lowering.pattern.MathToSpirvPatterns;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.op.AnyOp;
import dev.opforge.spirv.op.BitCountOp;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.CLClzOp;
import dev.opforge.spirv.op.FDivOp;
import dev.opforge.spirv.op.FMulOp;
import dev.opforge.spirv.op.GLFindUMsbOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.IEqualOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.op.INotEqualOp;
import dev.opforge.spirv.op.ISubOp;
import dev.opforge.spirv.op.LogicalAndOp;
import dev.opforge.spirv.op.NotOp;
import dev.opforge.spirv.op.SLessThanOp;
import dev.opforge.spirv.op.ShiftRightLogicalOp;
import dev.opforge.spirv.op.UGreaterThanOp;
import java.util.List;

/** The ops of {@code math} that take more than one SPIR-V op. */
final class MathLowering {
  private MathLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .add(new MathToSpirvPatterns())
        .replace(
            AbsiOp.class,
            (op, r) -> narrowed(op, r, Integers.magnitude(r, Integers.extend(r, op.value(), true))))
        .replace(
            CtpopOp.class,
            (op, r) -> narrowed(op, r, countOnes(r, Integers.extend(r, op.value(), false))))
        .replace(CtlzOp.class, MathLowering::leadingZeros)
        .replace(CttzOp.class, MathLowering::trailingZeros)
        .replace(IpowiOp.class, MathLowering::integerPower)
        .replace(FpowiOp.class, MathLowering::floatPower)
        .add(
            SincosOp.class,
            (op, r) ->
                r.replace(
                    op,
                    List.of(
                        SinOp.create(r, op.value()).result(),
                        CosOp.create(r, op.value()).result())));
    ShaderMath.addTo(patterns);
  }

  private static Value narrowed(Operation op, SpirvRewriter r, Value result) {
    return Integers.resize(r, result, r.convertType(op.result().type()), false);
  }

  /** Vulkan counts bits in 32-bit integers only, so all counting is done on words. */
  private static Value word(SpirvRewriter r, Value value, int index) {
    Value shifted = index == 0 ? value : r.apply(ShiftRightLogicalOp.KIND, value, Integer.SIZE);
    return Integers.resize(r, shifted, r.shapedLike(value, IntegerType.I32), false);
  }

  private static Value countOnes(SpirvRewriter r, Value value) {
    Value count = r.apply(BitCountOp.KIND, word(r, value, 0));
    return Numbers.width(value.type()) <= Integer.SIZE
        ? count
        : r.apply(IAddOp.KIND, count, r.apply(BitCountOp.KIND, word(r, value, 1)));
  }

  private static Value trailingZeros(CttzOp op, SpirvRewriter r) {
    Value x = Integers.extend(r, op.value(), false);
    Value belowLowestOne =
        r.apply(BitwiseAndOp.KIND, r.apply(NotOp.KIND, x), r.apply(ISubOp.KIND, x, 1));
    return narrowed(
        op,
        r,
        countOnes(
            r, Integers.extend(r, belowLowestOne, Integers.widthOf(r, op.value().type()), false)));
  }

  private static Value leadingZeros(CtlzOp op, SpirvRewriter r) {
    Value x = Integers.extend(r, op.value(), false);
    int width = Integers.widthOf(r, op.value().type());
    Value highest = highestOne(r, word(r, x, 0));
    if (width > Integer.SIZE) {
      Value high = word(r, x, 1);
      highest =
          r.select(
              r.test(IEqualOp.KIND, high, 0),
              highest,
              r.apply(IAddOp.KIND, highestOne(r, high), Integer.SIZE));
    }
    return narrowed(op, r, r.apply(ISubOp.KIND, r.constant(highest.type(), width - 1), highest));
  }

  /** Returns the position of a word's highest one bit, or -1. */
  private static Value highestOne(SpirvRewriter r, Value word) {
    return r.target().isShader()
        ? r.apply(GLFindUMsbOp.KIND, word)
        : r.apply(
            ISubOp.KIND, r.constant(word.type(), Integer.SIZE - 1), r.apply(CLClzOp.KIND, word));
  }

  /** One over a power rounds to zero, unless the base is 1 or -1. */
  private static Value integerPower(IpowiOp op, SpirvRewriter r) {
    Value base = Integers.extend(r, op.lhs(), true);
    Value exponent = Integers.extend(r, op.rhs(), true);
    Value power = power(r, IMulOp.KIND, r.constant(base.type(), 1), base, exponent);
    Value isLarge = r.test(UGreaterThanOp.KIND, Integers.magnitude(r, base), 1);
    Value vanishes = r.apply(LogicalAndOp.KIND, r.test(SLessThanOp.KIND, exponent, 0), isLarge);
    return narrowed(op, r, r.select(vanishes, r.constant(base.type(), 0), power));
  }

  private static Value floatPower(FpowiOp op, SpirvRewriter r) {
    Value base = r.convert(op.lhs());
    Value exponent = Integers.extend(r, op.rhs(), true);
    Value one = r.real(base, 1);
    Value power = power(r, FMulOp.KIND, one, base, exponent);
    return r.select(r.test(SLessThanOp.KIND, exponent, 0), r.apply(FDivOp.KIND, one, power), power);
  }

  /** Raises to the magnitude of an exponent by repeated squaring, so small powers are exact. */
  private static Value power(
      SpirvRewriter r, OpKind multiply, Value one, Value base, Value exponent) {
    Loop loop =
        new Loop(
            r,
            LoopControl.None,
            List.of(one, base, Integers.magnitude(r, exponent)),
            List.of(one.type()));
    Value product = loop.carried(0);
    Value square = loop.carried(1);
    Value rest = loop.carried(2);
    Value unfinished = r.test(INotEqualOp.KIND, rest, 0);
    loop.continueIf(
        rest.type() instanceof VectorType
            ? r.make(AnyOp.KIND, IntegerType.I1, unfinished)
            : unfinished,
        List.of(product));
    Value isOdd = Integers.resize(r, rest, unfinished.type(), false);
    Value next = r.select(isOdd, r.apply(multiply, product, square), product);
    return loop.repeatWith(
            List.of(
                next,
                r.apply(multiply, square, square),
                r.apply(ShiftRightLogicalOp.KIND, rest, 1)))
        .get(0);
  }
}
