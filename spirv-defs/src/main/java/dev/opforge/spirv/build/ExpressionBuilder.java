package dev.opforge.spirv.build;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.op.BitcastOp;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.BitwiseOrOp;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.CompositeExtractOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.ConvertFToSOp;
import dev.opforge.spirv.op.ConvertFToUOp;
import dev.opforge.spirv.op.ConvertSToFOp;
import dev.opforge.spirv.op.ConvertUToFOp;
import dev.opforge.spirv.op.FAddOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.FDivOp;
import dev.opforge.spirv.op.FMulOp;
import dev.opforge.spirv.op.FNegateOp;
import dev.opforge.spirv.op.FOrdEqualOp;
import dev.opforge.spirv.op.FOrdGreaterThanEqualOp;
import dev.opforge.spirv.op.FOrdGreaterThanOp;
import dev.opforge.spirv.op.FOrdLessThanEqualOp;
import dev.opforge.spirv.op.FOrdLessThanOp;
import dev.opforge.spirv.op.FRemOp;
import dev.opforge.spirv.op.FSubOp;
import dev.opforge.spirv.op.FUnordNotEqualOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.IEqualOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.op.INotEqualOp;
import dev.opforge.spirv.op.ISubOp;
import dev.opforge.spirv.op.LogicalAndOp;
import dev.opforge.spirv.op.LogicalEqualOp;
import dev.opforge.spirv.op.LogicalNotEqualOp;
import dev.opforge.spirv.op.LogicalNotOp;
import dev.opforge.spirv.op.LogicalOrOp;
import dev.opforge.spirv.op.NotOp;
import dev.opforge.spirv.op.SConvertOp;
import dev.opforge.spirv.op.SDivOp;
import dev.opforge.spirv.op.SGreaterThanEqualOp;
import dev.opforge.spirv.op.SGreaterThanOp;
import dev.opforge.spirv.op.SLessThanEqualOp;
import dev.opforge.spirv.op.SLessThanOp;
import dev.opforge.spirv.op.SNegateOp;
import dev.opforge.spirv.op.SRemOp;
import dev.opforge.spirv.op.UConvertOp;
import dev.opforge.spirv.op.UDivOp;
import dev.opforge.spirv.op.UGreaterThanEqualOp;
import dev.opforge.spirv.op.UGreaterThanOp;
import dev.opforge.spirv.op.ULessThanEqualOp;
import dev.opforge.spirv.op.ULessThanOp;
import dev.opforge.spirv.op.UModOp;
import java.util.Arrays;
import java.util.List;

/**
 * Builds constants and arithmetic, choosing each op by the type of its first operand. Integers
 * count as signed unless their type is unsigned, as {@code ui32} is.
 *
 * <p>For any other op, pass this builder to its {@code create} method.
 */
public abstract sealed class ExpressionBuilder extends Builder permits StructuredBuilder {
  ExpressionBuilder(Context context) {
    super(context);
  }

  /** Returns an {@code i32}. */
  public final Value constant(int value) {
    return constant(IntegerType.I32, value);
  }

  /** Returns an {@code f32}. */
  public final Value constant(float value) {
    return constant(FloatType.F32, value);
  }

  /** Returns an {@code i1}. */
  public final Value constant(boolean value) {
    return ConstantOp.create(this, IntegerAttr.get(context(), value)).result();
  }

  /**
   * Returns a scalar, or a vector with one number per component or one for all.
   *
   * @throws IllegalArgumentException if the numbers do not fit the type
   */
  public final Value constant(Type type, Number... values) {
    if (!(type instanceof VectorType vector)) {
      if (values.length != 1) {
        throw new IllegalArgumentException("'" + type + "' takes one number, not " + values.length);
      }
      return ConstantOp.create(this, Numbers.scalar(context(), type, values[0])).result();
    }
    long[] bits =
        Arrays.stream(values)
            .mapToLong(value -> Numbers.scalar(context(), vector.elementType(), value).bits())
            .toArray();
    return ConstantOp.create(this, ElementsAttr.get(context(), vector, bits)).result();
  }

  /** Returns {@code a + b}. */
  public final Value add(Value a, Value b) {
    return apply(isFloat(a) ? FAddOp.KIND : IAddOp.KIND, a, b);
  }

  /** Returns {@code a - b}. */
  public final Value subtract(Value a, Value b) {
    return apply(isFloat(a) ? FSubOp.KIND : ISubOp.KIND, a, b);
  }

  /** Returns {@code a * b}, component by component. */
  public final Value multiply(Value a, Value b) {
    return apply(isFloat(a) ? FMulOp.KIND : IMulOp.KIND, a, b);
  }

  /** Returns {@code a / b}. */
  public final Value divide(Value a, Value b) {
    return apply(isFloat(a) ? FDivOp.KIND : isUnsigned(a) ? UDivOp.KIND : SDivOp.KIND, a, b);
  }

  /**
   * Returns {@code a % b}, which has the sign of {@code a}. Vulkan leaves it undefined for negative
   * integers.
   */
  public final Value remainder(Value a, Value b) {
    return apply(isFloat(a) ? FRemOp.KIND : isUnsigned(a) ? UModOp.KIND : SRemOp.KIND, a, b);
  }

