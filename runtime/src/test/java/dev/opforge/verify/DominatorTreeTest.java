package dev.opforge.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

final class DominatorTreeTest {
  @Property(tries = 500, seed = "1")
  void aNodeDominatesThoseThatItsRemovalCutsOff(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 24) int size) {
    SplittableRandom random = new SplittableRandom(seed);
    int[][] successors = new int[size][];
    Arrays.setAll(successors, node -> random.ints(random.nextInt(4), 0, size).toArray());
    DominatorTree tree = new DominatorTree(successors);
    BitSet reachable = reach(successors, 0, -1, new BitSet());
    for (int dominator = 0; dominator < size; dominator++) {
      BitSet expected = (BitSet) reachable.clone();
      expected.andNot(reach(successors, 0, dominator, new BitSet()));
      BitSet actual = new BitSet();
      for (int node = 0; node < size; node++) {
        actual.set(node, tree.dominates(dominator, node));
      }
      assertThat(actual).isEqualTo(expected);
      assertThat(tree.isReachable(dominator)).isEqualTo(reachable.get(dominator));
    }
  }

  private static BitSet reach(int[][] successors, int node, int removed, BitSet reached) {
    if (node != removed && !reached.get(node)) {
      reached.set(node);
      for (int next : successors[node]) {
        reach(successors, next, removed, reached);
      }
    }
    return reached;
  }

  @Test
  void aLongLoopNeedsNoStack() {
    int[][] successors = new int[500_000][];
    Arrays.setAll(
        successors, node -> new int[] {(node + 1) % successors.length, Math.min(node, 1)});
    DominatorTree tree = new DominatorTree(successors);
    assertThat(tree.immediateDominator(499_999)).isEqualTo(499_998);
    assertThat(tree.size(1)).isEqualTo(499_999);
  }
}
