package dev.opforge.spirv.binary.write;

import dev.opforge.spirv.binary.write.FlowGraph.Node;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.verify.DominatorTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a shader's function to the rules of structured control flow. Most of them skip the blocks
 * that no header leads to.
 */
final class StructureCheck {
  /**
   * A construct, or the function itself if it has no header.
   *
   * @param loop the header of the nearest loop, which may be this
   * @param breakable the header of the nearest loop or switch
   * @param continued the header of a loop whose continue construct is around this, or is this
   */
  private record Scope(
      @Nullable Node header,
      @Nullable Node loop,
      @Nullable Node breakable,
      @Nullable Node continued) {
    Scope enter(Node node) {
      boolean isLoop = node.continueTarget != null;
      return new Scope(
          node, isLoop ? node : loop, isLoop || node.isSwitch() ? node : breakable, continued);
    }

    boolean isLeftBy(Node target) {
      return (header != null && target == header.merge)
          || (breakable != null && target == breakable.merge)
          || (loop != null
              && (target == loop.merge || target == loop.continueTarget || target == loop));
    }
  }

  private final List<Node> nodes;
  private final int[][] edges;
  private final DominatorTree tree;

  /** The reachable blocks, each after its dominators. */
  private final Node[] order;

  /** For each block, the construct that it lies in, and the one that its branch lies in. */
  private final Scope[] outer;

  private final Scope[] inner;

  /** For each block, the first block of its arm or case. */
  private final Node[] arms;

  private final Map<Node, Node> fallThroughs = new HashMap<>();

  private StructureCheck(FlowGraph graph) {
    nodes = graph.nodes;
    edges = new int[nodes.size()][];
    for (Node node : nodes) {
      edges[node.number] = node.edges();
    }
    tree = new DominatorTree(edges);
    order = new Node[tree.size(0)];
    for (Node node : nodes) {
      if (tree.isReachable(node.number)) {
        order[tree.position(node.number)] = node;
      }
    }
    outer = new Scope[edges.length];
    inner = new Scope[edges.length];
    arms = new Node[edges.length];
  }

  static void check(FlowGraph graph) {
    if (graph.nodes.size() > 1) {
      StructureCheck check = new StructureCheck(graph);
      check.checkBackEdges(graph.branching);
      check.checkChoices();
      check.findScopes();
      check.checkExits();
      check.checkFallThroughs();
    }
  }

  /**
   * Searches depth first; an edge to a block that is still open closes a loop. Among unreachable
   * blocks that depends on where the search starts: first at those that nothing names, as in {@code
   * spirv-val}.
   */
  private void checkBackEdges(List<Node> branching) {
    boolean[] named = new boolean[edges.length];
    for (int[] targets : edges) {
      for (int target : targets) {
        named[target] = true;
      }
    }
    List<Node> roots = new ArrayList<>();
    for (Node node : branching) {
      if (!named[node.number]) {
        roots.add(node);
      }
    }
    roots.addAll(branching);
    int[] followed = new int[edges.length];
    boolean[] open = new boolean[edges.length];
    Node[] latches = new Node[edges.length];
    for (Node root : roots) {
      if (followed[root.number] == 0) {
        search(root, followed, open, latches);
      }
    }
  }

  private void search(Node root, int[] followed, boolean[] open, Node[] latches) {
    Deque<Node> path = new ArrayDeque<>(List.of(root));
    for (Node node = path.peek(); node != null; node = path.peek()) {
      int at = node.number;
      open[at] = followed[at] < edges[at].length;
      if (!open[at]) {
        if (path.pop().continueTarget != null && latches[at] == null && tree.isReachable(at)) {
          throw node.error("heads a loop, but no block branches back to it");
        }
        continue;
      }
      // The merge block and the continue target come first.
      Node target = nodes.get(edges[at][(node.targets.size() + followed[at]++) % edges[at].length]);
      if (open[target.number] && node.targets.contains(target)) {
        checkBackEdge(node, target, latches[target.number]);
        latches[target.number] = node;
      } else if (followed[target.number] == 0) {
        path.push(target);
      }
    }
  }

