package dev.opforge.dialect;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.text.TextPrinter;

/**
 * The kind of all attributes of one class.
 *
 * @param <T> the class
 */
public class ClassKind<T extends Attribute> extends AttrKind<T> {
  private final Class<T> type;

  /** Creates the kind. */
  public ClassKind(Class<T> type, String description) {
    super(description);
    this.type = type;
  }

  @Override
  public final boolean accepts(Attribute attribute) {
    return type.isInstance(attribute);
  }

  @Override
  public final T unwrap(Attribute attribute) {
    return type.cast(attribute);
  }

  @Override
  public final Attribute wrap(Context context, T value) {
    return value;
  }

  @Override
  public void print(TextPrinter printer, T value) {
    printer.printAttribute(value);
  }
}
