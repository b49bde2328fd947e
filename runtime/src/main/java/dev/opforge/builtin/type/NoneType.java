package dev.opforge.builtin.type;

import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;

/** The type without values. */
public final class NoneType extends Type {
  /** {@code none}. */
  public static final NoneType NONE = new NoneType();

  private NoneType() {
    super(2);
  }

  @Override
  public Object[] parameters() {
    return new Object[0];
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("none");
  }
}
