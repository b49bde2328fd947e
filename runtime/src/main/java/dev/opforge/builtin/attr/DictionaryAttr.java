package dev.opforge.builtin.attr;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Attributes by name, sorted: <code>{a = 1 : i32, b}</code>. */
public final class DictionaryAttr extends InternedAttr {
  /** The dictionary without entries. */
  public static final DictionaryAttr EMPTY = new DictionaryAttr(List.of(), List.of());

  private final List<String> names;
  private final List<Attribute> values;

  private DictionaryAttr(List<String> names, List<Attribute> values) {
    this.names = names;
    this.values = values;
  }

  /** Returns the attribute for a map. */
  public static DictionaryAttr get(Context context, Map<String, ? extends Attribute> entries) {
    if (entries.isEmpty()) {
      return EMPTY;
    }
    SortedMap<String, Attribute> sorted = new TreeMap<>();
    sorted.putAll(entries);
    return context.intern(
        new DictionaryAttr(List.copyOf(sorted.keySet()), List.copyOf(sorted.values())));
  }

  /** Returns the number of entries. */
  public int size() {
    return names.size();
  }

  /** Tells whether there are no entries. */
  public boolean isEmpty() {
    return this == EMPTY;
  }

  /** Returns the name of one entry. */
  public String name(int index) {
    return names.get(index);
  }

  /** Returns the value of one entry. */
  public Attribute value(int index) {
    return values.get(index);
  }

  /** Returns the value with a name, or null. */
  public @Nullable Attribute get(String name) {
    int index = isEmpty() ? -1 : Collections.binarySearch(names, name);
    return index < 0 ? null : values.get(index);
  }

  /** Returns this dictionary with one entry set or, for null, removed. */
  public DictionaryAttr with(Context context, String name, @Nullable Attribute value) {
    if (Objects.equals(get(name), value)) {
      return this;
    }
    Map<String, Attribute> entries = toMap();
    if (value == null) {
      entries.remove(name);
    } else {
      entries.put(name, value);
    }
    return get(context, entries);
  }

  /** Returns a sorted copy of the entries, which may be changed. */
  public SortedMap<String, Attribute> toMap() {
    SortedMap<String, Attribute> entries = new TreeMap<>();
    for (int i = 0; i < size(); i++) {
      entries.put(names.get(i), values.get(i));
    }
    return entries;
  }

  @Override
  protected @Nullable String problem() {
    return names.get(0).isEmpty() ? "an attribute's name cannot be empty" : null;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {names, values};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print('{');
    for (int i = 0; i < size(); i++) {
      printer.separate(i).printNamedAttribute(names.get(i), values.get(i));
    }
    printer.print('}');
  }
}
