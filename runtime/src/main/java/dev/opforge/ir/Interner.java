package dev.opforge.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A context's table of types and attributes. Finding a known one takes no lock. */
final class Interner {
  /**
   * A search that takes more steps, counting a comparison as several, suggests colliding hashes.
   */
  private static final int LONGEST_SEARCH = 128;

  private static final int COMPARISON = 16;
  private static final int RUN = 32;

  /** Its fields are final, so a thread that sees an entry sees the whole instance. */
  private record Entry(Interned instance, @Nullable Object[] parameters) {}

  /** The hashes stand apart, so that a search touches only the entries that match. */
  private record Table(@Nullable Entry[] entries, int[] hashes) {
    Table(int length) {
      this(new Entry[length], new int[length]);
    }

    void place(Entry entry, int hash) {
      int slot = hash & (hashes.length - 1);
      while (entries[slot] != null) {
        slot = (slot + 1) & (hashes.length - 1);
      }
      hashes[slot] = hash;
      entries[slot] = entry;
    }
  }

  private final Context context;
  private volatile Table table = new Table(256);
  private volatile @Nullable KeyedHash keyed;
  private int count;

  Interner(Context context) {
    this.context = context;
  }

  @SuppressWarnings("unchecked") // A match has the candidate's class.
  <T extends Interned> T intern(T candidate) {
    @Nullable Object[] parameters = candidate.parameters();
    Interned known = find(candidate, parameters, hash(candidate, parameters));
    return (T) (known != null ? known : add(candidate, parameters));
  }

  /** Without the lock, this may miss what another thread is adding. */
  private @Nullable Interned find(Interned candidate, @Nullable Object[] parameters, int hash) {
    Table searched = table;
    @Nullable Entry[] entries = searched.entries;
    int slot = hash & (entries.length - 1);
    int steps = 0;
    for (Entry known = entries[slot]; known != null; known = entries[slot]) {
      if (searched.hashes[slot] == hash && known.instance.getClass() == candidate.getClass()) {
        if (Arrays.equals(known.parameters, parameters)) {
          return known.instance;
        }
        steps += COMPARISON;
      }
      if (++steps > LONGEST_SEARCH && keyed == null) {
        switchToKeyedHash();
        return find(candidate, parameters, hash(candidate, parameters));
      }
      slot = (slot + 1) & (entries.length - 1);
    }
    return null;
  }

  private synchronized void switchToKeyedHash() {
    if (keyed == null) {
      keyed = new KeyedHash();
      rebuild(table.hashes.length, true);
    }
  }

  private synchronized Interned add(Interned candidate, @Nullable Object[] parameters) {
    KeyedHash before = keyed;
    int hash = hash(candidate, parameters);
    Interned known = find(candidate, parameters, hash);
    if (known != null) {
      return known;
    }
    // What is made together gets neighboring slots in maps, since it is used together too.
    candidate.hash = (int) KeyedHash.mix(1, count / RUN) * RUN + count % RUN;
    for (Object parameter : parameters) {
      measure(candidate, parameter);
    }
    String problem = candidate.problem();
    if (problem != null) {
      throw new MalformedIrException(problem);
    }
    candidate.owner = context;
    if (++count * 2 > table.hashes.length) {
      rebuild(table.hashes.length * 2, false);
    }
    table.place(
        new Entry(candidate, parameters), keyed == before ? hash : hash(candidate, parameters));
    return candidate;
  }

  private int hash(Interned candidate, @Nullable Object[] parameters) {
    int hash = candidate.getClass().getName().hashCode();
    KeyedHash strong = keyed;
    if (strong != null) {
      return strong.of(hash, parameters);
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
      for (int i = 0; i < parts.size(); i++) {
        measure(whole, parts.get(i));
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

  private void rebuild(int length, boolean hashAnew) {
    Table old = table;
    Table rebuilt = new Table(length);
    for (int i = 0; i < old.hashes.length; i++) {
      Entry known = old.entries[i];
      if (known != null) {
        rebuilt.place(known, hashAnew ? hash(known.instance, known.parameters) : old.hashes[i]);
      }
    }
    table = rebuilt;
  }
}
