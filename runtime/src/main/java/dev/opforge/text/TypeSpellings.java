package dev.opforge.text;

import dev.opforge.ir.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Prints each type once and repeats its text, or the alias that stands for it. */
final class TypeSpellings {
  /** A longer type gets an alias, which keeps shared types from growing exponentially. */
  private static final int LONGEST_INLINE = 1 << 14;

  private record Spelling(byte[] text, boolean recursive) {}

  final TextBuffer aliasDefinitions = new TextBuffer();

  private final Map<Type, Spelling> known = new HashMap<>();
  private final Map<Type, String> suggestions = new HashMap<>();
  private final Map<String, Integer> aliasNames = new HashMap<>();
  private final Set<Type> open = new HashSet<>();
  private int backReferences;

  void suggestAlias(Type type, String name) {
    suggestions.putIfAbsent(type, name);
    known.remove(type);
  }

  boolean enter(Type type) {
    boolean entered = open.add(type);
    backReferences += entered ? 0 : 1;
    return entered;
  }

  void leave(Type type) {
    open.remove(type);
  }

  void print(TextPrinter printer, Type type) {
    Spelling spelling = known.get(type);
    // The text of a recursive type depends on which of its members are being printed.
    if (spelling == null || (spelling.recursive && !open.isEmpty())) {
      spelling = spell(printer, type);
    }
    printer.out.append(spelling.text);
  }

  private Spelling spell(TextPrinter printer, Type type) {
    int mark = printer.out.mark();
    int earlierReferences = backReferences;
    boolean isBackReference = open.contains(type);
    type.print(printer);
    Spelling spelling = new Spelling(printer.out.cut(mark), backReferences > earlierReferences);
    if (!isBackReference && (suggestions.containsKey(type) || spelling.text.length > LONGEST_INLINE)) {
      spelling = new Spelling(define(suggestions.getOrDefault(type, "type"), spelling.text), false);
    }
    if (!spelling.recursive || open.isEmpty()) {
      known.put(type, spelling);
    }
    return spelling;
  }

  private byte[] define(String suggestion, byte[] text) {
    String stem = "!" + ValueNames.sanitize(suggestion).replace('.', '_');
    String name = stem;
    while (aliasNames.putIfAbsent(name, 0) != null) {
      name = stem + "_" + aliasNames.merge(stem, 1, Integer::sum);
    }
    aliasDefinitions.append(name + " = ");
    aliasDefinitions.append(text);
    aliasDefinitions.append('\n');
    return Utf8.encode(name);
  }
}