  /** Returns {@code -a}. */
  public final Value negate(Value a) {
    return apply(isFloat(a) ? FNegateOp.KIND : SNegateOp.KIND, a);
  }

  /** Returns {@code a == b}, which is false for NaN. */
  public final Value equal(Value a, Value b) {
    return apply(
        isFloat(a) ? FOrdEqualOp.KIND : isBool(a) ? LogicalEqualOp.KIND : IEqualOp.KIND, a, b);
  }

  /** Returns {@code a != b}, which is true for NaN. */
  public final Value notEqual(Value a, Value b) {
    return apply(
        isFloat(a) ? FUnordNotEqualOp.KIND : isBool(a) ? LogicalNotEqualOp.KIND : INotEqualOp.KIND,
        a,
        b);
  }

  /** Returns {@code a < b}. */
  public final Value lessThan(Value a, Value b) {
    return apply(
        isFloat(a) ? FOrdLessThanOp.KIND : isUnsigned(a) ? ULessThanOp.KIND : SLessThanOp.KIND,
        a,
        b);
  }

  /** Returns {@code a <= b}. */
  public final Value atMost(Value a, Value b) {
    return apply(
        isFloat(a)
            ? FOrdLessThanEqualOp.KIND
            : isUnsigned(a) ? ULessThanEqualOp.KIND : SLessThanEqualOp.KIND,
        a,
        b);
  }

  /** Returns {@code a > b}. */
  public final Value greaterThan(Value a, Value b) {
    return apply(
        isFloat(a)
            ? FOrdGreaterThanOp.KIND
            : isUnsigned(a) ? UGreaterThanOp.KIND : SGreaterThanOp.KIND,
        a,
        b);
  }

  /** Returns {@code a >= b}. */
  public final Value atLeast(Value a, Value b) {
    return apply(
        isFloat(a)
            ? FOrdGreaterThanEqualOp.KIND
            : isUnsigned(a) ? UGreaterThanEqualOp.KIND : SGreaterThanEqualOp.KIND,
        a,
        b);
  }

  /** Returns {@code a & b}, of Booleans or integers. */
  public final Value and(Value a, Value b) {
    return apply(isBool(a) ? LogicalAndOp.KIND : BitwiseAndOp.KIND, a, b);
  }

  /** Returns {@code a | b}, of Booleans or integers. */
  public final Value or(Value a, Value b) {
    return apply(isBool(a) ? LogicalOrOp.KIND : BitwiseOrOp.KIND, a, b);
  }

  /** Returns {@code !a} or {@code ~a}. */
  public final Value not(Value a) {
    return apply(isBool(a) ? LogicalNotOp.KIND : NotOp.KIND, a);
  }

  /**
   * Returns a number, or a vector of them, as the nearest of another type; floats become integers
   * towards 0.
   */
  public final Value convert(Value value, Type type) {
    Type from = ShapedType.elementTypeOrSelf(value.type());
    Type to = ShapedType.elementTypeOrSelf(type);
    if (value.type() == type) {
      return value;
    }
    if (!(to instanceof IntegerType target)) {
      return cast(
          isFloat(value)
              ? FConvertOp.KIND
              : isUnsigned(value) ? ConvertUToFOp.KIND : ConvertSToFOp.KIND,
          value,
          type);
    }
    if (!(from instanceof IntegerType source)) {
      return cast(target.isUnsigned() ? ConvertFToUOp.KIND : ConvertFToSOp.KIND, value, type);
    }
    if (source.width() == target.width()) {
      return cast(BitcastOp.KIND, value, type);
    }
    if (!source.isUnsigned()) {
      return cast(SConvertOp.KIND, value, type);
    }
    // An unsigned conversion cannot give a signed type directly.
    Type widened = target.isSigned() ? IntegerType.get(target.width()) : target;
    return convert(
        cast(
            UConvertOp.KIND,
            value,
            type instanceof VectorType vector
                ? VectorType.get(context(), vector.length(), widened)
                : widened),
        type);
  }

  /** Returns a part of a vector, array, matrix or struct. */
  public final Value extract(Value composite, Integer... path) {
    return CompositeExtractOp.create(this, composite, List.of(path)).result();
  }

  /** Returns the composite of some parts. */
  public final Value construct(Type type, Value... parts) {
    return CompositeConstructOp.create(this, type, List.of(parts)).result();
  }

  /**
   * Returns the result of any op that has only operands and infers its type: {@code
   * apply(GLSqrtOp.KIND, x)}.
   */
  public final Value apply(OpKind kind, Value... operands) {
    OperationState state = start(kind);
    for (Value operand : operands) {
      state.addOperand(operand);
    }
    return create(state.inferResultTypes()).result();
  }

  private Value cast(OpKind kind, Value value, Type type) {
    return create(start(kind).addOperand(value).addResultType(type)).result();
  }

  private static boolean isFloat(Value value) {
    return ShapedType.elementTypeOrSelf(value.type()) instanceof FloatType;
  }

  private static boolean isBool(Value value) {
    return ShapedType.elementTypeOrSelf(value.type()) == IntegerType.I1;
  }

  private static boolean isUnsigned(Value value) {
    return ShapedType.elementTypeOrSelf(value.type()) instanceof IntegerType integer
        && integer.isUnsigned();
  }
}
