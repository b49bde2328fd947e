package dev.opforge.ir;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of blocks inside an op. Iteration allows the current block to be moved or erased. */
public final class Region implements Iterable<Block> {
  @Nullable Operation owner;
  int index;

  private final Context context;
  private @Nullable Block first;
  private @Nullable Block last;

  /** Creates an empty region that belongs to no op. */
  public Region(Context context) {
    this.context = context;
  }

  /** Returns the op that has this region, or null. */
  public @Nullable Operation parentOp() {
    return owner;
  }

  /** Tells whether the region has no blocks. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Tells whether the region has exactly one block. */
  public boolean hasOneBlock() {
    return first != null && first == last;
  }

  /** Returns the first block, or null. */
  public @Nullable Block first() {
    return first;
  }

  /** Returns the last block, or null. */
  public @Nullable Block last() {
    return last;
  }

  /** Returns the first block of a region that has one. */
  public Block entry() {
    if (first == null) {
      throw new IllegalStateException("the region is empty");
    }
    return first;
  }

  /** Returns the current blocks. */
  public List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    for (Block block = first; block != null; block = block.next) {
      blocks.add(block);
    }
    return blocks;
  }

  /** Appends a new, empty block. */
  public Block addBlock() {
    Block block = new Block(context);
    append(block);
    return block;
  }

  /** Appends a block that is in no region. */
  public void append(Block block) {
    insert(block, null);
  }

  /** Inserts a block that is in no region before another, or at the end if that is null. */
  public void insert(Block block, @Nullable Block before) {
    block.checkUsableIn(context);
    if (block.region != null) {
      throw new IllegalStateException("the block is in a region already");
    }
    if (before != null && before.region != this) {
      throw new IllegalArgumentException("the insertion point is not in this region");
    }
    if (!block.isEmpty() && outermostBlock() == block) {
      throw new IllegalArgumentException("cannot put a block inside itself");
    }
    link(block, before);
  }

  private @Nullable Block outermostBlock() {
    Block outermost = null;
    for (Operation op = owner; op != null && op.block != null; op = op.parentOp()) {
      outermost = op.block;
    }
    return outermost;
  }

  private void link(Block block, @Nullable Block before) {
    Block after = before == null ? last : before.previous;
    block.region = this;
    block.previous = after;
    block.next = before;
    if (after == null) {
      first = block;
    } else {
      after.next = block;
    }
    if (before == null) {
      last = block;
    } else {
      before.previous = block;
    }
  }

  /** Moves all blocks of another region to the end of this one. */
  public void takeBlocksFrom(Region other) {
    if (other == this || other.context != context) {
      throw new IllegalArgumentException("the blocks must come from another region of the context");
    }
    for (Operation op = owner; op != null && op.block != null; op = op.parentOp()) {
      if (op.block.region == other) {
        throw new IllegalArgumentException("cannot put a block inside itself");
      }
    }
    for (Block block : other) {
      other.unlink(block);
      link(block, null);
    }
  }

  Context context() {
    return context;
  }

  void unlink(Block block) {
    if (block.previous == null) {
      first = block.next;
    } else {
      block.previous.next = block.next;
    }
    if (block.next == null) {
      last = block.previous;
    } else {
      block.next.previous = block.previous;
    }
    block.region = null;
    block.next = null;
    block.previous = null;
  }

  @Override
  public Iterator<Block> iterator() {
    return new LinkIterator<>(first) {
      @Override
      @Nullable Block after(Block block) {
        return block.next;
      }
    };
  }
}
