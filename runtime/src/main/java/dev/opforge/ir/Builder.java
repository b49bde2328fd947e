package dev.opforge.ir;

import dev.opforge.dialect.OpKind;
import org.jspecify.annotations.Nullable;

/** An insertion point and a location, which the {@code create} methods of op classes take. */
public class Builder {
  private final Context context;
  private @Nullable Block block;
  private @Nullable Operation before;
  private Location location = Location.UNKNOWN;

  /** Creates a builder whose ops go into no block until it is given a place. */
  public Builder(Context context) {
    this.context = context;
  }

  /** Returns a builder that inserts before an op, with that op's location. */
  public static Builder before(Operation op) {
    return new Builder(op.context()).moveBefore(op).setLocation(op.location());
  }

  /** Returns a builder that inserts after an op, with that op's location. */
  public static Builder after(Operation op) {
    return new Builder(op.context()).moveAfter(op).setLocation(op.location());
  }

  /** Returns a builder that appends to a block. */
  public static Builder atEnd(Block block) {
    return new Builder(block.context()).moveToEnd(block);
  }

  /** Returns the context. */
  public final Context context() {
    return context;
  }

  /** Returns the block into which ops go, or null. */
  public final @Nullable Block block() {
    return block;
  }

  /** Returns the op before which ops go, or null if they go to the end. */
  public final @Nullable Operation insertionPoint() {
    return before;
  }

  /** Returns the location that new ops get. */
  public final Location location() {
    return location;
  }

  /** Sets the location that new ops get. */
  public final Builder setLocation(Location location) {
    this.location = location;
    return this;
  }

  /** Inserts into a block from now on, before one of its ops or, if that is null, at its end. */
  public final Builder moveTo(@Nullable Block block, @Nullable Operation before) {
    this.block = block;
    this.before = before;
    return this;
  }

  /** Inserts before an op from now on. */
  public final Builder moveBefore(Operation op) {
    return moveTo(blockOf(op), op);
  }

  /** Inserts after an op from now on. */
  public final Builder moveAfter(Operation op) {
    return moveTo(blockOf(op), op.next());
  }

  /** Inserts before the ops that a block has now. */
  public final Builder moveToStart(Block target) {
    return moveTo(target, target.first());
  }

  /** Appends to a block from now on. */
  public final Builder moveToEnd(Block target) {
    return moveTo(target, null);
  }

  /** Starts an op at the current location. */
  public final OperationState start(OpKind kind) {
    return new OperationState(context, kind, location);
  }

  /** Creates and inserts an op. */
  public final Operation create(OperationState state) {
    if (state.context() != context || (block != null && block.context() != context)) {
      throw new IllegalArgumentException("the op or the block belongs to another context");
    }
    if (before != null && before.block() != block) {
      throw new IllegalStateException("the op at the insertion point was moved or erased");
    }
    return insert(Operation.create(state));
  }

  /** Inserts an op that is in no block. Subclasses override this to see every new op. */
  public Operation insert(Operation op) {
    if (block != null) {
      block.insert(op, before);
    }
    return op;
  }

  private static Block blockOf(Operation op) {
    Block block = op.block();
    if (block == null) {
      throw new IllegalArgumentException("'" + op.kind().name() + "' is in no block");
    }
    return block;
  }
}
