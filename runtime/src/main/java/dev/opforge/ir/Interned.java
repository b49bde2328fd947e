package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/** A type or attribute of which a {@link Context} keeps one instance per set of parameters. */
public abstract class Interned {
  @Nullable Context owner;

  /** It differs from instance to instance, so that no input can make maps of types collide. */
  int hash;

  int depth = 1;
  int expandedSize = 1;

  /** Creates a candidate for {@link Context#intern}. */
  protected Interned() {}

  /** Creates an instance that all contexts share. */
  protected Interned(int hash) {
    this.hash = hash;
  }

  /** Returns what tells this instance from others of its class. Lists count by their elements. */
  public abstract @Nullable Object[] parameters();

  /** Returns why the parameters are invalid, or null if they are valid. */
  protected @Nullable String problem() {
    return null;
  }

  /** Returns the number of its parts, counting a shared part each time that it occurs. */
  public final int expandedSize() {
    return expandedSize;
  }

  /** Tells whether this instance can be used in a context. */
  public final boolean belongsTo(Context context) {
    return owner == context || owner == null;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return hash;
  }
}
