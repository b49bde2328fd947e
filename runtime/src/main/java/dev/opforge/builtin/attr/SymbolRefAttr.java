package dev.opforge.builtin.attr;

import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference to a symbol, perhaps through nested tables: {@code @a} or {@code @a::@b}. */
public final class SymbolRefAttr extends InternedAttr {
  private final List<String> path;

  private SymbolRefAttr(List<String> path) {
    this.path = List.copyOf(path);
  }

  /** Returns a reference to a symbol of the nearest table. */
  public static SymbolRefAttr get(Context context, String name) {
    return get(context, List.of(name));
  }

  /** Returns a reference through nested tables. */
  public static SymbolRefAttr get(Context context, List<String> path) {
    return context.intern(new SymbolRefAttr(path));
  }

  /** Returns the names, outermost first. */
  public List<String> path() {
    return path;
  }

  /** Returns the last name. */
  public String name() {
    return path.get(path.size() - 1);
  }

  @Override
  protected @Nullable String problem() {
    return path.isEmpty() ? "a symbol reference needs a name" : null;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {path};
  }

  @Override
  public void print(TextPrinter printer) {
    for (int i = 0; i < path.size(); i++) {
      printer.print(i == 0 ? "" : "::").printSymbolName(path.get(i));
    }
  }
}
