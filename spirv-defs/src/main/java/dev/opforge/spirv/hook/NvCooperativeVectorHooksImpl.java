package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.ComponentType;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.CooperativeVectorProductOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rules of cooperative vectors. */
final class NvCooperativeVectorHooksImpl implements NvCooperativeVectorHooks {
  @Override
  public boolean isArrayPointer(Type type) {
    StorageClass storage = Pointers.storageClass(type);
    Type pointee = Pointers.pointee(type);
    boolean isArray = pointee instanceof ArrayType || pointee instanceof RuntimeArrayType;
    Type element = pointee != null && isArray ? Composites.uniformPart(pointee) : null;
    return (storage == StorageClass.CrossWorkgroup || SpirvConstraints.isSharedPointer(type))
        && element != null
        && SpirvConstraints.isNumberScalarOrVector(element);
  }

  @Override
  public @Nullable Diagnostic verifyProduct(CooperativeVectorProductOp op, SymbolTables symbols) {
    Type result = op.op().result().type();
    Type element = Components.element(result);
    if (!SpirvConstraints.isInteger32(element) && !SpirvConstraints.isFloat16Or32(element)) {
      return Checks.wrongType(
          op.op(), "result", "a vector of 32-bit integers, or of 16- or 32-bit floats", result);
    }
    if (!Components.agree(Components.count(result), valueOf(op.m()))) {
      return Checks.wrongType(
          op.op(), "result", "a vector of m = " + valueOf(op.m()) + " components", result);
    }
    long interpretation = valueOf(op.inputInterpretation());
    boolean mayBePacked =
        Components.agree(interpretation, ComponentType.SignedInt8PackedNV.value())
            || Components.agree(interpretation, ComponentType.UnsignedInt8PackedNV.value());
    return mayBePacked || Components.agree(Components.count(op.input().type()), valueOf(op.k()))
        ? null
        : Checks.wrongType(
            op.op(),
            "operand 'input'",
            "a vector of k = " + valueOf(op.k()) + " components",
            op.input().type());
  }

  private static long valueOf(Value constant) {
    IntegerAttr number = ConstantOperands.integer(constant);
    return number == null ? Components.UNKNOWN : number.value();
  }
}
