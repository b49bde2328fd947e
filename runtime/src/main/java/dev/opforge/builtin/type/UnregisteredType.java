package dev.opforge.builtin.type;

import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;

/** A type of a dialect that the context does not know, kept as text. */
public final class UnregisteredType extends Type implements VectorElement {
  private final String text;

  private UnregisteredType(String text) {
    this.text = text;
  }

  /** Returns the type with a spelling. */
  public static UnregisteredType get(Context context, String text) {
    return context.intern(new UnregisteredType(text));
  }

  @Override
  public Object[] parameters() {
    return new Object[] {text};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.printVerbatim(text);
  }
}
