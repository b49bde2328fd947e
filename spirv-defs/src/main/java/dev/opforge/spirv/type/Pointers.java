package dev.opforge.spirv.type;

import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.StorageClass;
import org.jspecify.annotations.Nullable;

/** What typed and untyped pointers have in common. */
public final class Pointers {
  private Pointers() {}

  /** Returns the memory that a pointer points into, or null if the type is no pointer. */
  public static @Nullable StorageClass storageClass(Type type) {
    if (type instanceof PointerType pointer) {
      return pointer.storageClass();
    }
    return type instanceof UntypedPointerType pointer ? pointer.storageClass() : null;
  }

  /** Returns what a typed pointer points to, or null for any other type. */
  public static @Nullable Type pointee(Type type) {
    return type instanceof PointerType pointer ? pointer.pointee() : null;
  }
}
