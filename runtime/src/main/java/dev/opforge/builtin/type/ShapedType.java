package dev.opforge.builtin.type;

import dev.opforge.ir.Context;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Elements of one type, arranged in dimensions. */
public abstract class ShapedType extends Type {
  /** The size of a dimension that is known only at run time. */
  public static final long DYNAMIC = -1;

  private final List<Long> shape;
  private final Type elementType;
  private final long elementCount;

  /** Creates a candidate for {@link Context#intern}. */
  protected ShapedType(List<Long> shape, Type elementType) {
    this.shape = List.copyOf(shape);
    this.elementType = elementType;
    long count = 1;
    for (long size : shape) {
      if (size < DYNAMIC) {
        throw new MalformedIrException("a dimension cannot have the size " + size);
      }
      boolean overflows = size > 0 && count > Long.MAX_VALUE / size;
      count =
          count == DYNAMIC || size == DYNAMIC ? DYNAMIC : overflows ? Long.MAX_VALUE : count * size;
    }
    elementCount = count;
  }

  /** Returns the size of each dimension, outermost first. */
  public final List<Long> shape() {
    return shape;
  }

  /** Returns the number of dimensions. */
  public final int rank() {
    return shape.size();
  }

  /** Returns the type of the elements. */
  public final Type elementType() {
    return elementType;
  }

  /** Returns the number of elements, or {@link #DYNAMIC}. */
  public long elementCount() {
    return elementCount;
  }

  /** Returns the elements' type for a shaped type, and any other type itself. */
  public static Type elementTypeOrSelf(Type type) {
    return type instanceof ShapedType shaped ? shaped.elementType : type;
  }

  /** Prints the sizes and the element type, as in {@code ?x4xf32}. */
  protected final void printShape(TextPrinter printer) {
    for (long size : shape) {
      (size == DYNAMIC ? printer.print('?') : printer.print(size)).print('x');
    }
    printer.printType(elementType);
  }

  @Override
  public @Nullable Object[] parameters() {
    return new Object[] {shape, elementType};
  }
}
