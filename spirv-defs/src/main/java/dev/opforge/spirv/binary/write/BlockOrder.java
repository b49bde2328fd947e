package dev.opforge.spirv.binary.write;

import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Orders blocks so that each comes after its dominators, and otherwise as they stand. */
final class BlockOrder {
  private static final int WAITING = 1;
  private static final int REACHED = 2;

  private final IdTable states = new IdTable();

  /** Returns a region's blocks without the first and without one to leave out. */
  List<Block> afterEntry(Region region, @Nullable Block omitted) {
    List<Block> ordered = new ArrayList<>();
    reachFrom(region.entry(), ordered);
    int visited = 0;
    for (Block block = region.entry().next();
        block != null && block != omitted;
        block = block.next()) {
      // A block that follows one of its predecessors follows all its dominators too.
      if (states.get(block) == REACHED) {
        ordered.add(block);
      } else {
        states.put(block, WAITING);
      }
      while (visited < ordered.size()) {
        reachFrom(ordered.get(visited++), ordered);
      }
    }
    for (Block block = region.first(); block != null; block = block.next()) {
      if (states.get(block) == WAITING) {
        ordered.add(block);
      }
    }
    return ordered;
  }

  /** Marks a block's successors, and adds those that have waited for it. */
  private void reachFrom(Block block, List<Block> ordered) {
    Operation branch = Objects.requireNonNull(block.last());
    for (int i = 0; i < branch.successorCount(); i++) {
      if (states.get(branch.successor(i)) == WAITING) {
        ordered.add(branch.successor(i));
      }
      states.put(branch.successor(i), REACHED);
    }
  }
}
