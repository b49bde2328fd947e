package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Arity;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules that the ops of several extensions share. */
final class ExtensionConstraintsHooksImpl implements ExtensionConstraintsHooks {
  @Override
  public boolean pointsTo(Type variable, Type actual) {
    Type pointee = Pointers.pointee(actual);
    if (pointee == null) {
      return actual instanceof UntypedPointerType;
    }
    return pointee == variable
        || (SpirvConstraints.isIntegerComponents(variable)
            && ConstraintsHooks.INSTANCE.sameButSign(variable, pointee));
  }

  @Override
  public @Nullable Diagnostic verifyLoadOptions(Operation op, SymbolTables symbols) {
    return verifyOptions(op, MemoryAccess.MakePointerVisible, MemoryAccess.MakePointerAvailable);
  }

  @Override
  public @Nullable Diagnostic verifyStoreOptions(Operation op, SymbolTables symbols) {
    return verifyOptions(op, MemoryAccess.MakePointerAvailable, MemoryAccess.MakePointerVisible);
  }

  private static @Nullable Diagnostic verifyOptions(
      Operation op, MemoryAccess scoped, MemoryAccess forbidden) {
    // MLIR's cooperative matrix ops have their own name for the mask.
    Attribute mask =
        op.attribute(op.kind().slotOf("memory_operand") < 0 ? "memory_access" : "memory_operand");
    if (!(mask instanceof MemoryAccess access)) {
      return null;
    }
    if (access.has(forbidden)) {
      return op.error("cannot have the option " + forbidden);
    }
    if (op.attribute("alignment") instanceof IntegerAttr bytes
        && Integer.bitCount((int) bytes.value()) != 1) {
      return op.error("has the alignment " + bytes.value() + ", which is no power of two");
    }
    if (!access.has(scoped)) {
      return null;
    }
    if (!access.has(MemoryAccess.NonPrivatePointer)) {
      return op.error("needs the option NonPrivatePointer along with " + scoped);
    }
    List<Value> ids =
        op.operandGroup(
            op.kind().operands().indexOf(new OpKind.Part("memory_operands", Arity.VARIADIC)));
    return ids.isEmpty() || SpirvConstraints.isInteger32(ids.get(0).type())
        ? null
        : Checks.wrongType(op, "the scope", "a 32-bit integer", ids.get(0).type());
  }

  /** A block's argument passes, since what it stands for is not known here. */
  @Override
  public @Nullable Diagnostic verifyWholeVariables(Operation op, SymbolTables symbols) {
    for (Value operand : op.operands()) {
      StorageClass storage = Pointers.storageClass(operand.type());
      Operation source = operand.definingOp();
      if (storage != null
          && isPassedWhole(storage)
          && source != null
          && !(source instanceof AddressOfOp)) {
        return op.error(
            "needs a whole "
                + storage
                + " variable, not the result of '"
                + source.kind().name()
                + "'");
      }
    }
    return null;
  }

  private static boolean isPassedWhole(StorageClass storage) {
    return storage == StorageClass.RayPayloadKHR
        || storage == StorageClass.IncomingRayPayloadKHR
        || storage == StorageClass.CallableDataKHR
        || storage == StorageClass.IncomingCallableDataKHR
        || storage == StorageClass.HitObjectAttributeEXT
        || storage == StorageClass.HitObjectAttributeNV
        || storage == StorageClass.TaskPayloadWorkgroupEXT;
  }
}
