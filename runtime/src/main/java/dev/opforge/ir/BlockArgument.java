package dev.opforge.ir;

/** An argument of a block, which takes the place of a phi. */
public final class BlockArgument extends Value {
  static final int ERASED = -1;

  private final Block block;
  private Location location;
  int index;

  BlockArgument(Block block, int index, Type type, Location location) {
    super(block.context(), type);
    this.block = block;
    this.index = index;
    this.location = location;
  }

  /** Returns the position among the block's arguments. */
  public int index() {
    return index;
  }

  /** Returns where the argument comes from. */
  public Location location() {
    return location;
  }

  /** Sets where the argument comes from. */
  public void setLocation(Location location) {
    this.location = location;
  }

  @Override
  public Context context() {
    return block.context();
  }

  @Override
  public Block block() {
    return block;
  }

  @Override
  public String toString() {
    return "block argument " + index + " : " + type();
  }
}
