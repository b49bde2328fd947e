package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.OpView;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.enums.FloatPredicate;
import dev.opforge.lowering.arith.enums.IntegerPredicate;
import dev.opforge.lowering.arith.enums.RoundingMode;
import dev.opforge.lowering.arith.op.AddiOp;
import dev.opforge.lowering.arith.op.AdduiExtendedOp;
import dev.opforge.lowering.arith.op.BitcastOp;
import dev.opforge.lowering.arith.op.CeildivsiOp;
import dev.opforge.lowering.arith.op.CeildivuiOp;
import dev.opforge.lowering.arith.op.CmpfOp;
import dev.opforge.lowering.arith.op.CmpiOp;
import dev.opforge.lowering.arith.op.ConstantOp;
import dev.opforge.lowering.arith.op.FloatToIntegerOp;
import dev.opforge.lowering.arith.op.FloordivsiOp;
import dev.opforge.lowering.arith.op.FullProductOp;
import dev.opforge.lowering.arith.op.IndexCastingOp;
import dev.opforge.lowering.arith.op.IntegerBinaryOp;
import dev.opforge.lowering.arith.op.IntegerExtensionOp;
import dev.opforge.lowering.arith.op.IntegerToFloatOp;
import dev.opforge.lowering.arith.op.MaximumfOp;
import dev.opforge.lowering.arith.op.MinimumfOp;
import dev.opforge.lowering.arith.op.RemsiOp;
import dev.opforge.lowering.arith.op.SelectOp;
import dev.opforge.lowering.arith.op.TruncatingOp;
import dev.opforge.lowering.arith.op.TruncfOp;
import dev.opforge.lowering.arith.op.TrunciOp;
import dev.opforge.lowering.arith.op.WrappingOp;
import dev.opforge.lowering.pattern.ArithToSpirvPatterns;
import dev.opforge.lowering.pattern.LogicPatterns;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.FPRoundingMode;
import dev.opforge.spirv.op.BitwiseOrOp;
import dev.opforge.spirv.op.BitwiseXorOp;
import dev.opforge.spirv.op.ConvertFToSOp;
import dev.opforge.spirv.op.ConvertFToUOp;
import dev.opforge.spirv.op.ConvertSToFOp;
import dev.opforge.spirv.op.ConvertUToFOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.op.INotEqualOp;
import dev.opforge.spirv.op.IsNanOp;
import dev.opforge.spirv.op.LogicalAndOp;
import dev.opforge.spirv.op.LogicalNotOp;
import dev.opforge.spirv.op.LogicalOrOp;
import dev.opforge.spirv.op.SDivOp;
import dev.opforge.spirv.op.SGreaterThanEqualOp;
import dev.opforge.spirv.op.SLessThanOp;
import dev.opforge.spirv.op.SMulExtendedOp;
import dev.opforge.spirv.op.SNegateOp;
import dev.opforge.spirv.op.ShiftLeftLogicalOp;
import dev.opforge.spirv.op.ShiftRightLogicalOp;
import dev.opforge.spirv.op.UDivOp;
import dev.opforge.spirv.op.UModOp;
import dev.opforge.spirv.op.UMulExtendedOp;
import dev.opforge.spirv.type.StructType;
import java.util.List;
import java.util.Objects;

