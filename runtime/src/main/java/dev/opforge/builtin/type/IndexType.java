package dev.opforge.builtin.type;

import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;

/** An integer as wide as the target needs for sizes and subscripts. */
public final class IndexType extends Type {
  /** {@code index}. */
  public static final IndexType INDEX = new IndexType();

  private IndexType() {
    super(1);
  }

  @Override
  public Object[] parameters() {
    return new Object[0];
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("index");
  }
}
