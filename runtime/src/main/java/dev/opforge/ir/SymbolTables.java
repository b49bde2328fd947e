package dev.opforge.ir;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.dialect.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds symbols by name. It caches each table, so make a new one after symbols change. */
public final class SymbolTables {
  /** The attribute that names a symbol. */
  public static final String NAME = "sym_name";

  private final Map<Operation, Map<String, Operation>> tables = new ConcurrentHashMap<>();
  private final @Nullable SymbolTables outer;
  private final @Nullable Operation root;

  /** Creates an empty cache. */
  public SymbolTables() {
    this(null, null);
  }

  private SymbolTables(@Nullable SymbolTables outer, @Nullable Operation root) {
    this.outer = outer;
    this.root = root;
  }

  /**
   * Returns an empty cache for the tables inside an op. For those around it, it asks this one, and
   * renews a table that turns out to be stale.
   */
  public SymbolTables forInside(Operation root) {
    return new SymbolTables(this, root);
  }

  /** Returns the name of an op that is a symbol, or null. */
  public static @Nullable String nameOf(Operation op) {
    return op.attribute(NAME) instanceof StringAttr name ? name.value() : null;
  }

  /** Returns the nearest symbol table around an op, or null. */
  public static @Nullable Operation tableAround(Operation op) {
    Operation table = op.parentOp();
    while (table != null && !table.kind().has(Trait.SymbolTable)) {
      table = table.parentOp();
    }
    return table;
  }

  /** Returns the symbol that an op means by a name, or null. */
  public @Nullable Operation lookup(Operation user, String name) {
    Operation table = tableAround(user);
    return table == null ? null : lookupIn(table, name);
  }

  /** Returns the symbol that an op means by a reference, which may be nested, or null. */
  public @Nullable Operation lookup(Operation user, SymbolRefAttr reference) {
    Operation found = tableAround(user);
    List<String> path = reference.path();
    for (int i = 0; found != null && i < path.size(); i++) {
      found = found.kind().has(Trait.SymbolTable) ? lookupIn(found, path.get(i)) : null;
    }
    return found;
  }

  /** Returns the first symbol of a name directly inside a table, or null. */
  public @Nullable Operation lookupIn(Operation table, String name) {
    Map<String, Operation> symbols = tables.get(table);
    if (symbols == null) {
      if (outer != null && root != null && !root.contains(table)) {
        return outer.lookupRenewing(table, name);
      }
      symbols = index(table);
      tables.put(table, symbols);
    }
    return symbols.get(name);
  }

  private @Nullable Operation lookupRenewing(Operation table, String name) {
    Operation found = lookupIn(table, name);
    if (found != null && found.parentOp() == table && name.equals(nameOf(found))) {
      return found;
    }
    tables.remove(table);
    return lookupIn(table, name);
  }

  private static Map<String, Operation> index(Operation table) {
    Map<String, Operation> symbols = new HashMap<>();
    for (Region region : table.regions()) {
      for (Block block : region) {
        for (Operation op = block.first(); op != null; op = op.next()) {
          String name = nameOf(op);
          if (name != null) {
            symbols.putIfAbsent(name, op);
          }
        }
      }
    }
    return symbols;
  }
}
