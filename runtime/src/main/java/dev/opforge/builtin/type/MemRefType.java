package dev.opforge.builtin.type;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference to a row-major array in memory: {@code memref<?x4xf32, 3>}. */
public final class MemRefType extends ShapedType {
  private final @Nullable Attribute memorySpace;

  private MemRefType(List<Long> shape, Type elementType, @Nullable Attribute memorySpace) {
    super(shape, elementType);
    this.memorySpace = memorySpace;
  }

  /** Returns the memref with a shape. Null and the integer 0 both mean the default memory space. */
  public static MemRefType get(
      Context context, List<Long> shape, Type elementType, @Nullable Attribute memorySpace) {
    boolean isDefault = memorySpace instanceof IntegerAttr number && number.value() == 0;
    return context.intern(new MemRefType(shape, elementType, isDefault ? null : memorySpace));
  }

  /** Returns the memory space, or null for the default one. */
  public @Nullable Attribute memorySpace() {
    return memorySpace;
  }

  @Override
  public @Nullable Object[] parameters() {
    return new @Nullable Object[] {shape(), elementType(), memorySpace};
  }

  @Override
  public void print(TextPrinter printer) {
    printShape(printer.print("memref<"));
    if (memorySpace != null) {
      printer.print(", ").printElidingDefaultType(memorySpace);
    }
    printer.print('>');
  }
}
