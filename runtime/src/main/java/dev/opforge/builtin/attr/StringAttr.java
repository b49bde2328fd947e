package dev.opforge.builtin.attr;

import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Utf8;

/** A string. Bytes that are not UTF-8 are kept as {@link Utf8} describes. */
public final class StringAttr extends InternedAttr {
  private final String value;

  private StringAttr(String value) {
    this.value = value;
  }

  /** Returns the attribute for a string. */
  public static StringAttr get(Context context, String value) {
    return context.intern(new StringAttr(value));
  }

  /** Returns the string. */
  public String value() {
    return value;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {value};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.printString(value);
  }
}
