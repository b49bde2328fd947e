package dev.opforge.spirv.binary.write;

import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Orders blocks so that each comes after its dominators, and otherwise as they stand. */
final class BlockOrder {
  private BlockOrder() {}

  /** Returns a region's blocks without the first and without one to leave out. */
  static List<Block> afterEntry(Region region, @Nullable Block omitted) {
    List<Block> ordered = new ArrayList<>();
    Set<Block> reached = new HashSet<>();
    Set<Block> waiting = new LinkedHashSet<>();
    Deque<Block> ready = new ArrayDeque<>();
    for (Block block = region.first(); block != null && block != omitted; block = block.next()) {
      (block.isEntry() || reached.contains(block) ? ready : waiting).add(block);
      // A block that follows one of its predecessors follows all its dominators too.
      for (Block next = ready.poll(); next != null; next = ready.poll()) {
        ordered.add(next);
        Operation branch = Objects.requireNonNull(next.last());
        for (int i = 0; i < branch.successorCount(); i++) {
          if (reached.add(branch.successor(i)) && waiting.remove(branch.successor(i))) {
            ready.add(branch.successor(i));
          }
        }
      }
    }
    ordered.addAll(waiting);
    return ordered.subList(1, ordered.size());
  }
}
