package dev.opforge.lowering.prepare;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Block;
import dev.opforge.ir.Edge;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Orders the reachable blocks of a region so that each loop is one run of them, and the only edges
 * that lead backward go to the first block of a loop from inside it.
 */
final class BlockOrder {
  /** Each level becomes up to two of the 1,023 nested constructs that SPIR-V allows. */
  private static final int MOST_NESTED_LOOPS = 500;

  /** A block, or a loop that starts with it. The body of a loop lists that block again. */
  record Step(Block block, List<Step> body) {
    boolean isLoop() {
      return !body.isEmpty();
    }
  }

  private BlockOrder() {}

  static List<Step> of(Region region) {
    return order(reversePostorder(region), 0);
  }

  /** Finds the strongly connected components among some blocks, as Kosaraju does. */
  private static List<Step> order(List<Block> blocks, int depth) {
    if (depth > MOST_NESTED_LOOPS) {
      Operation branch = Objects.requireNonNull(blocks.get(0).last());
      throw new DiagnosticException(
          branch.error(
              "cannot be converted: it is inside more than " + MOST_NESTED_LOOPS + " loops"));
    }
    Set<Block> unassigned = new HashSet<>(blocks);
    Map<Block, List<Block>> componentOf = new HashMap<>();
    List<List<Block>> components = new ArrayList<>();
    for (Block block : blocks) {
      if (unassigned.contains(block)) {
        List<Block> component = new ArrayList<>();
        components.add(component);
        for (Block member : takeAllThatReach(block, unassigned)) {
          componentOf.put(member, component);
        }
      }
      Objects.requireNonNull(componentOf.get(block)).add(block);
    }
    List<Step> steps = new ArrayList<>();
    for (List<Block> component : components) {
      Block first = component.get(0);
      List<Step> body = new ArrayList<>();
      if (component.size() > 1 || successorsOf(first).contains(first)) {
        body.add(new Step(first, List.of()));
        body.addAll(
            component.size() > 1
                ? order(component.subList(1, component.size()), depth + 1)
                : List.of());
      }
      steps.add(new Step(first, body));
    }
    return steps;
  }

  private static List<Block> takeAllThatReach(Block block, Set<Block> unassigned) {
    List<Block> found = new ArrayList<>(List.of(block));
    unassigned.remove(block);
    for (int i = 0; i < found.size(); i++) {
      for (Edge edge = found.get(i).firstEdge(); edge != null; edge = edge.next()) {
        Block source = Objects.requireNonNull(edge.branch().block());
        if (unassigned.remove(source)) {
          found.add(source);
        }
      }
    }
    return found;
  }

  private static List<Block> reversePostorder(Region region) {
    record Visit(Block block, Iterator<Block> successors) {}
    List<Block> order = new ArrayList<>();
    Set<Block> seen = new HashSet<>(List.of(region.entry()));
    Deque<Visit> path = new ArrayDeque<>();
    path.push(new Visit(region.entry(), successorsOf(region.entry()).iterator()));
    while (!path.isEmpty()) {
      Iterator<Block> successors = path.element().successors;
      Block next = successors.hasNext() ? successors.next() : null;
      if (next == null) {
        order.add(path.pop().block);
      } else if (seen.add(next)) {
        path.push(new Visit(next, successorsOf(next).iterator()));
      }
    }
    Collections.reverse(order);
    return order;
  }

  private static List<Block> successorsOf(Block block) {
    return Objects.requireNonNull(block.last()).successors();
  }
}
