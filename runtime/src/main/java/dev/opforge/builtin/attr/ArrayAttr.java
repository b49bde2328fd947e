package dev.opforge.builtin.attr;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;
import java.util.List;

/** A list of attributes: {@code [1 : i32, "a"]}. */
public final class ArrayAttr extends InternedAttr {
  private final List<Attribute> elements;

  private ArrayAttr(List<? extends Attribute> elements) {
    this.elements = List.copyOf(elements);
  }

  /** Returns the attribute for a list. */
  public static ArrayAttr get(Context context, List<? extends Attribute> elements) {
    return context.intern(new ArrayAttr(elements));
  }

  /** Returns the elements. */
  public List<Attribute> elements() {
    return elements;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {elements};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print('[');
    for (int i = 0; i < elements.size(); i++) {
      printer.separate(i).printElidingDefaultType(elements.get(i));
    }
    printer.print(']');
  }
}
