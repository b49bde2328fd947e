package dev.opforge.text;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Prints tokens, types and attributes; hooks use it to print their syntax. */
public class TextPrinter {
  private static final String HEX_DIGITS = "0123456789ABCDEF";

  private record FloatKey(FloatType type, long bits) implements Comparable<FloatKey> {
    /** A hash map orders the keys that collide. */
    @Override
    public int compareTo(FloatKey other) {
      return bits != other.bits
          ? Long.compare(bits, other.bits)
          : Integer.compare(type.hashCode(), other.type.hashCode());
    }

    // Spelled out because a record's own methods take milliseconds to link.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof FloatKey key && key.type == type && key.bits == bits;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(bits);
    }
  }

  final TextBuffer out;
  final TypeSpellings types;

  /** Spelling a float is slow, so the printers of one text share what they have spelled. */
  private final Map<FloatKey, String> floats;

  TextPrinter(@Nullable TextPrinter parent, TextBudget budget) {
    out = new TextBuffer(budget);
    types = new TypeSpellings(parent == null ? null : parent.types, budget);
    floats = parent == null ? new ConcurrentHashMap<>() : parent.floats;
  }

  /** Returns a type's text. The very long parts of a huge type appear as undefined aliases. */
  public static String spell(Type type) {
    return spellEither(type);
  }

  /** Returns an attribute's text, or the start of one that runs to megabytes. */
  public static String spell(Attribute attribute) {
    return spellEither(attribute);
  }

  private static String spellEither(Object item) {
    TextPrinter printer = new TextPrinter(null, new TextBudget(null));
    try {
      if (item instanceof Type type) {
        printer.printType(type);
      } else {
        printer.printAttribute((Attribute) item);
      }
      return printer.out.head(Integer.MAX_VALUE);
    } catch (TextBudget.Exhausted e) {
      return printer.out.head(200) + "...";
    }
  }

  /** Prints ASCII text as it is. */
  public final TextPrinter print(String ascii) {
    out.append(ascii);
    return this;
  }

  /** Prints an ASCII character. */
  public final TextPrinter print(char ascii) {
    out.append(ascii);
    return this;
  }

  /** Prints a signed integer. */
  public final TextPrinter print(long value) {
    if (value >= 0 && value <= Integer.MAX_VALUE) {
      out.appendDecimal((int) value);
    } else {
      out.append(Long.toString(value));
    }
    return this;
  }

  /** Prints any text as it is. */
  public final TextPrinter printVerbatim(String text) {
    out.append(Utf8.encode(text));
    return this;
  }

  /** Prints the comma that is due before the item of a list at an index. */
  public final TextPrinter separate(int index) {
    return index == 0 ? this : print(", ");
  }

  /** Prints the low byte of a number as two hexadecimal digits. */
  public final TextPrinter printHexByte(int value) {
    return print(HEX_DIGITS.charAt(value >> 4 & 15)).print(HEX_DIGITS.charAt(value & 15));
  }

  /** Prints a string in quotes, with escapes for all but printable ASCII. */
  public final TextPrinter printString(String value) {
    print('"');
    for (byte c : Utf8.encode(value)) {
      if (c == '\\') {
        print("\\\\");
      } else if (c < ' ' || c > '~' || c == '"') {
        print('\\').printHexByte(c);
      } else {
        out.append(c);
      }
    }
    return print('"');
  }

  /** Prints a string, in quotes only if it is not a bare word. */
  public final TextPrinter printKeywordOrString(String value) {
    return Lexer.isKeyword(value) ? print(value) : printString(value);
  }

  /** Prints {@code @name}. */
  public final TextPrinter printSymbolName(String name) {
    return print('@').printKeywordOrString(name);
  }

  /** Prints a number without its type; see {@link ScalarAttr#bits}. */
  public final TextPrinter printScalarBits(Type type, long bits) {
    if (type instanceof FloatType format) {
      FloatKey key = new FloatKey(format, bits);
      String text = floats.get(key);
      if (text == null) {
        text = FloatText.spell(format, bits);
        floats.put(key, text);
      }
      return print(text);
    }
    if (type == IntegerType.I1) {
      return print(bits == 0 ? "false" : "true");
    }
    boolean huge = bits < 0 && type instanceof IntegerType integer && integer.isUnsigned();
    return huge ? print(Long.toUnsignedString(bits)) : print(bits);
  }

  /** Prints a type. */
  public final TextPrinter printType(Type type) {
    types.print(this, type);
    return this;
  }

  /** Prints types, separated by commas. */
  public final TextPrinter printTypes(List<? extends Type> list) {
    for (int i = 0; i < list.size(); i++) {
      separate(i).printType(list.get(i));
    }
    return this;
  }

  /** Prints what follows an arrow: one type, or any number in parentheses. */
  public final TextPrinter printResultTypes(List<? extends Type> list) {
    return list.size() == 1 && !(list.get(0) instanceof FunctionType)
        ? printType(list.get(0))
        : print('(').printTypes(list).print(')');
  }

  /** Prints {@code (inputs) -> results}. */
  public final TextPrinter printFunctionType(
      List<? extends Type> inputs, List<? extends Type> results) {
    return print('(').printTypes(inputs).print(") -> ").printResultTypes(results);
  }

  /** Has a type that is yet to be printed appear as an alias with about this name. */
  public final void suggestAlias(Type type, String name) {
    types.suggestAlias(type, name);
  }

  /**
   * Starts the body of a type that may contain itself. If this returns false, that body is being
   * printed already, and the type prints only its name; otherwise call {@link #leaveRecursiveType}.
   */
  public final boolean enterRecursiveType(Type type) {
    return types.enter(type);
  }

  /** Ends the body of a type that may contain itself. */
  public final void leaveRecursiveType(Type type) {
    types.leave(type);
  }

  /** Prints an attribute. */
  public final TextPrinter printAttribute(Attribute attribute) {
    attribute.print(this);
    return this;
  }

  /** Prints an attribute, but leaves out an {@code i64} or {@code f64} that the text implies. */
  public final TextPrinter printElidingDefaultType(Attribute attribute) {
    boolean implied =
        (attribute instanceof IntegerAttr integer && integer.type() == IntegerType.I64)
            || (attribute instanceof FloatAttr number
                && number.type() == FloatType.F64
                && !FloatText.spell(FloatType.F64, number.bits()).startsWith("0x"));
    return implied && attribute instanceof ScalarAttr scalar
        ? printScalarBits(scalar.type(), scalar.bits())
        : printAttribute(attribute);
  }

  /** Prints an entry of a dictionary. */
  public final TextPrinter printNamedAttribute(String name, Attribute value) {
    printKeywordOrString(name);
    return value instanceof UnitAttr ? this : print(" = ").printAttribute(value);
  }

  /** Prints a space and a dictionary, unless that is empty. */
  public final TextPrinter printOptionalDictionary(DictionaryAttr dictionary) {
    return dictionary.isEmpty() ? this : print(' ').printAttribute(dictionary);
  }
}
