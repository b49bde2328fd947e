package dev.opforge.ir;

import dev.opforge.builtin.BuiltinDialect;
import dev.opforge.dialect.Dialect;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.OpKind;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The dialects in use, and the owner of types and attributes.
 *
 * <p>A context is cheap. It and its IR may be used by one thread at a time; separate contexts share
 * nothing that changes. Work on a large module may start helper threads, which end before the call
 * returns.
 */
public final class Context {
  private final List<Dialect> dialects = new ArrayList<>();
  private final List<EnumAttr> addedCases = new ArrayList<>();
  private final List<Dialect> dialectsView = Collections.unmodifiableList(dialects);
  private final List<EnumAttr> addedCasesView = Collections.unmodifiableList(addedCases);
  private final Map<String, OpKind> ops = new ConcurrentHashMap<>();
  private final Map<String, Type> spelledTypes = new ConcurrentHashMap<>();
  private final Interner interner = new Interner(this);
  private final IdRange ids = new IdRange(new AtomicInteger());
  private boolean allowsUnregistered;

  /** Creates a context with {@code builtin}, the given dialects and those that they depend on. */
  public Context(Dialect... dialects) {
    load(new BuiltinDialect());
    for (Dialect dialect : dialects) {
      load(dialect);
    }
  }

  /** Adds a dialect, or an extension of one, unless it is loaded already. */
  public Context load(Dialect dialect) {
    for (Dialect known : dialects) {
      if (known.getClass() == dialect.getClass()) {
        return this;
      }
    }
    dialects.add(dialect);
    addedCases.addAll(dialect.addedCases());
    for (Dialect dependency : dialect.dependencies()) {
      load(dependency);
    }
    return this;
  }

  /** Returns the loaded dialects. An extension has the name of the dialect that it extends. */
  public List<Dialect> dialects() {
    return dialectsView;
  }

  /** Tells whether a dialect of this name is loaded. */
  public boolean hasDialect(String name) {
    for (int i = 0; i < dialects.size(); i++) {
      if (dialects.get(i).name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the enum cases that loaded extensions add. */
  public List<EnumAttr> addedCases() {
    return addedCasesView;
  }

  /** Lets text hold ops, types and attributes of dialects that are not loaded. */
  public Context allowUnregisteredDialects(boolean allowed) {
    allowsUnregistered = allowed;
    return this;
  }

  /** Tells whether text may use dialects that are not loaded. */
  public boolean allowsUnregisteredDialects() {
    return allowsUnregistered;
  }

  /** Returns the op with a full name such as {@code spirv.IAdd}, or null. */
  public @Nullable OpKind findOp(String name) {
    OpKind kind = ops.get(name);
    int dot = name.indexOf('.');
    if (kind != null || dot < 0) {
      return kind;
    }
    String prefix = name.substring(0, dot);
    for (int i = 0; i < dialects.size() && kind == null; i++) {
      if (dialects.get(i).name().equals(prefix)) {
        kind = dialects.get(i).findOp(name.substring(dot + 1));
      }
    }
    if (kind == null && allowsUnregistered && !hasDialect(prefix)) {
      kind = UnregisteredOp.kind(name);
    }
    if (kind != null) {
      ops.put(name, kind);
    }
    return kind;
  }

  /**
   * Returns this context's instance that has the candidate's parameters.
   *
   * @throws MalformedIrException if the parameters are invalid
   */
  public <T extends Interned> T intern(T candidate) {
    return interner.intern(candidate);
  }

  /** Returns the type with a spelling, such as {@code vector<4xf32>}; it is parsed only once. */
  public Type type(String text) {
    Type type = spelledTypes.get(text);
    if (type == null) {
      type = Text.parseType(this, text);
      spelledTypes.put(text, type);
    }
    return type;
  }

  int newId() {
    return Parallel.idsOfThisThread(ids).next();
  }
}
