package dev.opforge.spirv.hook;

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
    if (op.pointer().type() instanceof PointerType pointer && !(pointer.pointee() instanceof VoidType)) {
      return op.error("size must be 0 for a pointer to a non-void type");
    }
    return Modules.declares(op.op(), Capability.Addresses)
        ? null
        : op.error("size must be 0 in a module without the Addresses capability");
  }
}
