package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one op, and a link in its value's list of uses. */
public final class Use {
  private final Operation user;
  private final int index;
  Value value;
  private @Nullable Use next;
  private @Nullable Use previous;

  Use(Operation user, int index, Value value) {
    this.user = user;
    this.index = index;
    this.value = value;
    link();
  }

  /** Returns the op that has this operand. */
  public Operation user() {
    return user;
  }

  /** Returns the position among the op's operands. */
  public int index() {
    return index;
  }

  /** Returns the value used. */
  public Value value() {
    return value;
  }

  /** Returns another use of the same value, or null after the last. */
  public @Nullable Use next() {
    return next;
  }

  /** Uses another value. */
  public void set(Value replacement) {
    user.checkNotErased();
    replacement.checkUsableIn(user.context());
    unlink();
    value = replacement;
    link();
  }

  private void link() {
    next = value.firstUse;
    if (next != null) {
      next.previous = this;
    }
    value.firstUse = this;
  }

  void unlink() {
    if (previous == null) {
      value.firstUse = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    next = null;
    previous = null;
  }
}
