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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Names values and blocks as MLIR does. A region's own values come first, and each region inside it
 * goes on from there; in generic form no name is used twice.
 */
final class ValueNames {
  private record Pending(Region region, int nextValue, int nextArgument, int nextSuffix, int namesInScope) {}

  /** For a value, its number plus 1, or the complement of an index into {@link #names}. */
  private final IdTable ids = new IdTable();

  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> nameIndices = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<String> takenInOrder = new ArrayList<>();
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final boolean generic;
  private int nextValue;
  private int nextArgument;
  private int nextSuffix;

  ValueNames(Operation root, boolean generic) {
    this.generic = generic;
    nameResults(root);
    schedule(root);
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      if (!generic) {
        nextValue = next.nextValue;
        nextArgument = next.nextArgument;
        nextSuffix = next.nextSuffix;
      }
      while (takenInOrder.size() > next.namesInScope) {
        taken.remove(takenInOrder.remove(takenInOrder.size() - 1));
      }
      nameRegion(next.region);
    }
  }

  private void schedule(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      pending.push(new Pending(op.region(i), nextValue, nextArgument, nextSuffix, takenInOrder.size()));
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
      schedule(holder);
    }
  }

  private void nameArguments(Block block) {
    Operation owner = block.parentOp();
    for (int i = 0; i < block.argumentCount(); i++) {
      Value argument = block.argument(i);
      String hint = owner == null ? null : hint(owner, argument);
      assign(argument, hint == null && block.isEntry() ? "arg".concat(Integer.toString(nextArgument++)) : hint);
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
    String stem = sanitize(hint);
    String name = stem;
    while (!taken.add(name)) {
      name = stem + "_" + nextSuffix++;
    }
    takenInOrder.add(name);
    // Functions repeat each other's names, and one copy of each is enough.
    Integer index = nameIndices.putIfAbsent(name, names.size());
    if (index == null) {
      index = names.size();
      names.add(name);
    }
    ids.put(value, ~index);
  }

  /** Turns any string into a name, with hexadecimal digits for the bytes that a name cannot have. */
  static String sanitize(String hint) {
    char first = hint.isEmpty() ? '0' : hint.charAt(0);
    boolean plain = first == ' ' || (first < 0x80 && !Character.isDigit(first) && Lexer.isNameCharacter((byte) first));
    StringBuilder name = new StringBuilder(plain ? "" : "_");
    for (byte c : Utf8.encode(hint)) {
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
      out.append(id == 0 ? "<<outer value>>" : names.get(~id));
    }
  }

  /** Returns a block's position in its region, or -1 if it lies outside the printed op. */
  int number(Block block) {
    return ids.get(block) - 1;
  }
}
