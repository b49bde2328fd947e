package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.PackedVectorFormat;
import dev.opforge.spirv.op.IntegerDotOp;
import dev.opforge.spirv.op.SaturatingDotOp;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rules of integer dot products. */
final class DotProductHooksImpl implements DotProductHooks {
  private static final int PACKED_COMPONENT_WIDTH = 8;

  @Override
  public @Nullable Diagnostic verifyDot(IntegerDotOp op, SymbolTables symbols) {
    return verifyFactors(op.op(), op.vector1().type(), op.format());
  }

  @Override
  public @Nullable Diagnostic verifySaturatingDot(SaturatingDotOp op, SymbolTables symbols) {
    return verifyFactors(op.op(), op.vector1().type(), op.format());
  }

  @Override
  public @Nullable Diagnostic verifyUnsignedFactors(Operation op, SymbolTables symbols) {
    Diagnostic error = verifyUnsigned(op, "operand 'vector1'", op.operand(0).type());
    return error != null ? error : verifyUnsignedSecondFactor(op, symbols);
  }

  @Override
  public @Nullable Diagnostic verifyUnsignedSecondFactor(Operation op, SymbolTables symbols) {
    return verifyUnsigned(op, "operand 'vector2'", op.operand(1).type());
  }

  /** The sign of a packed scalar says nothing about its components, so only vectors are bound. */
  private static @Nullable Diagnostic verifyUnsigned(Operation op, String part, Type factor) {
    return Components.isVector(factor) && !SpirvConstraints.isUnsignedComponents(factor)
        ? Checks.wrongType(op, part, "an unsigned integer vector", factor)
        : null;
  }

  private static @Nullable Diagnostic verifyFactors(
      Operation op, Type factor, @Nullable PackedVectorFormat format) {
    boolean packed = !Components.isVector(factor);
    if (packed && Components.width(factor) != 32) {
      return Checks.wrongType(op, "a packed factor", "a 32-bit integer", factor);
    }
    if (packed != (format != null)) {
      return op.error(packed ? "needs a format for scalar factors" : "takes no format for vectors");
    }
    int width = packed ? PACKED_COMPONENT_WIDTH : Components.width(factor);
    Type result = op.result().type();
    return Components.width(result) < width
        ? Checks.wrongType(op, "result", "at least " + width + " bits wide", result)
        : null;
  }
}
