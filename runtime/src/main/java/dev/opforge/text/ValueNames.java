package dev.opforge.text;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.dialect.OpSyntax;
import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.OpResult;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names values and blocks as MLIR does. A region's own values come first, and each region inside it
 * goes on from there; in generic form no name is used twice.
 */
final class ValueNames {
  /** The rest of a longer hint is left out of the name, which every use repeats. */
  private static final int LONGEST_HINT = 1024;

  private record Pending(
      Region region, int nextValue, int nextArgument, int nextSuffix, int namesInScope) {}

  /** Functions repeat each other's names, and one copy of each is enough. */
  private static final class Name {
    final String text;
    final int index;
    boolean taken;

    Name(String text, int index) {
      this.text = text;
      this.index = index;
    }
  }

  /** For a value, its number plus 1, or the complement of an index into {@link #names}. */
  private final IdTable ids = new IdTable();

  private final List<Name> names = new ArrayList<>();
  private final Map<String, Name> byText = new HashMap<>();
  private final Map<String, Name> byHint = new HashMap<>();
  private final List<Name> takenInOrder = new ArrayList<>();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final Map<Operation, Pending> deferred = new IdentityHashMap<>();
  private final @Nullable ValueNames outer;
  private final boolean generic;
  private int nextValue;
  private int nextArgument;
  private int nextSuffix;

  ValueNames(Operation root, boolean generic) {
    this.generic = generic;
    outer = null;
    nameResults(root);
    schedule(root);
    namePending();
  }

  /** Creates the names for another thread, which prints some of the deferred ops. */
  ValueNames(ValueNames outer) {
    this.outer = outer;
    generic = false;
  }

  /** Tells whether an op's values, which are all its own, are named only once it is entered. */
  boolean isDeferred(Operation op) {
    return deferred.containsKey(op);
  }

  /** Names what an op holds, if that was deferred. */
  void enter(Operation op) {
    Pending start = (outer == null || isDeferred(op) ? this : outer).deferred.get(op);
    if (start != null) {
      restore(start);
      schedule(op);
      namePending();
    }
  }

  private void restore(Pending state) {
    if (!generic) {
      nextValue = state.nextValue;
      nextArgument = state.nextArgument;
      nextSuffix = state.nextSuffix;
    }
    while (takenInOrder.size() > state.namesInScope) {
      takenInOrder.remove(takenInOrder.size() - 1).taken = false;
    }
  }

  private void namePending() {
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      restore(next);
      nameRegion(next.region);
    }
  }

  private void schedule(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      pending.push(
          new Pending(op.region(i), nextValue, nextArgument, nextSuffix, takenInOrder.size()));
    }
  }

  private void nameRegion(Region region) {
    List<Operation> holders = new ArrayList<>();
    int blockNumber = 0;
    for (Block block = region.first(); block != null; block = block.next()) {
      ids.put(block, ++blockNumber);
      nameArguments(block);
      for (Operation op = block.first(); op != null; op = op.next()) {
        nameResults(op);
        if (op.regionCount() > 0) {
          holders.add(op);
        }
      }
    }
    for (Operation holder : holders) {
      // Naming a function just before it is printed saves a second trip through memory.
      if (!generic && takenInOrder.isEmpty() && holder.isSelfContained()) {
        deferred.put(holder, new Pending(holder.region(0), nextValue, nextArgument, nextSuffix, 0));
      } else {
        schedule(holder);
      }
    }
  }

  private void nameArguments(Block block) {
    Operation owner = block.parentOp();
    for (int i = 0; i < block.argumentCount(); i++) {
      Value argument = block.argument(i);
      String hint = owner == null ? null : hint(owner, argument);
      assign(
          argument,
          hint == null && block.isEntry() ? "arg".concat(Integer.toString(nextArgument++)) : hint);
    }
  }

  private void nameResults(Operation op) {
    if (op.resultCount() > 0) {
      assign(op.result(0), hint(op, op.result(0)));
    }
  }

  private @Nullable String hint(Operation op, Value value) {
    if (generic) {
      return null;
    }
    String attribute = op.kind().nameAttribute();
    if (attribute != null
        && value instanceof OpResult
        && op.extraAttributes().get(attribute) instanceof StringAttr name) {
      return name.value();
    }
    OpSyntax syntax = op.kind().syntax();
    return syntax == null ? null : syntax.valueName(op, value);
  }

  private void assign(Value value, @Nullable String hint) {
    if (hint == null || hint.isEmpty()) {
      ids.put(value, ++nextValue);
      return;
    }
    Name stem = byHint.get(hint);
    if (stem == null) {
      stem = named(sanitize(hint));
      byHint.put(hint, stem);
    }
    Name name = stem;
    while (name.taken) {
      name = named(stem.text.concat("_").concat(Integer.toString(nextSuffix++)));
    }
    name.taken = true;
    takenInOrder.add(name);
    ids.put(value, ~name.index);
  }

  private Name named(String text) {
    Name name = byText.get(text);
    if (name == null) {
      name = new Name(text, names.size());
      names.add(name);
      byText.put(text, name);
    }
    return name;
  }

  /**
   * Turns any string into a name, with hexadecimal digits for the bytes that a name cannot have.
   */
  static String sanitize(String hint) {
    char first = hint.isEmpty() ? '0' : hint.charAt(0);
    boolean plain =
        first == ' '
            || (first < 0x80 && !Character.isDigit(first) && Lexer.isNameCharacter((byte) first));
    StringBuilder name = new StringBuilder(plain ? "" : "_");
    for (byte c : Utf8.encode(hint.substring(0, Math.min(hint.length(), LONGEST_HINT)))) {
      if (Lexer.isNameCharacter(c)) {
        name.append((char) c);
      } else {
        name.append(c == ' ' ? "_" : Integer.toHexString(c & 0xFF).toUpperCase(Locale.ROOT));
      }
    }
    return name.toString();
  }

  /** Prints the name of a block argument, or the one that an op's results share. */
  void printName(TextBuffer out, Value value) {
    int id = ids.get(value);
    out.append('%');
    if (id > 0) {
      out.appendDecimal(id - 1);
    } else {
      out.append(id == 0 ? "<<outer value>>" : names.get(~id).text);
    }
  }

  /** Returns a block's position in its region, or -1 if it lies outside the printed op. */
  int number(Block block) {
    return ids.get(block) - 1;
  }
}
