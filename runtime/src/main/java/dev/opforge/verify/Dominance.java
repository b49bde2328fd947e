package dev.opforge.verify;

import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Answers which blocks dominate which, in constant time once a region has been analyzed. Make a new
 * one after control flow changes.
 */
public final class Dominance {
  private static final int UNREACHABLE = -1;

  /** A block dominates those whose {@code first} lies from its own up to its {@code last}. */
  private final IdTable first = new IdTable();

  private final IdTable last = new IdTable();

  /** Creates an analysis that knows no region yet. */
  public Dominance() {}

  /** Tells whether some path leads from its region's first block to a block. */
  public boolean isReachable(Block block) {
    if (first.get(block) == 0) {
      analyze(Objects.requireNonNull(block.region()));
    }
    return first.get(block) != UNREACHABLE;
  }

  /** Tells whether every path to a block of the same region passes another, or there is no path. */
  public boolean dominates(Block dominator, Block block) {
    if (dominator.isEntry() || !isReachable(block)) {
      return true;
    }
    int position = first.get(block);
    return isReachable(dominator)
        && first.get(dominator) <= position
        && position <= last.get(dominator);
  }

  private void analyze(Region region) {
    List<Block> blocks = new ArrayList<>();
    for (Block block = region.first(); block != null; block = block.next()) {
      last.put(block, blocks.size());
      blocks.add(block);
    }
    int[][] successors = new int[blocks.size()][];
    for (int i = 0; i < successors.length; i++) {
      Operation exit = blocks.get(i).last();
      successors[i] = new int[exit == null ? 0 : exit.successorCount()];
      for (int j = 0; exit != null && j < successors[i].length; j++) {
        // A branch out of the region is an error of its own; here it leads nowhere new.
        successors[i][j] = exit.successor(j).region() == region ? last.get(exit.successor(j)) : 0;
      }
    }
    DominatorTree tree = new DominatorTree(successors);
    for (int i = 0; i < blocks.size(); i++) {
      first.put(blocks.get(i), tree.isReachable(i) ? tree.position(i) + 1 : UNREACHABLE);
      last.put(blocks.get(i), tree.isReachable(i) ? tree.position(i) + tree.size(i) : UNREACHABLE);
    }
  }
}
