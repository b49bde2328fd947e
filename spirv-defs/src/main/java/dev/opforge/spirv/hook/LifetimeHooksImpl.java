package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.LifetimeOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.VoidType;
import org.jspecify.annotations.Nullable;

/** The rules of the ops that mark a variable's lifetime. */
final class LifetimeHooksImpl implements LifetimeHooks {
  @Override
  public @Nullable Diagnostic verifyLifetime(LifetimeOp op, SymbolTables symbols) {
    return StorageClass.Function.equals(Pointers.storageClass(op.pointer().type()))
        ? checkSize(op)
        : op.error("pointer must have the Function storage class");
  }

  static @Nullable Diagnostic checkSize(LifetimeOp op) {
    if (op.size() == 0 || op.op().attribute(Waivers.SIZE) != null) {
      return null;
    }
    if (op.pointer().type() instanceof PointerType pointer
        && !(pointer.pointee() instanceof VoidType)) {
      return op.error("size must be 0 for a pointer to a non-void type");
    }
    return Modules.declares(op.op(), Capability.Addresses)
        ? null
        : op.error("size must be 0 in a module without the Addresses capability");
  }
}
