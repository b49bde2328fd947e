package dev.opforge.builtin.type;

import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;

/** An immutable array with a rank: {@code tensor<2x?xf32>}. */
public final class TensorType extends ShapedType {
  private TensorType(List<Long> shape, Type elementType) {
    super(shape, elementType);
  }

  /** Returns the tensor with a shape. */
  public static TensorType get(Context context, List<Long> shape, Type elementType) {
    return context.intern(new TensorType(shape, elementType));
  }

  @Override
  public void print(TextPrinter printer) {
    printShape(printer.print("tensor<"));
    printer.print('>');
  }
}
