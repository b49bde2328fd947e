package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.GroupAsyncCopyOp;
import dev.opforge.spirv.op.KHRUntypedGroupAsyncCopyOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.UntypedPointerType;
import org.jspecify.annotations.Nullable;

/** The rules of asynchronous copies. */
final class GroupHooksImpl implements GroupHooks {
  @Override
  public boolean isEventList(Type type) {
    return type instanceof PointerType pointer
        ? SpirvConstraints.isEvent(pointer.pointee())
        : type instanceof UntypedPointerType;
  }

  @Override
  public @Nullable Diagnostic verifyAsyncCopy(GroupAsyncCopyOp op, SymbolTables symbols) {
    return verifyDirection(op, op.destination(), op.source());
  }

  @Override
  public @Nullable Diagnostic verifyUntypedAsyncCopy(
      KHRUntypedGroupAsyncCopyOp op, SymbolTables symbols) {
    return verifyDirection(op, op.destination(), op.source());
  }

  private static @Nullable Diagnostic verifyDirection(
      Operation op, Value destination, Value source) {
    StorageClass to = Pointers.storageClass(destination.type());
    StorageClass from = Pointers.storageClass(source.type());
    return (to == StorageClass.Workgroup && from == StorageClass.CrossWorkgroup)
            || (to == StorageClass.CrossWorkgroup && from == StorageClass.Workgroup)
        ? null
        : op.error("must copy between Workgroup and CrossWorkgroup storage");
  }
}
