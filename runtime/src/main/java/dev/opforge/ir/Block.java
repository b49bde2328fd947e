package dev.opforge.ir;

import dev.opforge.dialect.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of ops with arguments. Iteration allows the current op to be moved or erased. */
public final class Block implements Iterable<Operation> {
  /** Ops inserted at the start of a block get the positions below this, and disturb no others. */
  private static final int FIRST_POSITION = 1 << 20;

  private static final BlockArgument[] NO_ARGUMENTS = {};

  final int id;
  @Nullable Region region;
  @Nullable Block next;
  @Nullable Block previous;
  @Nullable Edge firstEdge;

  private final Context context;
  private BlockArgument[] arguments = NO_ARGUMENTS;
  private int argumentCount;
  private @Nullable Operation first;
  private @Nullable Operation last;
  private boolean numbered = true;

  /** Creates an empty block that is in no region. */
  public Block(Context context) {
    this.context = context;
    this.id = context.newId();
  }

  /** Returns the context. */
  public Context context() {
    return context;
  }

  /** Returns the region that holds this block, or null. */
  public @Nullable Region region() {
    return region;
  }

  /** Returns the op that holds this block, or null. */
  public @Nullable Operation parentOp() {
    return region == null ? null : region.owner;
  }

  /** Returns the next block of the region, or null. */
  public @Nullable Block next() {
    return next;
  }

  /** Returns the previous block of the region, or null. */
  public @Nullable Block previous() {
    return previous;
  }

  /** Tells whether this is the first block of a region. */
  public boolean isEntry() {
    return region != null && previous == null;
  }

  /** Returns the number of arguments. */
  public int argumentCount() {
    return argumentCount;
  }

  /** Returns one argument. */
  public BlockArgument argument(int index) {
    return arguments[Objects.checkIndex(index, argumentCount)];
  }

  /** Returns the current arguments. */
  public List<Value> arguments() {
    return argumentCount == 0 ? List.of() : List.<Value>of(Arrays.copyOf(arguments, argumentCount));
  }

  /** Returns the types of the arguments. */
  public List<Type> argumentTypes() {
    return Operation.typesOf(arguments());
  }

  /** Appends an argument. */
  public BlockArgument addArgument(Type type) {
    return addArgument(type, Location.UNKNOWN);
  }

  /** Appends an argument that has a location. */
  public BlockArgument addArgument(Type type, Location location) {
    BlockArgument argument = new BlockArgument(this, argumentCount, type, location);
    if (argumentCount == arguments.length) {
      arguments =
          argumentCount == 0 ? new BlockArgument[2] : Arrays.copyOf(arguments, argumentCount * 2);
    }
    arguments[argumentCount++] = argument;
    return argument;
  }

  /** Removes an unused argument. */
  public void eraseArgument(int index) {
    if (argument(index).isUsed()) {
      throw new IllegalStateException("cannot erase block argument " + index + ": it is used");
    }
    arguments[index].index = BlockArgument.ERASED;
    argumentCount--;
    for (int i = index; i < argumentCount; i++) {
      arguments[i] = arguments[i + 1];
      arguments[i].index = i;
    }
  }

  /** Tells whether the block has no ops. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Returns the first op, or null. */
  public @Nullable Operation first() {
    return first;
  }

  /** Returns the last op, or null. */
  public @Nullable Operation last() {
    return last;
  }

  /** Returns the last op if it is a terminator, or else null. */
  public @Nullable Operation terminator() {
    return last != null && last.kind().has(Trait.Terminator) ? last : null;
  }

  /** Returns the start of the list of incoming edges, for loops that follow {@link Edge#next}. */
  public @Nullable Edge firstEdge() {
    return firstEdge;
  }

  /** Returns the current incoming edges, latest first. */
  public List<Edge> incomingEdges() {
    List<Edge> edges = new ArrayList<>();
    for (Edge edge = firstEdge; edge != null; edge = edge.next()) {
      edges.add(edge);
    }
    return edges;
  }

  /** Leads every incoming edge to another block. */
  public void replaceAllUsesWith(Block replacement) {
    while (firstEdge != null && replacement != this) {
      firstEdge.setTarget(replacement);
    }
  }

  /** Appends an op that is in no block. */
  public void append(Operation op) {
    insert(op, null);
  }

  /** Inserts an op that is in no block before another, or at the end if that is null. */
  public void insert(Operation op, @Nullable Operation before) {
    if (op.block != null) {
      throw new IllegalStateException("'" + op.kind().name() + "' is in a block already");
    }
    checkInsertion(op, before);
    link(op, before);
  }

  /** Moves an op and all that follow it in its block to the end of this block. */
  public void takeOpsFrom(@Nullable Operation start) {
    if (start != null && start.block == this) {
      throw new IllegalArgumentException("the ops are in this block already");
    }
    for (Operation op = start; op != null; op = op.next) {
      checkInsertion(op, null);
    }
    for (Operation op = start; op != null; ) {
      Operation following = op.next;
      op.remove();
      link(op, null);
      op = following;
    }
  }

  /** Takes this block out of its region, so that it can be inserted elsewhere. */
  public void remove() {
    if (region != null) {
      region.unlink(this);
    }
  }

  /** Erases this block with its ops. Nothing outside it may refer to it or to its values. */
  public void erase() {
    Eraser.erase(this);
  }

  void checkUsableIn(Context user) {
    if (context != user) {
      throw new MalformedIrException("a block belongs to another context");
    }
  }

  void checkInsertion(Operation op, @Nullable Operation before) {
    op.checkNotErased();
    if (op.context() != context) {
      throw new IllegalArgumentException("'" + op.kind().name() + "' belongs to another context");
    }
    if (before != null && before.block != this) {
      throw new IllegalArgumentException("the insertion point is not in this block");
    }
    if (op.regionCount() > 0 && op.hasBlocks() && op.contains(parentOp())) {
      throw new IllegalArgumentException("cannot put '" + op.kind().name() + "' inside itself");
    }
  }

  void link(Operation op, @Nullable Operation before) {
    Operation after = before == null ? last : before.previous;
    op.block = this;
    op.previous = after;
    op.next = before;
    if (after == null) {
      first = op;
    } else {
      after.next = op;
    }
    if (before == null) {
      op.position = after == null ? FIRST_POSITION : after.position + 1;
      last = op;
    } else {
      before.previous = op;
      op.position = after == null ? 0 : after.position + 1;
      numbered &= op.position < before.position;
    }
  }

  void unlink(Operation op) {
    if (op.previous == null) {
      first = op.next;
    } else {
      op.previous.next = op.next;
    }
    if (op.next == null) {
      last = op.previous;
    } else {
      op.next.previous = op.previous;
    }
    op.block = null;
    op.next = null;
    op.previous = null;
  }

  /** Readies {@link Operation#isBefore}, which several threads may then call at once. */
  public void numberOps() {
    if (!numbered) {
      renumber();
    }
  }

  private void renumber() {
    int position = FIRST_POSITION;
    for (Operation op = first; op != null; op = op.next) {
      op.position = position++;
    }
    numbered = true;
  }

  @Override
  public Iterator<Operation> iterator() {
    return new LinkIterator<>(first) {
      @Override
      @Nullable Operation after(Operation op) {
        op.checkNotErased();
        return op.next;
      }
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