  private void checkBackEdge(Node latch, Node header, @Nullable Node earlier) {
    Node continueTarget = header.continueTarget;
    if (continueTarget == null) {
      throw latch.error(
          "closes a loop that has no merge block, which a shader needs; use 'spirv.mlir.loop'");
    }
    if (tree.isReachable(latch.number)
        && ((earlier != null && earlier != latch)
            || !tree.dominates(continueTarget.number, latch.number))) {
      throw latch.error(
          "branches back to a loop's header, which in a shader only one block may do, after the continue target");
    }
    for (Node other : tree.isReachable(latch.number) ? latch.targets : List.<Node>of()) {
      if (other != header && other != header.merge) {
        throw latch.error(
            "branches back to a loop's header, so in a shader its other target must be that loop's merge block");
      }
    }
  }

  /** A choice needs no merge if one of its ways leaves a construct, or joins another choice's. */
  private void checkChoices() {
    int[] mentions = new int[edges.length];
    for (Node node : order) {
      for (int i = node.targets.size() > 1 ? 0 : node.targets.size();
          i < edges[node.number].length;
          i++) {
        mentions[edges[node.number][i]]++;
      }
      mentions[node.number] += node.continueTarget == node ? 1 : 0;
    }
    for (Node node : order) {
      List<Node> ways = node.targets;
      boolean chooses =
          ways.size() > 1
              && (node.branch instanceof SwitchOp
                  || (mentions[ways.get(0).number] == 1 && mentions[ways.get(1).number] == 1));
      if (chooses && (node.merge == null || node.continueTarget != null)) {
        throw node.error("needs a merge block in a shader; put it in a 'spirv.mlir.selection'");
      }
    }
  }

  private void findScopes() {
    for (Node node : order) {
      Node dominator = dominatorOf(node);
      Scope scope = node.number == 0 ? new Scope(null, null, null, null) : inner[dominator.number];
      arms[node.number] =
          dominator.merge == null || node == dominator.merge ? arms[dominator.number] : node;
      if (node == dominator.merge) {
        scope = outer[dominator.number];
      } else if (node == dominator.continueTarget) {
        scope = new Scope(dominator, dominator, dominator, dominator);
      }
      outer[node.number] = scope;
      inner[node.number] = node.merge == null ? scope : scope.enter(node);
      for (int i = node.targets.size(); i < edges[node.number].length; i++) {
        if (tree.immediateDominator(edges[node.number][i]) != node.number) {
          throw node.error(
              "heads a construct whose merge block or continue target is also reached from outside it");
        }
      }
    }
  }

  private Node dominatorOf(Node node) {
    return nodes.get(tree.immediateDominator(node.number));
  }

  private void checkExits() {
    for (Node node : order) {
      Scope scope = inner[node.number];
      Node continued = scope.continued;
      if (continued != null
          && (node.targets.isEmpty()
              || (node.targets.contains(continued.merge) && !node.targets.contains(continued)))) {
        throw continued.error(
            "heads a loop whose continue construct does not always lead to the back edge");
      }
      for (int i = 0; i < node.targets.size(); i++) {
        Node target = node.targets.get(i);
        if (scope.isLeftBy(target)) {
          continue;
        }
        if (outer[target.number] != scope) {
          throw node.error(
              "leaves its construct other than by a merge, break or continue, which a shader cannot do");
        }
        if (node != scope.header
            && dominatorOf(target) == scope.header
            && dominatorOf(target).isSwitch()) {
          Node earlier = fallThroughs.put(arms[node.number], target);
          if (earlier != null && earlier != target) {
            throw node.error("is in a case that falls through to more than one other");
          }
        }
      }
    }
  }

  private void checkFallThroughs() {
    Set<Node> entered = new HashSet<>();
    for (int i = 0; i < order.length && !fallThroughs.isEmpty(); i++) {
      Node target = fallThroughs.get(order[i]);
      if (target != null && !entered.add(target)) {
        throw dominatorOf(target)
            .error("has two cases that lead to the same block, which only its merge block may be");
      }
      if (order[i].isSwitch()) {
        checkCaseOrder(order[i]);
      }
    }
  }

  private void checkCaseOrder(Node header) {
    List<Node> cases = header.targets;
    Node otherwise = cases.get(0);
    for (int i = 1; i < cases.size(); i++) {
      Node target =
          cases.get(i) == otherwise
                  || dominatorOf(cases.get(i)) != header
                  || cases.get(i) == header.merge
              ? null
              : fallThroughs.get(cases.get(i));
      Node next = i + 1 < cases.size() ? cases.get(i + 1) : null;
      if (target != null && target != otherwise && next != target && next != cases.get(i)) {
        throw header.error(
            "has a case that falls through to one that is not listed right after it");
      }
    }
  }
}
