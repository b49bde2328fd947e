package dev.opforge.builtin.attr;

import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;

/** An attribute of a dialect that the context does not know, kept as text. */
public final class UnregisteredAttr extends InternedAttr {
  private final String text;

  private UnregisteredAttr(String text) {
    this.text = text;
  }

  /** Returns the attribute with a spelling. */
  public static UnregisteredAttr get(Context context, String text) {
    return context.intern(new UnregisteredAttr(text));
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
