package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.ArrayLengthOp;
import dev.opforge.spirv.op.EXTBufferPointerOp;
import dev.opforge.spirv.op.EXTUntypedImageTexelPointerOp;
import dev.opforge.spirv.op.ElementAccessChainOp;
import dev.opforge.spirv.op.ImageTexelPointerOp;
import dev.opforge.spirv.op.KHRUntypedArrayLengthOp;
import dev.opforge.spirv.op.MemberAccessChainOp;
import dev.opforge.spirv.op.UntypedElementAccessChainOp;
import dev.opforge.spirv.op.UntypedMemberAccessChainOp;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of the ops that derive, measure and compare pointers. */
final class PointerHooksImpl implements PointerHooks {
  @Override
  public @Nullable Diagnostic verifyChain(MemberAccessChainOp op, SymbolTables symbols) {
    return AccessChains.verify(op.op(), pointee(op.basePtr()), op.indices(), symbols);
  }

  @Override
  public List<Type> inferChain(OperationState state) {
    return AccessChains.infer(state, 1);
  }

  @Override
  public @Nullable Diagnostic verifyElementChain(ElementAccessChainOp op, SymbolTables symbols) {
    return AccessChains.verify(op.op(), pointee(op.basePtr()), op.indices(), symbols);
  }

  @Override
  public List<Type> inferElementChain(OperationState state) {
    return AccessChains.infer(state, 2);
  }

  @Override
  public @Nullable Diagnostic verifyUntypedChain(
      UntypedMemberAccessChainOp op, SymbolTables symbols) {
    return AccessChains.verify(op.op(), op.baseType(), op.indices(), symbols);
  }

  @Override
  public @Nullable Diagnostic verifyUntypedElementChain(
      UntypedElementAccessChainOp op, SymbolTables symbols) {
    return AccessChains.verify(op.op(), op.baseType(), op.indices(), symbols);
  }

  @Override
  public boolean isComparable(Type variable, Type actual) {
    if (variable instanceof PointerType && actual instanceof PointerType) {
      return variable == actual;
    }
    StorageClass storageClass = Pointers.storageClass(actual);
    return storageClass != null && storageClass.equals(Pointers.storageClass(variable));
  }

  @Override
  public @Nullable Diagnostic verifyArrayLength(ArrayLengthOp op, SymbolTables symbols) {
    return verifyLastMember(op, pointee(op.structure()), op.arrayMember());
  }

  @Override
  public @Nullable Diagnostic verifyUntypedArrayLength(
      KHRUntypedArrayLengthOp op, SymbolTables symbols) {
    return verifyLastMember(op, op.structure(), op.arrayMember());
  }

  private static @Nullable Diagnostic verifyLastMember(Operation op, Type struct, int member) {
    if (Components.width(op.result().type()) < Integer.SIZE) {
      return Checks.wrongType(
          op, "result", "an unsigned 32- or 64-bit integer", op.result().type());
    }
    List<Type> members = Composites.members(struct);
    return member >= 0
            && member == members.size() - 1
            && members.get(member) instanceof RuntimeArrayType
        ? null
        : op.error(
            "needs a struct whose member "
                + member
                + " is the last, and a runtime array, not '"
                + struct
                + "'");
  }

  @Override
  public @Nullable Diagnostic verifyTexelPointer(ImageTexelPointerOp op, SymbolTables symbols) {
    return verifyTexel(op, pointee(op.image()), op.coordinate().type());
  }

  @Override
  public @Nullable Diagnostic verifyUntypedTexelPointer(
      EXTUntypedImageTexelPointerOp op, SymbolTables symbols) {
    return verifyTexel(op, op.imageType(), op.coordinate().type());
  }

  private static @Nullable Diagnostic verifyTexel(Operation op, Type imageType, Type coordinate) {
    if (!(imageType instanceof ImageType image)) {
      return op.error("needs a pointer to an image, not to '" + imageType + "'");
    }
    if (image.dim() == Dim.SubpassData || image.dim() == Dim.TileImageDataEXT) {
      return ImageRules.wrongDim(op, image);
    }
    // The third coordinate of a cube array counts faces and layers together.
    int axes = ImageRules.axes(image) + (image.dim() == Dim.Cube ? 0 : ImageRules.layerAxes(image));
    if (Components.count(coordinate) != axes) {
      return Checks.wrongType(
          op, "operand 'coordinate'", ImageRules.counted(axes, "integer"), coordinate);
    }
    Type result = op.result().type();
    Type texel = Pointers.pointee(result);
    // Atomics on packed halves take a whole vector.
    boolean fits =
        texel == null
            || texel == image.sampledType()
            || (texel instanceof VectorType vector && vector.elementType() == FloatType.F16);
    return fits && StorageClass.Image.equals(Pointers.storageClass(result))
        ? null
        : Checks.wrongType(
            op, "result", "an Image pointer to '" + image.sampledType() + "'", result);
  }

  @Override
  public @Nullable Diagnostic verifyBufferPointer(EXTBufferPointerOp op, SymbolTables symbols) {
    StorageClass storageClass = Pointers.storageClass(op.result().type());
    return StorageClass.Uniform.equals(storageClass)
            || StorageClass.StorageBuffer.equals(storageClass)
        ? null
        : Checks.wrongType(op, "result", "a Uniform or StorageBuffer pointer", op.result().type());
  }

  private static Type pointee(Value typedPointer) {
    return ((PointerType) typedPointer.type()).pointee();
  }
}
