package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.SpirvType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.spirv.type.VectorIdEXTType;
import org.jspecify.annotations.Nullable;

/** The constraints and relations that all SPIR-V ops share. */
final class ConstraintsHooksImpl implements ConstraintsHooks {
  /** Widths other than 8, 16, 32 and 64 are a matter of capabilities. */
  @Override
  public boolean hasIntegerWidth(Type type) {
    return type instanceof IntegerType integer
        && integer.width() > 1
        && integer.width() <= Long.SIZE;
  }

  @Override
  public boolean isLongVector(Type type) {
    return type instanceof VectorType vector
        && vector.rank() == 1
        && vector.length() > 4
        && SpirvConstraints.isScalar(vector.elementType());
  }

  @Override
  public boolean hasComponents(Type type) {
    return SpirvConstraints.isScalar(Components.vectorElement(type));
  }

  @Override
  public boolean hasBoolComponents(Type type) {
    return SpirvConstraints.isBool(Components.vectorElement(type));
  }

  @Override
  public boolean hasIntegerComponents(Type type) {
    return SpirvConstraints.isInteger(Components.vectorElement(type));
  }

  @Override
  public boolean hasUnsignedComponents(Type type) {
    return SpirvConstraints.isUnsigned(Components.vectorElement(type));
  }

  @Override
  public boolean hasFloatComponents(Type type) {
    return SpirvConstraints.isFloat(Components.vectorElement(type));
  }

  @Override
  public boolean isIntegerArithmetic(Type type) {
    return SpirvConstraints.isInteger(Components.arithmeticElement(type));
  }

  @Override
  public boolean isUnsignedArithmetic(Type type) {
    return SpirvConstraints.isUnsigned(Components.arithmeticElement(type));
  }

  @Override
  public boolean isFloatArithmetic(Type type) {
    return SpirvConstraints.isFloat(Components.arithmeticElement(type));
  }

  @Override
  public boolean isRealArithmetic(Type type) {
    return SpirvConstraints.isReal(Components.arithmeticElement(type));
  }

  @Override
  public boolean isComposite(Type type) {
    return Composites.isComposite(type);
  }

  @Override
  public boolean isSpirvType(Type type) {
    return type instanceof SpirvType
        || hasComponents(type)
        || SpirvConstraints.isPointerVector(type);
  }

  @Override
  public boolean sameButSign(Type variable, Type actual) {
    return variable == actual
        || (Components.arithmeticElement(actual) instanceof IntegerType integer
            && integer.width() == Components.width(variable)
            && Components.sameShape(variable, actual));
  }

  @Override
  public boolean sameShape(Type variable, Type actual) {
    return Components.sameShape(variable, actual);
  }

  @Override
  public boolean sameWidth(Type variable, Type actual) {
    return Components.width(variable) == Components.width(actual);
  }

  @Override
  public @Nullable Type boolOfShape(Context context, Type type) {
    if (!hasComponents(type)) {
      return null;
    }
    if (type instanceof VectorType vector) {
      return VectorType.get(context, vector.length(), IntegerType.I1);
    }
    return type instanceof VectorIdEXTType vector
        ? VectorIdEXTType.get(context, IntegerType.I1, vector.length())
        : IntegerType.I1;
  }

  @Override
  public Type elementOf(Context context, Type type) {
    return Components.element(type);
  }

  @Override
  public @Nullable Type pointeeOf(Context context, Type type) {
    return Pointers.pointee(type);
  }

  @Override
  public boolean isPointee(Type variable, Type actual) {
    return variable instanceof PointerType pointer
        ? pointer.pointee() == actual
        : variable instanceof UntypedPointerType;
  }

  @Override
  public @Nullable Type columnOf(Context context, Type type) {
    return type instanceof MatrixType matrix ? matrix.columnType() : null;
  }

  @Override
  public @Nullable Type rowOf(Context context, Type type) {
    return type instanceof MatrixType matrix
        ? VectorType.get(context, matrix.columnCount(), Components.element(matrix))
        : null;
  }

  @Override
  public @Nullable Type firstMemberOf(Context context, Type type) {
    return type instanceof StructType ? Composites.part(type, 0) : null;
  }
}
