package dev.opforge.dialect;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A declared enum: its cases and their text. A case's {@code toString} is its name.
 *
 * @param <E> the enum's class
 */
// With Attribute as the first bound, the casts that javac adds all test for that one interface.
// HotSpot remembers one per class, and threads that make it change slow each other down.
public class EnumKind<E extends Attribute & EnumAttr> extends AttrKind<E> {
  private final Class<E> type;
  private final String dialect;
  private final String mnemonic;
  private final Style style;
  private final List<E> cases;
  private final Map<String, E> byName = new HashMap<>();
  private final Map<Integer, E> byValue = new HashMap<>();

  /** How an enum is written and stored. */
  public enum Style {
    /** {@code <Case>}, in full {@code #dialect.mnemonic<Case>}. */
    ANGLED,
    /** {@code case}, in full {@code #dialect<mnemonic case>}. */
    KEYWORD,
    /** {@code case}, stored as an {@code i32}. */
    I32,
    /** {@code case}, stored as an {@code i64}. */
    I64
  }

  /** Creates an enum; generated code calls this. */
  public EnumKind(Class<E> type, String dialect, String mnemonic, Style style, List<E> cases) {
    super("a " + type.getSimpleName());
    this.type = type;
    this.dialect = dialect;
    this.mnemonic = mnemonic;
    this.style = style;
    this.cases = List.copyOf(cases);
    for (E each : cases) {
      byName.put(each.toString(), each);
      byValue.putIfAbsent(each.value(), each);
    }
  }

  /** Accepts another name for a case; generated code calls this before it shares the enum. */
  public EnumKind<E> alias(String name, E target) {
    byName.put(name, target);
    return this;
  }

  /** Returns the cases that the defining dialect declares. */
  public final List<E> cases() {
    return cases;
  }

  /** Returns the case with a name or alias, added cases included, or null. */
  public final @Nullable E byName(Context context, String name) {
    E found = byName.get(name);
    if (found == null) {
      for (EnumAttr added : context.addedCases()) {
        if (type.isInstance(added) && added.toString().equals(name)) {
          return type.cast(added);
        }
      }
    }
    return found;
  }

  /** Returns the case with a number, added cases included, or null. */
  public @Nullable E byValue(Context context, int value) {
    E found = declaredCase(value);
    if (found == null) {
      for (EnumAttr added : context.addedCases()) {
        if (type.isInstance(added) && added.value() == value) {
          return type.cast(added);
        }
      }
    }
    return found;
  }

  final @Nullable E declaredCase(int value) {
    return byValue.get(value);
  }

  private @Nullable IntegerType storage() {
    return style == Style.I32 ? IntegerType.I32 : style == Style.I64 ? IntegerType.I64 : null;
  }

  @Override
  public final boolean accepts(Attribute attribute) {
    if (storage() == null) {
      return isCase(attribute);
    }
    return attribute instanceof IntegerAttr stored
        && stored.type() == storage()
        && stored.value() == (int) stored.value()
        && byValue.containsKey((int) stored.value());
  }

  /** Comparing classes is much cheaper than {@code isInstance} until the optimizer has run. */
  private boolean isCase(Attribute attribute) {
    return attribute.getClass() == type || type.isInstance(attribute);
  }

  @Override
  @SuppressWarnings("unchecked") // It has the enum's class.
  public final E unwrap(Attribute attribute) {
    if (attribute.getClass() == type) {
      return (E) attribute;
    }
    return attribute instanceof IntegerAttr stored
        ? Objects.requireNonNull(byValue.get((int) stored.value()))
        : type.cast(attribute);
  }

  @Override
  public final Attribute wrap(Context context, E value) {
    IntegerType storage = storage();
    return storage == null ? value : IntegerAttr.get(context, storage, value.value());
  }

  @Override
  public final E parse(TextParser parser) {
    return parser.at(Token.HASH_NAME) ? parseQualified(parser) : parseBody(parser);
  }

  /** Parses what follows the mnemonic. */
  public final E parseBody(TextParser parser) {
    boolean angled = style == Style.ANGLED;
    if (angled) {
      parser.expect("<");
    }
    E value = parser.at(Token.STRING) ? parseQuoted(parser) : parseBare(parser);
    if (angled) {
      parser.expect(">");
    }
    return value;
  }

  /** Parses a value without brackets or quotes. */
  public E parseBare(TextParser parser) {
    int position = parser.position();
    if (!parser.at(Token.KEYWORD)) {
      throw parser.expected(description());
    }
    return named(parser, position, parser.parseKeyword());
  }

  /** Parses a value in quotes. */
  public final E parseQuoted(TextParser parser) {
    int position = parser.position();
    if (!parser.at(Token.STRING)) {
      throw parser.expected(description() + " in quotes");
    }
    return spelled(parser, position, parser.parseString());
  }

  E spelled(TextParser parser, int position, String spelling) {
    return named(parser, position, spelling);
  }

  final E named(TextParser parser, int position, String name) {
    E found = byName(parser.context(), name);
    if (found == null) {
      throw parser.errorAt(position, "'" + name + "' is not " + description());
    }
    return found;
  }

  @Override
  public final void print(TextPrinter printer, E value) {
    printBody(printer, value);
  }

  private void printBody(TextPrinter printer, EnumAttr value) {
    if (style == Style.ANGLED) {
      printer.print('<').print(value.toString()).print('>');
    } else {
      printer.print(value.toString());
    }
  }

  final void printQualified(TextPrinter printer, EnumAttr value) {
    printer.print('#').print(dialect);
    if (style == Style.ANGLED) {
      printBody(printer.print('.').print(mnemonic), value);
    } else {
      printer.print('<').print(mnemonic).print(' ').print(value.toString()).print('>');
    }
  }
}
