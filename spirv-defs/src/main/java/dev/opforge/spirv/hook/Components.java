package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.CooperativeMatrixUse;
import dev.opforge.spirv.type.CooperativeMatrixNVType;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.spirv.type.VectorIdEXTType;

/** Looks at scalars, vectors and matrices as a number of components of one type. */
final class Components {
  /** A count that a specialization constant decides. It agrees with every other count. */
  static final long UNKNOWN = ShapedType.DYNAMIC;

  private Components() {}

  /** Returns the scalar type inside a vector or any kind of matrix, and other types as they are. */
  static Type element(Type type) {
    if (type instanceof VectorType vector) {
      return vector.elementType();
    }
    if (type instanceof MatrixType matrix) {
      return element(matrix.columnType());
    }
    return isCooperativeMatrix(type) ? arithmeticElement(type) : vectorElement(type);
  }

  /** Returns the component type of a vector that SPIR-V allows, and other types as they are. */
  static Type vectorElement(Type type) {
    if (type instanceof VectorType vector) {
      boolean allowed =
          SpirvConstraints.isVector(vector)
              || SpirvConstraints.isLongVector(vector)
              || SpirvConstraints.isPointerVector(vector);
      return allowed ? vector.elementType() : type;
    }
    return type instanceof VectorIdEXTType vector ? vector.elementType() : type;
  }

  /** Is like {@link #vectorElement}, but looks into cooperative matrices too. */
  static Type arithmeticElement(Type type) {
    if (type instanceof CooperativeMatrixType matrix) {
      return matrix.elementType();
    }
    return type instanceof CooperativeMatrixNVType matrix
        ? matrix.elementType()
        : vectorElement(type);
  }

  static boolean isVector(Type type) {
    return type instanceof VectorType || type instanceof VectorIdEXTType;
  }

  static boolean isCooperativeMatrix(Type type) {
    return type instanceof CooperativeMatrixType || type instanceof CooperativeMatrixNVType;
  }

  /** Returns the length of a vector, which may be {@link #UNKNOWN}, and 1 for other types. */
  static long count(Type type) {
    if (type instanceof VectorType vector) {
      return vector.length();
    }
    return type instanceof VectorIdEXTType vector ? TypeOperands.valueOf(vector.length()) : 1;
  }

  /** Tests whether two counts can be equal. */
  static boolean agree(long count, long other) {
    return count == other || count == UNKNOWN || other == UNKNOWN;
  }

  /** Returns the number of bits in one component, or 0 if the components are not numbers. */
  static int width(Type type) {
    Type element = element(type);
    if (element instanceof IntegerType integer) {
      return integer.width();
    }
    return element instanceof FloatType real ? real.width() : 0;
  }

  /** Tests whether two types arrange their components in the same way. */
  static boolean sameShape(Type type, Type other) {
    if (type instanceof CooperativeMatrixType a && other instanceof CooperativeMatrixType b) {
      return agree(a.scope(), b.scope()) && sameTile(a, b);
    }
    if (type instanceof CooperativeMatrixNVType a && other instanceof CooperativeMatrixNVType b) {
      return agree(a.scope(), b.scope())
          && agree(a.rows(), b.rows())
          && agree(a.columns(), b.columns());
    }
    return !isCooperativeMatrix(type)
        && !isCooperativeMatrix(other)
        && isVector(type) == isVector(other)
        && agree(count(type), count(other));
  }

  private static boolean sameTile(CooperativeMatrixType a, CooperativeMatrixType b) {
    boolean sameSize = agree(a.rows(), b.rows()) && agree(a.columns(), b.columns());
    if (agree(a.use(), b.use())) {
      return sameSize;
    }
    // A conversion may turn an accumulator into a factor or back, and transpose it on the way.
    return (a.use() == CooperativeMatrixUse.MatrixAcc || b.use() == CooperativeMatrixUse.MatrixAcc)
        && (sameSize || (agree(a.rows(), b.columns()) && agree(a.columns(), b.rows())));
  }

  private static boolean agree(Attribute parameter, Attribute other) {
    return agree(TypeOperands.valueOf(parameter), TypeOperands.valueOf(other));
  }
}
