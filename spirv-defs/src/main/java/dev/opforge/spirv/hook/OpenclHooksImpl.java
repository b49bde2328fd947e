package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.op.CLPrefetchOp;
import dev.opforge.spirv.op.CLStoreOp;
import dev.opforge.spirv.op.CLVectorLoadOp;
import dev.opforge.spirv.op.CLVloadHalfOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rules of OpenCL.std that go beyond equal types. */
final class OpenclHooksImpl implements OpenclHooks {
  @Override
  public boolean isHalfPointer(Type type) {
    return type instanceof UntypedPointerType || Pointers.pointee(type) == FloatType.F16;
  }

  @Override
  public boolean isStringPointer(Type type) {
    Type pointee = Pointers.pointee(type);
    return pointee == null
        ? type instanceof UntypedPointerType
        : SpirvConstraints.isInteger8(
            pointee instanceof ArrayType array ? array.elementType() : pointee);
  }

  @Override
  public Type integer32OfShape(Context context, Type type) {
    return type instanceof VectorType vector
        ? VectorType.get(context, vector.shape(), IntegerType.I32)
        : IntegerType.I32;
  }

  @Override
  public boolean isTwiceAsWide(Type variable, Type actual) {
    return Components.width(actual) == 2 * Components.width(variable);
  }

  @Override
  public boolean hasSameElement(Type variable, Type actual) {
    return Components.element(actual) == Components.element(variable);
  }

  @Override
  public @Nullable Diagnostic verifyVectorLoad(CLVectorLoadOp op, SymbolTables symbols) {
    Type result = op.op().result().type();
    return Components.count(result) == op.n()
        ? verifySize(op.op(), "operand 'offset'", op.offset())
        : op.op().error("loads " + op.n() + " components, but its result is '" + result + "'");
  }

  @Override
  public @Nullable Diagnostic verifyHalfLoad(CLVloadHalfOp op, SymbolTables symbols) {
    return verifySize(op, "operand 'offset'", op.offset());
  }

  @Override
  public @Nullable Diagnostic verifyStore(CLStoreOp op, SymbolTables symbols) {
    return verifySize(op.op(), "operand 'offset'", op.offset());
  }

  @Override
  public @Nullable Diagnostic verifyPrefetch(CLPrefetchOp op, SymbolTables symbols) {
    return verifySize(op, "operand 'num_elements'", op.numElements());
  }

  /** Checks that a value is a {@code size_t}, whose width the addressing model sets. */
  private static @Nullable Diagnostic verifySize(Operation op, String part, Value size) {
    SpirvModuleOp module = op.enclosing(SpirvModuleOp.class);
    if (module == null) {
      return null;
    }
    if (module.addressingModel() == AddressingModel.Logical) {
      return op.error("needs physical pointers, but the module's addressing model is Logical");
    }
    int width = module.addressingModel() == AddressingModel.Physical32 ? 32 : 64;
    return Components.width(size.type()) == width
        ? null
        : Checks.wrongType(
            op, part, "as wide as the module's " + width + "-bit pointers", size.type());
  }
}
