package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/** One successor of one op, and a link in its target's list of incoming edges. */
public final class Edge {
  private final Operation branch;
  private final int index;
  private Block target;
  private @Nullable Edge next;
  private @Nullable Edge previous;

  Edge(Operation branch, int index, Block target) {
    this.branch = branch;
    this.index = index;
    this.target = target;
    link();
  }

  /** Returns the op that has this successor. */
  public Operation branch() {
    return branch;
  }

  /** Returns the position among the op's successors. */
  public int index() {
    return index;
  }

  /** Returns the block that the edge leads to. */
  public Block target() {
    return target;
  }

  /** Returns another edge to the same block, or null after the last. */
  public @Nullable Edge next() {
    return next;
  }

  /** Leads the edge to another block. */
  public void setTarget(Block replacement) {
    branch.checkNotErased();
    replacement.checkUsableIn(branch.context());
    unlink();
    target = replacement;
    link();
  }

  private void link() {
    next = target.firstEdge;
    if (next != null) {
      next.previous = this;
    }
    target.firstEdge = this;
  }

  void unlink() {
    if (previous == null) {
      target.firstEdge = next;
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
