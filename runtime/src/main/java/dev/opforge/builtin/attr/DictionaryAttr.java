package dev.opforge.builtin.attr;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.text.TextPrinter;
import java.util.ArrayList;
import java.util.Collection;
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

  private DictionaryAttr(Collection<String> names, Collection<Attribute> values) {
    this.names = List.copyOf(names);
    this.values = List.copyOf(values);
  }

  /** Returns the attribute for a map. */
  public static DictionaryAttr get(Context context, Map<String, ? extends Attribute> entries) {
    if (entries.isEmpty()) {
      return EMPTY;
    }
    SortedMap<String, Attribute> sorted = new TreeMap<>();
    sorted.putAll(entries);
    return context.intern(new DictionaryAttr(sorted.keySet(), sorted.values()));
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
    int index = isEmpty() ? -1 : indexOf(name);
    return index < 0 ? null : values.get(index);
  }

  private int indexOf(String name) {
    return Collections.binarySearch(names, name);
  }

  /** Returns this dictionary with one entry set or, for null, removed. */
  public DictionaryAttr with(Context context, String name, @Nullable Attribute value) {
    if (Objects.equals(get(name), value)) {
      return this;
    }
    if (isEmpty() && value != null) {
      return context.intern(new DictionaryAttr(List.of(name), List.of(value)));
    }
    List<String> newNames = new ArrayList<>(names);
    List<Attribute> newValues = new ArrayList<>(values);
    int index = indexOf(name);
    if (value == null) {
      newNames.remove(index);
      newValues.remove(index);
    } else if (index >= 0) {
      newValues.set(index, value);
    } else {
      newNames.add(~index, name);
      newValues.add(~index, value);
    }
    return newNames.isEmpty() ? EMPTY : context.intern(new DictionaryAttr(newNames, newValues));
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
