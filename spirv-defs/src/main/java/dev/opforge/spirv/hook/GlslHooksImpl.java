package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.GLFrexpOp;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that only GLSL.std.450 asks for. */
final class GlslHooksImpl implements GlslHooks {
  @Override
  public boolean hasNarrowFloatComponents(Type type) {
    return SpirvConstraints.isFloat16Or32(Components.vectorElement(type));
  }

  @Override
  public boolean hasInteger32Components(Type type) {
    return SpirvConstraints.isInteger32(Components.vectorElement(type));
  }

  @Override
  public boolean isSquareMatrix(Type type) {
    return type instanceof MatrixType matrix
        && matrix.columnCount() == Components.count(matrix.columnType());
  }

  @Override
  public boolean isInputPointer(Type type) {
    return Pointers.storageClass(type) == StorageClass.Input;
  }

  @Override
  public boolean isFloatPair(Type type) {
    Type member = Composites.pairedMember(type);
    return member != null && SpirvConstraints.isFloatComponents(member);
  }

  @Override
  public boolean isFractionAndExponent(Type type) {
    List<Type> members = Composites.members(type);
    return members.size() == 2
        && SpirvConstraints.isFloatComponents(members.get(0))
        && isExponentOf(members.get(0), members.get(1));
  }

  @Override
  public @Nullable Diagnostic verifyFrexp(GLFrexpOp op, SymbolTables symbols) {
    return op.exp().type() instanceof PointerType pointer
            && !isExponentOf(op.x().type(), pointer.pointee())
        ? Checks.wrongType(
            op, "operand 'exp'", "a pointer to one 32-bit integer per component", pointer)
        : null;
  }

  /** SPV_AMD_gpu_shader_int16 adds 16-bit exponents, which compilers pair with 16-bit floats. */
  private static boolean isExponentOf(Type fraction, Type exponent) {
    int width = Components.width(exponent);
    return SpirvConstraints.isIntegerComponents(exponent)
        && Components.sameShape(fraction, exponent)
        && (width == 32 || (width == 16 && Components.width(fraction) == 16));
  }
}
