package dev.opforge.builtin.type;

import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fixed number of scalars: {@code vector<4xf32>}. */
public final class VectorType extends ShapedType {
  private VectorType(List<Long> shape, Type elementType) {
    super(shape, elementType);
  }

  /** Returns the vector with one dimension. */
  public static VectorType get(Context context, int length, Type elementType) {
    return get(context, List.of((long) length), elementType);
  }

  /** Returns the vector with a shape. */
  public static VectorType get(Context context, List<Long> shape, Type elementType) {
    return context.intern(new VectorType(shape, elementType));
  }

  /** Returns the number of elements. */
  public int length() {
    return (int) elementCount();
  }

  @Override
  protected @Nullable String problem() {
    if (elementCount() <= 0 || elementCount() > Integer.MAX_VALUE) {
      return "a vector has 1 to " + Integer.MAX_VALUE + " elements, in dimensions of fixed size";
    }
    Type element = elementType();
    return ScalarAttr.isScalar(element) || element instanceof VectorElement
        ? null
        : "a vector cannot hold '" + element + "'";
  }

  @Override
  public void print(TextPrinter printer) {
    printShape(printer.print("vector<"));
    printer.print('>');
  }
}
