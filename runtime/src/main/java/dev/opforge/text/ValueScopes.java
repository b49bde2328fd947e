package dev.opforge.text;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.OpResult;
import dev.opforge.ir.Placeholder;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The values that names stand for, region by region, and the uses that await a definition. */
final class ValueScopes {
  private record Awaited(OperandRef use, Placeholder placeholder) {}

  private final TextParser parser;
  private final List<Spellings.Entry> defined = new ArrayList<>();
  private final Map<Spellings.Entry, Map<Integer, Awaited>> awaited = new IdentityHashMap<>();

  ValueScopes(TextParser parser) {
    this.parser = parser;
  }

  /** Tells whether no name is in scope, and none is awaited. */
  boolean isEmpty() {
    return defined.isEmpty() && awaited.isEmpty();
  }

  int open() {
    return defined.size();
  }

  void close(int mark) {
    for (int i = defined.size() - 1; i >= mark; i--) {
      defined.remove(i).value = null;
    }
  }

  /** Binds a name to a block argument, or to some results from the given one on. */
  void define(Spellings.Entry entry, int position, Value first, int count) {
    if (entry.value != null) {
      throw parser.errorAt(position, "'" + parser.spellings.text(entry) + "' is defined twice");
    }
    entry.value = first;
    entry.valueCount = count;
    defined.add(entry);
    Map<Integer, Awaited> uses = awaited.isEmpty() ? null : awaited.remove(entry);
    if (uses != null) {
      for (Awaited use : uses.values()) {
        Value value = select(use.use, first);
        if (value.type() != use.placeholder.type()) {
          throw mismatch(new OperandRef(entry, 0, position), value.type(), use.placeholder.type());
        }
        use.placeholder.replaceAllUsesWith(value);
      }
    }
  }

  Value resolve(OperandRef use, Type type) {
    Value first = use.name.value;
    Value value = first == null ? await(use, type) : use.number == 0 ? first : select(use, first);
    if (value.type() != type) {
      throw mismatch(use, value.type(), type);
    }
    return value;
  }

  private Value select(OperandRef use, Value first) {
    if (use.number >= use.name.valueCount) {
      throw parser.errorAt(use.position, "'" + spell(use) + "' has no result #" + use.number);
    }
    return first instanceof OpResult result
        ? result.definingOp().result(result.index() + use.number)
        : first;
  }

  private Value await(OperandRef use, Type type) {
    OperandRef kept = new OperandRef(use.name, use.number, use.position);
    return awaited
        .computeIfAbsent(use.name, name -> new TreeMap<>())
        .computeIfAbsent(
            use.number, number -> new Awaited(kept, new Placeholder(parser.context(), type)))
        .placeholder;
  }

  void checkAllDefined() {
    OperandRef earliest = null;
    for (Map<Integer, Awaited> uses : awaited.values()) {
      for (Awaited use : uses.values()) {
        earliest = earliest == null || use.use.position < earliest.position ? use.use : earliest;
      }
    }
    if (earliest != null) {
      throw parser.errorAt(earliest.position, "'" + spell(earliest) + "' is not defined");
    }
  }

  private DiagnosticException mismatch(OperandRef name, Type actual, Type used) {
    return parser.errorAt(
        name.position,
        "'" + spell(name) + "' has the type '" + actual + "', but is used as '" + used + "'");
  }

  private String spell(OperandRef name) {
    return parser.spellings.text(name.name);
  }
}
