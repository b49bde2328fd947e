package dev.opforge.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A context's table of types and attributes. */
final class Interner {
  private final Context context;
  private @Nullable Interned[] table = new Interned[256];
  private int count;

  Interner(Context context) {
    this.context = context;
  }

  @SuppressWarnings("unchecked") // A match has the candidate's class.
  synchronized <T extends Interned> T intern(T candidate) {
    @Nullable Object[] parameters = candidate.parameters();
    int hash = hash(candidate, parameters);
    int slot = hash & (table.length - 1);
    for (Interned known = table[slot]; known != null; known = table[slot]) {
      if (known.hash == hash
          && known.getClass() == candidate.getClass()
          && Arrays.equals(known.parameters(), parameters)) {
        return (T) known;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    candidate.hash = hash;
    for (Object parameter : parameters) {
      measure(candidate, parameter);
    }
    String problem = candidate.problem();
    if (problem != null) {
      throw new MalformedIrException(problem);
    }
    candidate.owner = context;
    add(candidate);
    return candidate;
  }

  private static int hash(Interned candidate, @Nullable Object[] parameters) {
    int hash = candidate.getClass().getName().hashCode();
    for (Object parameter : parameters) {
      hash = (hash + Objects.hashCode(parameter)) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    return hash;
  }

  /** Bounding depth and size here makes every later recursion over a type or attribute safe. */
  private void measure(Interned whole, @Nullable Object parameter) {
    if (parameter instanceof Interned part) {
      if (!part.belongsTo(context)) {
        throw new MalformedIrException("'" + part + "' belongs to another context");
      }
      whole.depth = Math.max(whole.depth, part.depth + 1);
      whole.expandedSize += part.expandedSize;
      if (whole.depth > Limits.TYPE_DEPTH) {
        throw new MalformedIrException(
            "types and attributes are nested deeper than the limit of " + Limits.TYPE_DEPTH);
      }
      if (whole.expandedSize > Limits.EXPANDED_SIZE) {
        throw new MalformedIrException(
            "a type or attribute expands past the limit of " + Limits.EXPANDED_SIZE + " parts");
      }
    } else if (parameter instanceof List<?> parts) {
      for (Object part : parts) {
        measure(whole, part);
      }
    }
  }

  private void add(Interned entry) {
    if (++count * 2 > table.length) {
      @Nullable Interned[] old = table;
      table = new Interned[old.length * 4];
      for (Interned known : old) {
        if (known != null) {
          place(known);
        }
      }
    }
    place(entry);
  }

  private void place(Interned entry) {
    int slot = entry.hash & (table.length - 1);
    while (table[slot] != null) {
      slot = (slot + 1) & (table.length - 1);
    }
    table[slot] = entry;
  }
}
