package dev.opforge.spirv.transform;

import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.verify.DominatorTree;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The selections and loops of a flat region, by the numbers of their header blocks. A construct has
 * the blocks that its header dominates and its merge block does not, where the blocks that a merge
 * op names count as successors too.
 */
final class ConstructTree {
  static final int NONE = -1;

  final List<Block> blocks;

  private final IdTable numbers = new IdTable();
  private final int[][] branches;
  private final int[][] edges;
  private final DominatorTree structure;
  private @Nullable DominatorTree execution;

  /** For a header, its merge block; otherwise {@link #NONE}. */
  private final int[] merges;

  private final boolean[] loops;

  /** The innermost construct around each block; a header lies outside its own. */
  private final int[] owners;

  /** The nearest construct, from each one outwards, that no edge is yet known to leave. */
  private final int[] nearestClosed;

  private final int[] order;

  ConstructTree(Region region) {
    blocks = region.blocks();
    int count = blocks.size();
    branches = new int[count][];
    edges = new int[count][];
    merges = new int[count];
    loops = new boolean[count];
    owners = new int[count];
    nearestClosed = new int[count];
    for (int i = 0; i < count; i++) {
      numbers.put(blocks.get(i), i + 1);
    }
    for (int i = 0; i < count; i++) {
      readEdges(i);
    }
    structure = new DominatorTree(edges);
    order = new int[structure.size(0)];
    for (int i = 0; i < count; i++) {
      nearestClosed[i] = i;
      owners[i] = NONE;
      if (structure.isReachable(i)) {
        order[structure.position(i)] = i;
      }
    }
    findOwners();
    for (int i = 0; i < count; i++) {
      for (int target : edges[i]) {
        follow(i, target);
      }
    }
  }

  /** Returns the merge op of a block that is a header, or null. */
  static @Nullable Operation mergeOf(Block block) {
    Operation last = block.last();
    Operation before = last == null ? null : last.previous();
    return before instanceof SelectionMergeOp || before instanceof LoopMergeOp ? before : null;
  }

  private void readEdges(int index) {
    Operation branch = Objects.requireNonNull(blocks.get(index).last());
    Operation merge = mergeOf(blocks.get(index));
    int count = branch.successorCount();
    edges[index] = new int[count + (merge == null ? 0 : merge.successorCount())];
    for (int i = 0; i < edges[index].length; i++) {
      edges[index][i] = numberOf(merge == null || i < count ? branch.successor(i) : merge.successor(i - count));
    }
    branches[index] = Arrays.copyOf(edges[index], count);
    merges[index] = merge == null ? NONE : edges[index][count];
    loops[index] = merge instanceof LoopMergeOp;
  }

  private void findOwners() {
    for (int i = 1; i < order.length; i++) {
      int dominator = structure.immediateDominator(order[i]);
      owners[order[i]] = merges[dominator] != NONE && merges[dominator] != order[i] ? dominator : owners[dominator];
    }
  }

  /** Marks the constructs that an edge leaves or, if no path leads to its source, enters. */
  private void follow(int source, int target) {
    if (structure.isReachable(source)) {
      int inner = merges[source] == NONE ? owners[source] : source;
      for (int header = closedAround(inner); header != NONE && !staysIn(header, target); header = closedAround(header)) {
        nearestClosed[header] = owners[header];
      }
    } else {
      for (int header = closedAround(owners[target]); header != NONE; header = closedAround(header)) {
        nearestClosed[header] = owners[header];
      }
    }
  }

  private boolean staysIn(int header, int target) {
    return target == merges[header] || (contains(header, target) && (target != header || loops[header]));
  }

  private int closedAround(int start) {
    int found = start;
    while (found != NONE && nearestClosed[found] != found) {
      found = nearestClosed[found];
    }
    for (int header = start; header != found; ) {
      int outer = nearestClosed[header];
      nearestClosed[header] = found;
      header = outer;
    }
    return found;
  }

  /** Returns a block's number, or {@link #NONE} for a block of another region. */
  int numberOf(@Nullable Block block) {
    return block == null ? NONE : numbers.get(block) - 1;
  }

  /** Lets a new block count as an old one. */
  void alias(Block added, int number) {
    numbers.put(added, number + 1);
  }

  int ownerOf(int block) {
    return owners[block];
  }

  int mergeOf(int header) {
    return merges[header];
  }

  /** Tells whether a block heads a construct whose only way out is its merge block. */
  boolean isClosed(int header) {
    int merge = merges[header];
    return merge != NONE
        && nearestClosed[header] == header
        && structure.isReachable(header)
        && merge != header
        && structure.immediateDominator(merge) == header;
  }

  boolean contains(int header, int block) {
    return block != NONE && structure.dominates(header, block) && !structure.dominates(merges[header], block);
  }

  /** Tells whether a block runs before another on every path that can be executed. */
  boolean precedes(int block, int other) {
    if (execution == null) {
      execution = new DominatorTree(branches);
    }
    return !execution.isReachable(other) || execution.dominates(block, other);
  }
}
