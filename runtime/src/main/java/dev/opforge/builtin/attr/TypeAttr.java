package dev.opforge.builtin.attr;

import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;

/** A type, as an attribute. */
public final class TypeAttr extends InternedAttr {
  private final Type value;

  private TypeAttr(Type value) {
    this.value = value;
  }

  /** Returns the attribute for a type. */
  public static TypeAttr get(Context context, Type value) {
    return context.intern(new TypeAttr(value));
  }

  /** Returns the type. */
  public Type value() {
    return value;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {value};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.printType(value);
  }
}
