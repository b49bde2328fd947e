package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;

/**
 * The operands of types that a binary gives as the ids of constants, such as an array's length.
 * Each is an {@link IntegerAttr} that keeps the constant's type, or a {@link SymbolRefAttr} to a
 * specialization constant. An {@code i32} that stands for an enum's case is that case.
 */
public final class TypeOperands {
  private TypeOperands() {}

  /** Returns the operand for a size, which is an {@code i32} if it fits. */
  public static IntegerAttr size(Context context, long size) {
    return IntegerAttr.get(
        context, size >>> Integer.SIZE == 0 ? IntegerType.I32 : IntegerType.I64, size);
  }

  /** Returns an operand's number, or {@link ShapedType#DYNAMIC} if specialization decides it. */
  public static long valueOf(Attribute operand) {
    if (operand instanceof IntegerAttr number && number.type() instanceof IntegerType type) {
      boolean exact = type.isSigned() || type.width() >= Long.SIZE;
      return exact ? number.value() : number.value() & ((1L << type.width()) - 1);
    }
    return operand instanceof EnumAttr named ? named.value() : ShapedType.DYNAMIC;
  }

  /** Returns the case of an enum that an {@code i32} stands for, and other operands as they are. */
  public static Attribute named(Context context, EnumKind<?> kind, Attribute operand) {
    EnumAttr found = isPlain(operand) ? kind.byValue(context, (int) valueOf(operand)) : null;
    return found == null ? operand : found;
  }

  /** Tells whether an operand is an {@code i32}, which the text shows as a bare number. */
  public static boolean isPlain(Attribute operand) {
    return operand instanceof IntegerAttr number && number.type() == IntegerType.I32;
  }

  /** Tells whether an operand is a positive integer or a specialization constant. */
  public static boolean isSize(Attribute operand) {
    return isConstant(operand) && (operand instanceof SymbolRefAttr || valueOf(operand) > 0);
  }

  /** Tells whether an operand is a case of an enum, an integer or a specialization constant. */
  public static boolean isCase(EnumKind<?> kind, Attribute operand) {
    return (isConstant(operand) && (operand instanceof SymbolRefAttr || valueOf(operand) >= 0))
        || kind.accepts(operand);
  }

  private static boolean isConstant(Attribute operand) {
    return operand instanceof IntegerAttr number
        ? SpirvConstraints.isInteger(number.type())
        : AttrKinds.FLAT_SYMBOL_REF.accepts(operand);
  }

  /** Reads {@code 4}, {@code 4 : si32} or {@code @name}. */
  public static Attribute parse(TextParser parser) {
    if (parser.at(Token.SYMBOL_NAME)) {
      return SymbolRefAttr.get(parser.context(), parser.parseSymbolName());
    }
    if (!parser.at(Token.INTEGER)) {
      throw parser.expected("a number or a specialization constant");
    }
    int position = parser.position();
    long value = parser.parseLong();
    Type type =
        parser.accept(":")
            ? parser.parseType(IntegerType.class, "an integer type")
            : IntegerType.I32;
    IntegerAttr number = IntegerAttr.get(parser.context(), type, value);
    if (valueOf(number) != value) {
      throw parser.errorAt(position, Long.toUnsignedString(value) + " does not fit '" + type + "'");
    }
    return number;
  }

  /** Reads the name of an enum's case, or what {@link #parse(TextParser)} reads. */
  public static Attribute parse(TextParser parser, EnumKind<?> kind) {
    return parser.at(Token.KEYWORD)
        ? kind.parseBare(parser)
        : named(parser.context(), kind, parse(parser));
  }

  /** Reads a size and the {@code x} after it. */
  public static Attribute parseDimension(TextParser parser) {
    Attribute size =
        parser.acceptZeroSize()
            ? IntegerAttr.get(parser.context(), IntegerType.I32, 0)
            : parse(parser);
    parser.expectDimensionSeparator();
    return size;
  }

  /** Prints an operand. */
  public static void print(TextPrinter printer, Attribute operand) {
    if (operand instanceof IntegerAttr number) {
      printer.print(valueOf(number));
      if (!isPlain(number)) {
        printer.print(" : ").printType(number.type());
      }
    } else if (operand instanceof EnumAttr named) {
      printer.print(named.toString());
    } else {
      printer.printAttribute(operand);
    }
  }

  /** Prints {@code 16x8xf16}, with spaces unless both sizes are bare numbers. */
  public static void printTile(
      TextPrinter printer, Attribute rows, Attribute columns, Type element) {
    String separator = isPlain(rows) && isPlain(columns) ? "x" : " x ";
    print(printer, rows);
    print(printer.print(separator), columns);
    printer.print(separator).printType(element);
  }
}
