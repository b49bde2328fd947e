package dev.opforge.spirv.transform;

import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.verify.DominatorTree;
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

  /** For each block, the targets of its branch, and then the blocks that its merge op names. */
  private final int[][] edges;

  private final DominatorTree structure;

  /** For a header, its merge block; otherwise {@link #NONE}. */
  private final int[] merges;

  /** The innermost construct around each block; a header lies outside its own. */
  private final int[] owners;

  private int depth;

  ConstructTree(Region region) {
    blocks = region.blocks();
    int count = blocks.size();
    edges = new int[count][];
    merges = new int[count];
    owners = new int[count];
    for (int i = 0; i < count; i++) {
      numbers.put(blocks.get(i), i + 1);
    }
    for (int i = 0; i < count; i++) {
      readEdges(i);
    }
    structure = new DominatorTree(edges);
    findOwners();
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
      edges[index][i] =
          numberOf(merge == null || i < count ? branch.successor(i) : merge.successor(i - count));
    }
    merges[index] = merge == null ? NONE : edges[index][count];
  }

  private void findOwners() {
    int[] order = new int[structure.size(0)];
    for (int i = 0; i < owners.length; i++) {
      owners[i] = NONE;
      if (structure.isReachable(i)) {
        order[structure.position(i)] = i;
      }
    }
    int[] depths = new int[owners.length];
    for (int i = 1; i < order.length; i++) {
      int dominator = structure.immediateDominator(order[i]);
      owners[order[i]] =
          merges[dominator] != NONE && merges[dominator] != order[i]
              ? dominator
              : owners[dominator];
      depths[order[i]] = owners[order[i]] == NONE ? 0 : depths[owners[order[i]]] + 1;
      depth = Math.max(depth, depths[order[i]]);
    }
  }

  /** Returns the targets of a block's branch, and then the blocks that its merge op names. */
  int[] edgesOf(int block) {
    return edges[block];
  }

  /** Returns a block's number, or {@link #NONE} for a block of another region. */
  int numberOf(@Nullable Block block) {
    return block == null ? NONE : numbers.get(block) - 1;
  }

  /** Lets a new block count as an old one. */
  void alias(Block added, int number) {
    numbers.put(added, number + 1);
  }

  /** Returns how deep constructs are nested. */
  int depth() {
    return depth;
  }

  int ownerOf(int block) {
    return owners[block];
  }

  int mergeOf(int header) {
    return merges[header];
  }

  /** Tells whether a header is the nearest dominator of its merge block. */
  boolean dominatesMerge(int header) {
    int merge = merges[header];
    return structure.isReachable(header)
        && merge != header
        && structure.immediateDominator(merge) == header;
  }

  boolean contains(int header, int block) {
    return block != NONE
        && structure.dominates(header, block)
        && !structure.dominates(merges[header], block);
  }
}
