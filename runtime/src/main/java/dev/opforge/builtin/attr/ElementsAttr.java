package dev.opforge.builtin.attr;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.text.TextPrinter;
import java.nio.LongBuffer;

/** The numbers of a vector or tensor: {@code dense<[1, 2]> : vector<2xi32>}. */
public final class ElementsAttr extends InternedAttr implements TypedAttr {
  /** Beyond this many elements, the text is a hexadecimal string. */
  private static final int LONGEST_LIST = 100;

  private final ShapedType type;
  private final long[] bits;

  private ElementsAttr(ShapedType type, long[] bits) {
    this.type = type;
    this.bits = bits;
  }

  /** Returns the elements with some bits, in row-major order. One value stands for all. */
  public static ElementsAttr get(Context context, ShapedType type, long... bits) {
    if (type.elementCount() == ShapedType.DYNAMIC) {
      throw new MalformedIrException("dense elements need a static shape, not '" + type + "'");
    }
    if (bits.length != 1 && bits.length != type.elementCount()) {
      throw new MalformedIrException("'" + type + "' cannot have " + bits.length + " elements");
    }
    long[] stored = new long[bits.length];
    boolean splat = bits.length > 0;
    for (int i = 0; i < bits.length; i++) {
      stored[i] = ScalarAttr.normalize(type.elementType(), bits[i]);
      splat &= stored[i] == stored[0];
    }
    return context.intern(new ElementsAttr(type, splat ? new long[] {stored[0]} : stored));
  }

  /** Returns how many bytes an element of a type takes in a hexadecimal string. */
  public static int byteWidth(Type elementType) {
    int width = elementType instanceof IntegerType integer ? integer.width() : Long.SIZE;
    return ((elementType instanceof FloatType format ? format.width() : width) + 7) / 8;
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** Tells whether all elements are equal, and stored once. */
  public boolean isSplat() {
    return bits.length == 1;
  }

  /** Returns one element, as {@link ScalarAttr#bits} does. */
  public long bits(int index) {
    return bits[isSplat() ? 0 : index];
  }

  /** Returns one element. */
  public ScalarAttr element(Context context, int index) {
    return ScalarAttr.ofBits(context, type.elementType(), bits(index));
  }

  @Override
  public Object[] parameters() {
    return new Object[] {type, LongBuffer.wrap(bits).asReadOnlyBuffer()};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("dense<");
    if (isSplat()) {
      printer.printScalarBits(type.elementType(), bits[0]);
    } else if (bits.length > LONGEST_LIST && byteWidth(type.elementType()) <= Long.BYTES) {
      printHex(printer);
    } else {
      printList(printer);
    }
    printer.print("> : ").printType(type);
  }

  private void printHex(TextPrinter printer) {
    printer.print("\"0x");
    if (type.elementType() == IntegerType.I1) {
      for (int start = 0; start < bits.length; start += Byte.SIZE) {
        long packed = 0;
        for (int i = start; i < Math.min(bits.length, start + Byte.SIZE); i++) {
          packed |= bits[i] << (i - start);
        }
        printer.printHexByte((int) packed);
      }
    } else {
      int width = byteWidth(type.elementType());
      for (long element : bits) {
        for (int i = 0; i < width; i++) {
          printer.printHexByte((int) (element >>> (Byte.SIZE * i)));
        }
      }
    }
    printer.print('"');
  }

  private void printList(TextPrinter printer) {
    for (int i = 0; i < bits.length; i++) {
      printBrackets(printer.separate(i), i, '[');
      printer.printScalarBits(type.elementType(), bits[i]);
      printBrackets(printer, i + 1, ']');
    }
  }

  /** Prints a bracket for each dimension that has a boundary at a position. */
  private void printBrackets(TextPrinter printer, int position, char bracket) {
    long stride = 1;
    for (int dimension = type.rank() - 1; dimension >= 0; dimension--) {
      stride *= type.shape().get(dimension);
      if (position % stride != 0) {
        return;
      }
      printer.print(bracket);
    }
  }
}
