package dev.opforge.spirv.hook;

import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.Pointers;
import java.util.Set;

/** The memory that atomics can work on. */
final class AtomicHooksImpl implements AtomicHooks {
  private static final Set<StorageClass> NOT_ATOMIC =
      Set.of(
          StorageClass.UniformConstant,
          StorageClass.Input,
          StorageClass.Output,
          StorageClass.Private,
          StorageClass.PushConstant);

  @Override
  public boolean isAtomicPointer(Type type) {
    StorageClass storage = Pointers.storageClass(type);
    return storage != null && !NOT_ATOMIC.contains(storage);
  }
}
