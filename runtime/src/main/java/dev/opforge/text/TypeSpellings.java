package dev.opforge.text;

import dev.opforge.ir.Limits;
import dev.opforge.ir.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints each type once and repeats its text, or the alias that stands for it. */
final class TypeSpellings {
  /** A longer type gets an alias, which keeps shared types from growing exponentially. */
  private static final int LONGEST_INLINE = 1 << 14;

  /** So does a deeper one, which keeps the text within the parser's limit. */
  private static final int DEEPEST_INLINE = Limits.TYPE_DEPTH / 4;

  /** Past this many bodies in one type, the others appear by name, and their bodies as aliases. */
  private static final int MOST_BODIES = 64;

  private record Spelling(byte[] text, boolean recursive, int depth) {}

  final TextBuffer aliasDefinitions;

  private final Map<Type, Spelling> known = new HashMap<>();
  private final Map<Type, String> suggestions = new HashMap<>();
  private final Map<String, Integer> aliasNames = new HashMap<>();
  private final Set<Type> open = new HashSet<>();
  private final Set<Type> deferred = new HashSet<>();
  private final Deque<Type> awaitingAlias = new ArrayDeque<>();
  private int backReferences;
  private int bodies;
  private int nesting;
  private int deepestPart;

  /** The spellings of the printer that this one helps, which do not change meanwhile. */
  private final @Nullable TypeSpellings inherited;

  TypeSpellings(@Nullable TypeSpellings inherited, TextBudget budget) {
    aliasDefinitions = new TextBuffer(budget);
    this.inherited = inherited;
  }

  /** Tells whether an alias was suggested or defined here, or should have been. */
  boolean changedAliases() {
    return !suggestions.isEmpty() || !aliasNames.isEmpty();
  }

  void suggestAlias(Type type, String name) {
    suggestions.putIfAbsent(type, name);
    known.remove(type);
  }

  boolean enter(Type type) {
    boolean crowded =
        !open.isEmpty()
            && !open.contains(type)
            && (++bodies > MOST_BODIES || nesting > DEEPEST_INLINE);
    if (crowded && deferred.add(type)) {
      awaitingAlias.add(type);
    }
    boolean entered = !crowded && open.add(type);
    backReferences += entered ? 0 : 1;
    return entered;
  }

  void leave(Type type) {
    open.remove(type);
    bodies = open.isEmpty() ? 0 : bodies;
  }

  void print(TextPrinter printer, Type type) {
    Spelling spelling = known.get(type);
    if (spelling == null) {
      spelling = inherit(type);
    }
    // The text of a recursive type depends on which of its members are being printed.
    if (spelling == null || (spelling.recursive && !open.isEmpty())) {
      spelling = spell(printer, type);
    }
    deepestPart = Math.max(deepestPart, spelling.depth);
    printer.out.append(spelling.text);
    while (nesting == 0 && !awaitingAlias.isEmpty()) {
      Type next = awaitingAlias.remove();
      suggestAlias(next, "type");
      spell(printer, next);
    }
  }

  private @Nullable Spelling inherit(Type type) {
    for (TypeSpellings outer = inherited;
        outer != null && !suggestions.containsKey(type);
        outer = outer.inherited) {
      Spelling spelling = outer.known.get(type);
      if (spelling != null) {
        known.put(type, spelling);
        return spelling;
      }
      String suggestion = outer.suggestions.get(type);
      if (suggestion != null) {
        suggestions.put(type, suggestion);
      }
    }
    return null;
  }

  private Spelling spell(TextPrinter printer, Type type) {
    int mark = printer.out.mark();
    int earlierReferences = backReferences;
    boolean isBackReference = open.contains(type);
    int outerDeepest = deepestPart;
    deepestPart = 0;
    nesting++;
    type.print(printer);
    nesting--;
    Spelling spelling =
        new Spelling(printer.out.cut(mark), backReferences > earlierReferences, deepestPart + 1);
    deepestPart = outerDeepest;
    boolean unwieldy = spelling.text.length > LONGEST_INLINE || spelling.depth > DEEPEST_INLINE;
    if (!isBackReference && (suggestions.containsKey(type) || unwieldy)) {
      spelling =
          new Spelling(define(suggestions.getOrDefault(type, "type"), spelling.text), false, 1);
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
