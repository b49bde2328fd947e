package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/** A result of an op. */
public final class OpResult extends Value {
  private final Operation op;
  private final int index;

  OpResult(Operation op, int index, Type type) {
    super(op.context(), type);
    this.op = op;
    this.index = index;
  }

  /** Returns the position among the op's results. */
  public int index() {
    return index;
  }

  @Override
  public Operation definingOp() {
    return op;
  }

  @Override
  public Context context() {
    return op.context();
  }

  @Override
  public @Nullable Block block() {
    return op.block;
  }

  @Override
  public String toString() {
    return "result " + index + " of " + op.kind().name() + " : " + type();
  }
}
