package dev.opforge.builtin.attr;

import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;

/** The attribute that means something by being there. */
public final class UnitAttr extends InternedAttr {
  /** {@code unit}. */
  public static final UnitAttr UNIT = new UnitAttr();

  private UnitAttr() {
    super(1);
  }

  @Override
  public Object[] parameters() {
    return new Object[0];
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("unit");
  }
}
