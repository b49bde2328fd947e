package dev.opforge.lowering.arith;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.op.ConstantOp;

/** What the elements of scalar and vector types are. */
public final class Numbers {
  private Numbers() {}

  /** Returns the element type of a vector, or any other type itself. */
  public static Type element(Type type) {
    return type instanceof VectorType vector ? vector.elementType() : type;
  }

  /** Returns a scalar type, or a vector of it, in the shape of another type. */
  public static Type shapedLike(Context context, Type shape, Type element) {
    return shape instanceof VectorType vector
        ? VectorType.get(context, vector.shape(), element)
        : element;
  }

  /** Tells whether a type's elements are floats. */
  public static boolean isFloat(Type type) {
    return element(type) instanceof FloatType;
  }

  /** Returns the number of bits in each element, or 0 if that is not an integer or float. */
  public static int width(Type type) {
    Type element = element(type);
    if (element instanceof IntegerType integer) {
      return integer.width();
    }
    return element instanceof FloatType format ? format.width() : 0;
  }

  /** Returns the constant of a type whose every element has some bits. */
  public static TypedAttr splat(Context context, Type type, long bits) {
    return type instanceof VectorType vector
        ? ElementsAttr.get(context, vector, bits)
        : ScalarAttr.ofBits(context, type, bits);
  }

  /** Returns the low bits of a number, extended by its sign or by zeros. */
  public static long extend(long bits, int width, boolean signed) {
    int unused = Long.SIZE - width;
    return signed ? bits << unused >> unused : bits << unused >>> unused;
  }

  /** Inserts an {@code arith.constant} whose every element has some bits. */
  public static Value constant(Builder builder, Type type, long bits) {
    return ConstantOp.create(builder, splat(builder.context(), type, bits)).result();
  }
}