/** The ops of {@code arith} that take more than one SPIR-V op, or a look at their types. */
final class ArithLowering {
  private ArithLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .add(new LogicPatterns())
        .add(IntegerBinaryOp.class, ArithLowering::widen)
        .add(WrappingOp.class, ArithLowering::widen)
        .add(TruncatingOp.class, ArithLowering::widen)
        .add(CmpiOp.class, ArithLowering::widen)
        .add(new ArithToSpirvPatterns())
        .replace(ConstantOp.class, ArithLowering::constant)
        .replace(SelectOp.class, ArithLowering::select)
        .replace(RemsiOp.class, ArithLowering::signedRemainder)
        .replace(CeildivsiOp.class, (op, r) -> roundedQuotient(op, r, 1))
        .replace(FloordivsiOp.class, (op, r) -> roundedQuotient(op, r, -1))
        .replace(CeildivuiOp.class, ArithLowering::unsignedCeiling)
        .add(AdduiExtendedOp.class, ArithLowering::sumWithCarry)
        .add(FullProductOp.class, ArithLowering::fullProduct)
        .replace(
            MaximumfOp.class,
            (op, r) -> Floats.extremum(r, r.convert(op.lhs()), r.convert(op.rhs()), true))
        .replace(
            MinimumfOp.class,
            (op, r) -> Floats.extremum(r, r.convert(op.lhs()), r.convert(op.rhs()), false))
        .replace(CmpfOp.class, ArithLowering::compareForNan)
        .replace(IntegerExtensionOp.class, ArithLowering::integerCast)
        .replace(IndexCastingOp.class, ArithLowering::integerCast)
        .replace(
            TrunciOp.class,
            (op, r) -> Integers.resize(r, r.convert(op.in()), resultType(op, r), true))
        .replace(IntegerToFloatOp.class, ArithLowering::toFloat)
        .replace(FloatToIntegerOp.class, ArithLowering::toInteger)
        .replace(TruncfOp.class, ArithLowering::truncateFloat)
        .replace(BitcastOp.class, ArithLowering::bitcast);
  }

  /** Redoes an op on i1, or on an emulated integer whose upper bits matter, on exact integers. */
  private static boolean widen(OpView view, SpirvRewriter r) {
    Operation op = view.op();
    Type type = op.operand(0).type();
    if (!Integers.isInexact(r, type)) {
      return false;
    }
    boolean signed = isSigned(op);
    if (!(signed
        || op.kind().has("Unsigned")
        || op instanceof CmpiOp
        || Numbers.width(type) == 1)) {
      return false;
    }
    Value lhs = Integers.extend(r, op.operand(0), signed);
    Value rhs = Integers.extend(r, op.operand(1), signed);
    Value wide =
        op instanceof CmpiOp comparison
            ? CmpiOp.create(r, comparison.predicate(), lhs, rhs).result()
            : r.apply(op.kind(), lhs, rhs);
    return r.replace(op, Integers.resize(r, wide, resultType(op, r), signed));
  }

  private static boolean isSigned(OpView op) {
    return op instanceof CmpiOp comparison
        ? comparison.predicate().toString().startsWith("s")
        : op.op().kind().has("Signed");
  }

  private static Type resultType(OpView op, SpirvRewriter r) {
    return r.convertType(op.op().result().type());
  }

  private static Value constant(ConstantOp op, SpirvRewriter r) {
    Type type = resultType(op, r);
    TypedAttr value = op.value();
    if (type != value.type()) {
      long[] bits = new long[type instanceof VectorType vector ? vector.length() : 1];
      for (int i = 0; i < bits.length; i++) {
        bits[i] =
            value instanceof ElementsAttr elements ? elements.bits(i) : ((ScalarAttr) value).bits();
        if (Numbers.width(type) == Integer.SIZE
            && (bits[i] < Integer.MIN_VALUE || bits[i] > 0xFFFF_FFFFL)) {
          throw new ConversionException(bits[i] + " does not fit the 32 bits of an index");
        }
      }
      value =
          type instanceof VectorType vector
              ? ElementsAttr.get(r.context(), vector, bits)
              : ScalarAttr.ofBits(r.context(), type, bits[0]);
    }
    return dev.opforge.spirv.op.ConstantOp.create(r, type, value).result();
  }

  private static Value select(SelectOp op, SpirvRewriter r) {
    if (op.result().type() instanceof MemRefType) {
      throw new ConversionException("only convert-gpu-to-spirv can lower a choice between memrefs");
    }
    return r.select(
        r.convert(op.condition()), r.convert(op.trueValue()), r.convert(op.falseValue()));
  }

  /** Works on magnitudes, which as unsigned numbers are right for the smallest integer too. */
  private static Value signedRemainder(RemsiOp op, SpirvRewriter r) {
    Value a = r.convert(op.lhs());
    Value remainder =
        r.apply(UModOp.KIND, Integers.magnitude(r, a), Integers.magnitude(r, r.convert(op.rhs())));
    return r.select(r.test(SLessThanOp.KIND, a, 0), r.apply(SNegateOp.KIND, remainder), remainder);
  }

  /** Takes a step from the truncated quotient, if the true one lies in that direction. */
  private static Value roundedQuotient(Operation op, SpirvRewriter r, int step) {
    Value a = r.convert(op.operand(0));
    Value b = r.convert(op.operand(1));
    Value quotient = r.apply(SDivOp.KIND, a, b);
    Value inexact = r.test(INotEqualOp.KIND, r.apply(IMulOp.KIND, quotient, b), a);
    Value thatWay =
        r.test(
            step < 0 ? SLessThanOp.KIND : SGreaterThanEqualOp.KIND,
            r.apply(BitwiseXorOp.KIND, a, b),
            0);
    return Integers.addIf(r, r.apply(LogicalAndOp.KIND, inexact, thatWay), quotient, step);
  }

  private static Value unsignedCeiling(CeildivuiOp op, SpirvRewriter r) {
    Value a = r.convert(op.lhs());
    Value b = r.convert(op.rhs());
    Value quotient = r.apply(UDivOp.KIND, a, b);
    return Integers.addIf(
        r, r.test(INotEqualOp.KIND, r.apply(IMulOp.KIND, quotient, b), a), quotient, 1);
  }

  private static boolean sumWithCarry(AdduiExtendedOp op, SpirvRewriter r) {
    Value sum = AddiOp.create(r, op.lhs(), op.rhs()).result();
    return r.replace(
        op, List.of(sum, CmpiOp.create(r, IntegerPredicate.ult, sum, op.lhs()).result()));
  }

  private static boolean fullProduct(FullProductOp op, SpirvRewriter r) {
    boolean signed = isSigned(op);
    Type type = r.convertType(op.low().type());
    Value a = Integers.extend(r, op.lhs(), signed);
    Value b = Integers.extend(r, op.rhs(), signed);
    Type pair = StructType.get(r.context(), List.of(a.type(), a.type()));
    Value product = r.make(signed ? SMulExtendedOp.KIND : UMulExtendedOp.KIND, pair, a, b);
    Value low = r.extract(product, 0);
    Value high = r.extract(product, 1);
    int width = Integers.widthOf(r, op.low().type());
    int spare = Numbers.width(a.type()) - width;
    if (spare > 0) {
      high =
          r.apply(
              BitwiseOrOp.KIND,
              r.apply(ShiftRightLogicalOp.KIND, low, width),
              r.apply(ShiftLeftLogicalOp.KIND, high, spare));
    }
    return r.replace(
        op.op(),
        List.of(Integers.resize(r, low, type, signed), Integers.resize(r, high, type, signed)));
  }

  /** Lowers the comparisons that ignore the order of their operands. */
  private static Value compareForNan(CmpfOp op, SpirvRewriter r) {
    FloatPredicate predicate = op.predicate();
    if (predicate == FloatPredicate.true_ || predicate == FloatPredicate.false_) {
      return r.constant(resultType(op, r), predicate == FloatPredicate.true_ ? 1 : 0);
    }
    Value unordered =
        r.apply(
            LogicalOrOp.KIND,
            r.test(IsNanOp.KIND, r.convert(op.lhs())),
            r.test(IsNanOp.KIND, r.convert(op.rhs())));
    return predicate == FloatPredicate.uno ? unordered : r.apply(LogicalNotOp.KIND, unordered);
  }

  private static Value integerCast(OpView op, SpirvRewriter r) {
    return Integers.cast(r, op.op().operand(0), resultType(op, r), isSigned(op));
  }

  private static Value toFloat(IntegerToFloatOp op, SpirvRewriter r) {
    boolean signed = isSigned(op);
    return r.make(
        signed ? ConvertSToFOp.KIND : ConvertUToFOp.KIND,
        resultType(op, r),
        Integers.extend(r, op.in(), signed));
  }

  private static Value toInteger(FloatToIntegerOp op, SpirvRewriter r) {
    Type type = resultType(op, r);
    Value in = r.convert(op.in());
    Type integer = Numbers.width(type) == 1 ? r.shapedLike(in, IntegerType.I32) : type;
    return Integers.resize(
        r,
        r.make(isSigned(op) ? ConvertFToSOp.KIND : ConvertFToUOp.KIND, integer, in),
        type,
        false);
  }

  private static Value truncateFloat(TruncfOp op, SpirvRewriter r) {
    RoundingMode mode = op.roundingmode();
    Value narrow = r.make(FConvertOp.KIND, resultType(op, r), r.convert(op.in()));
    if (mode != null && mode != RoundingMode.to_nearest_even) {
      if (r.target().isShader() || mode == RoundingMode.to_nearest_away) {
        throw new ConversionException("this target cannot round " + mode);
      }
      FPRoundingMode decoration =
          mode == RoundingMode.toward_zero
              ? FPRoundingMode.RTZ
              : mode == RoundingMode.upward ? FPRoundingMode.RTP : FPRoundingMode.RTN;
      Objects.requireNonNull(narrow.definingOp()).setAttribute("fp_rounding_mode", decoration);
    }
    return narrow;
  }

  private static Value bitcast(BitcastOp op, SpirvRewriter r) {
    Value in = r.convert(op.in());
    Type type = resultType(op, r);
    if (in.type() == type) {
      return in;
    }
    return Numbers.isFloat(type) ? Floats.fromBits(r, in, type) : Floats.toBits(r, in, type);
  }
}
