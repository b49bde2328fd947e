package dev.opforge.builtin.attr;

import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.nio.LongBuffer;

/** A flat list of numbers of one type: {@code array<i32: 1, 2>}. */
public final class DenseArrayAttr extends InternedAttr {
  private final Type elementType;
  private final long[] bits;

  /** Running totals, because most of these arrays are the sizes of operand segments. */
  private final long[] sums;

  private DenseArrayAttr(Type elementType, long[] elements) {
    this.elementType = elementType;
    bits = new long[elements.length];
    sums = new long[elements.length + 1];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = ScalarAttr.normalize(elementType, elements[i]);
      sums[i + 1] = sums[i] + bits[i];
    }
  }

  /** Returns the array whose elements have some bits. */
  public static DenseArrayAttr get(Context context, Type elementType, long... bits) {
    return context.intern(new DenseArrayAttr(elementType, bits));
  }

  /** Returns the type of the elements. */
  public Type elementType() {
    return elementType;
  }

  /** Returns the number of elements. */
  public int size() {
    return bits.length;
  }

  /** Returns one element, as {@link ScalarAttr#bits} does. */
  public long get(int index) {
    return bits[index];
  }

  /** Returns the sum of the integers before a position. */
  public long sumBefore(int index) {
    return sums[index];
  }

  @Override
  public Object[] parameters() {
    return new Object[] {elementType, LongBuffer.wrap(bits).asReadOnlyBuffer()};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("array<").printType(elementType);
    for (int i = 0; i < bits.length; i++) {
      printer.print(i == 0 ? ": " : ", ").printScalarBits(elementType, bits[i]);
    }
    printer.print('>');
  }
}
