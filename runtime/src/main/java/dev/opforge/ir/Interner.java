package dev.opforge.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A context's table of types and attributes. */
final class Interner {
  /**
   * A search that takes more steps, counting a comparison as several, suggests colliding hashes.
   */
  private static final int LONGEST_SEARCH = 128;

  private static final int COMPARISON = 16;

  private final Context context;
  private @Nullable Interned[] table = new Interned[256];

  /** The hash of each entry, kept here so that a search touches only the entries that match. */
  private int[] hashes = new int[256];

  private int count;
  private @Nullable KeyedHash keyed;

  Interner(Context context) {
    this.context = context;
  }

  @SuppressWarnings("unchecked") // A match has the candidate's class.
  synchronized <T extends Interned> T intern(T candidate) {
    @Nullable Object[] parameters = candidate.parameters();
    int hash = hash(candidate, parameters);
    int slot = hash & (table.length - 1);
    int steps = 0;
    for (Interned known = table[slot]; known != null; known = table[slot]) {
      if (hashes[slot] == hash && known.getClass() == candidate.getClass()) {
        if (Arrays.equals(known.parameters(), parameters)) {
          return (T) known;
        }
        steps += COMPARISON;
      }
      if (++steps > LONGEST_SEARCH && keyed == null) {
        keyed = new KeyedHash();
        rebuild(table.length, true);
        return intern(candidate);
      }
      slot = (slot + 1) & (table.length - 1);
    }
    candidate.hash = (int) KeyedHash.mix(0, count + 1);
    for (Object parameter : parameters) {
      measure(candidate, parameter);
    }
    String problem = candidate.problem();
    if (problem != null) {
      throw new MalformedIrException(problem);
    }
    candidate.owner = context;
    add(candidate, hash);
    return candidate;
  }

  private int hash(Interned candidate, @Nullable Object[] parameters) {
    int hash = candidate.getClass().getName().hashCode();
    if (keyed != null) {
      return keyed.of(hash, parameters);
    }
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
      include(whole, part.depth, part.expandedSize);
    } else if (parameter instanceof List<?> parts) {
      for (Object part : parts) {
        measure(whole, part);
      }
    } else if (parameter instanceof Location location) {
      LocationSize size = LocationSize.of(location);
      include(whole, size.depth, size.parts);
    }
  }

  private static void include(Interned whole, int depth, int size) {
    whole.depth = Math.max(whole.depth, depth + 1);
    whole.expandedSize += size;
    if (whole.depth > Limits.TYPE_DEPTH) {
      throw new MalformedIrException(
          "types and attributes are nested deeper than the limit of " + Limits.TYPE_DEPTH);
    }
    if (whole.expandedSize > Limits.EXPANDED_SIZE) {
      throw new MalformedIrException(
          "a type or attribute expands past the limit of " + Limits.EXPANDED_SIZE + " parts");
    }
  }

  private void add(Interned entry, int hash) {
    if (++count * 2 > table.length) {
      rebuild(table.length * 4, false);
    }
    place(entry, hash);
  }

  private void rebuild(int length, boolean hashAnew) {
    @Nullable Interned[] old = table;
    int[] oldHashes = hashes;
    table = new Interned[length];
    hashes = new int[length];
    for (int i = 0; i < old.length; i++) {
      Interned known = old[i];
      if (known != null) {
        place(known, hashAnew ? hash(known, known.parameters()) : oldHashes[i]);
      }
    }
  }

  private void place(Interned entry, int hash) {
    int slot = hash & (table.length - 1);
    while (table[slot] != null) {
      slot = (slot + 1) & (table.length - 1);
    }
    table[slot] = entry;
    hashes[slot] = hash;
  }
}
