package dev.opforge.spirv.transform;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.op.SpecConstantOperationOp;
import dev.opforge.verify.DominatorTree;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The paths through a flat function, as the verifier will see them once constructs are regions.
 *
 * <p>What follows a region counts as reachable, even where the merge block was not, and uses in it
 * must then be dominated. If one would not be, only the constructs without dead blocks may be
 * raised.
 */
final class Paths {
  private final ConstructTree tree;
  private final int[][] branches;
  private final boolean[] raisable;
  private @Nullable DominatorTree dominators;

  /** Analyzes a function that has not been changed since its tree was made. */
  Paths(ConstructTree tree) {
    this.tree = tree;
    branches = new int[tree.blocks.size()][];
    for (int i = 0; i < branches.length; i++) {
      branches[i] =
          Arrays.copyOf(
              tree.edgesOf(i), Objects.requireNonNull(tree.blocks.get(i).last()).successorCount());
    }
    raisable = new boolean[branches.length];
    if (markLive() < branches.length) {
      DominatorTree revived = new DominatorTree(withEdgesToDeadBlocks());
      if (dominatesAllUses(revived)) {
        dominators = revived;
        Arrays.fill(raisable, true);
      }
    }
  }

  private int markLive() {
    int[] found = new int[branches.length];
    int count = 1;
    raisable[0] = true;
    for (int i = 0; i < count; i++) {
      for (int target : branches[found[i]]) {
        if (!raisable[target]) {
          raisable[target] = true;
          found[count++] = target;
        }
      }
    }
    return count;
  }

  private int[][] withEdgesToDeadBlocks() {
    int[][] graph = new int[branches.length][];
    for (int i = 0; i < graph.length; i++) {
      graph[i] = tree.edgesOf(i).clone();
      for (int j = branches[i].length; j < graph[i].length; j++) {
        // An edge back to the first block changes no dominator.
        graph[i][j] = raisable[graph[i][j]] ? 0 : graph[i][j];
      }
    }
    return graph;
  }

  private boolean dominatesAllUses(DominatorTree graph) {
    for (int user = 0; user < branches.length; user++) {
      for (Operation op = tree.blocks.get(user).first();
          op != null && graph.isReachable(user);
          op = op.next()) {
        if (op.regionCount() > 0 && !(op instanceof SpecConstantOperationOp)) {
          return false;
        }
        for (int i = 0; i < op.operandCount(); i++) {
          if (!graph.dominates(tree.numberOf(op.operand(i).block()), user)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Tells whether a block may become part of a region. */
  boolean isRaisable(int block) {
    return raisable[block];
  }

  /** Tells whether a block comes before another on every path. */
  boolean precedes(int block, int other) {
    if (dominators == null) {
      dominators = new DominatorTree(branches);
    }
    return dominators.dominates(block, other);
  }
}
