package dev.opforge.dialect;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import org.jspecify.annotations.Nullable;

/**
 * What a declared attribute must be, the Java value that stands for it, and that value's text in an
 * assembly format.
 *
 * @param <T> the Java type of the value
 */
public abstract class AttrKind<T> {
  private final String description;

  /** Creates a kind, described as in "must be a string". */
  protected AttrKind(String description) {
    this.description = description;
  }

  /** Returns a phrase such as "a string". */
  public final String description() {
    return description;
  }

  /** Tells whether an attribute is of this kind. */
  public abstract boolean accepts(Attribute attribute);

  /** Returns the value of an attribute of this kind. */
  public abstract T unwrap(Attribute attribute);

  /** Returns the attribute for a value. */
  public abstract Attribute wrap(Context context, T value);

  /** Returns the attribute for a value, or null if the value stands for an absent one. */
  public @Nullable Attribute wrapOptional(Context context, @Nullable T value) {
    return value == null ? null : wrap(context, value);
  }

  /** Parses what {@link #print} prints. */
  public T parse(TextParser parser) {
    return parseQualified(parser);
  }

  /** Parses a value that is written as a whole attribute. */
  public final T parseQualified(TextParser parser) {
    int position = parser.position();
    Attribute attribute = parser.parseAttribute();
    if (!accepts(attribute)) {
      throw parser.errorAt(
          position, "expected " + description + ", found " + TextPrinter.spell(attribute));
    }
    return unwrap(attribute);
  }

  /** Prints a value without what its kind implies, such as a type or mnemonic. */
  public abstract void print(TextPrinter printer, T value);
}
