package dev.opforge.verify;

import java.util.Arrays;

/** The dominators of a graph whose entry is node 0, by Lengauer and Tarjan's method. */
public final class DominatorTree {
  private static final int NONE = -1;

  /** Each node's number in a depth-first search; the other arrays are indexed by those numbers. */
  private final int[] numbers;

  private final int[] nodes;
  private final int[] parents;
  private final int[] dominators;
  private final int[] semidominators;
  private final int[] ancestors;
  private final int[] labels;
  private final int[] stack;
  private final int[] positions;
  private final int[] sizes;
  private int count;

  /** Analyzes the graph that has these successors for each node. */
  public DominatorTree(int[][] successors) {
    int size = successors.length;
    numbers = filled(size);
    ancestors = filled(size);
    nodes = new int[size];
    parents = new int[size];
    dominators = new int[size];
    semidominators = new int[size];
    labels = new int[size];
    stack = new int[size];
    positions = new int[size];
    sizes = new int[size];
    search(successors);
    findDominators(predecessors(successors));
    layOut();
  }

  /** Tells whether a path leads from the entry to a node. */
  public boolean isReachable(int node) {
    return numbers[node] != NONE;
  }

  /** Returns the nearest other node that dominates a reachable one; the entry for the entry. */
  public int immediateDominator(int node) {
    return nodes[dominators[numbers[node]]];
  }

  /** Returns a reachable node's position in the tree, where the nodes it dominates follow it. */
  public int position(int node) {
    return positions[numbers[node]];
  }

  /** Returns how many nodes a reachable node dominates, itself included. */
  public int size(int node) {
    return sizes[numbers[node]];
  }

  /** Tells whether both nodes are reachable and every path to the second passes the first. */
  public boolean dominates(int dominator, int node) {
    return isReachable(dominator)
        && isReachable(node)
        && position(node) >= position(dominator)
        && position(node) < position(dominator) + size(dominator);
  }

  private static int[] filled(int size) {
    int[] array = new int[size];
    Arrays.fill(array, NONE);
    return array;
  }

  private void search(int[][] successors) {
    int[] nextEdge = new int[successors.length];
    numbers[0] = count++;
    for (int current = 0; current != 0 || nextEdge[0] < successors[0].length; ) {
      int[] targets = successors[nodes[current]];
      if (nextEdge[current] == targets.length) {
        current = parents[current];
        continue;
      }
      int target = targets[nextEdge[current]++];
      if (numbers[target] == NONE) {
        nodes[count] = target;
        parents[count] = current;
        semidominators[count] = count;
        labels[count] = count;
        current = numbers[target] = count++;
      }
    }
  }

  private int[][] predecessors(int[][] successors) {
    int[] remaining = new int[count];
    for (int source = 0; source < count; source++) {
      for (int target : successors[nodes[source]]) {
        remaining[numbers[target]]++;
      }
    }
    int[][] predecessors = new int[count][];
    for (int i = 0; i < count; i++) {
      predecessors[i] = new int[remaining[i]];
    }
    for (int source = 0; source < count; source++) {
      for (int target : successors[nodes[source]]) {
        predecessors[numbers[target]][--remaining[numbers[target]]] = source;
      }
    }
    return predecessors;
  }

  private void findDominators(int[][] predecessors) {
    int[] bucket = filled(count);
    int[] nextInBucket = new int[count];
    for (int node = count - 1; node > 0; node--) {
      for (int source : predecessors[node]) {
        semidominators[node] = Math.min(semidominators[node], semidominators[evaluate(source)]);
      }
      nextInBucket[node] = bucket[semidominators[node]];
      bucket[semidominators[node]] = node;
      int parent = parents[node];
      ancestors[node] = parent;
      for (int waiting = bucket[parent]; waiting != NONE; waiting = nextInBucket[waiting]) {
        int best = evaluate(waiting);
        dominators[waiting] = semidominators[best] < semidominators[waiting] ? best : parent;
      }
      bucket[parent] = NONE;
    }
    for (int node = 1; node < count; node++) {
      if (dominators[node] != semidominators[node]) {
        dominators[node] = dominators[dominators[node]];
      }
    }
  }

  /** The node with the least semidominator on the linked path above a node, compressing it. */
  private int evaluate(int start) {
    int top = 0;
    for (int node = start;
        ancestors[node] != NONE && ancestors[ancestors[node]] != NONE;
        node = ancestors[node]) {
      stack[top++] = node;
    }
    while (top > 0) {
      int node = stack[--top];
      int ancestor = ancestors[node];
      if (semidominators[labels[ancestor]] < semidominators[labels[node]]) {
        labels[node] = labels[ancestor];
      }
      ancestors[node] = ancestors[ancestor];
    }
    return labels[start];
  }

  private void layOut() {
    Arrays.fill(sizes, 1);
    for (int node = count - 1; node > 0; node--) {
      sizes[dominators[node]] += sizes[node];
    }
    int[] nextFree = new int[count];
    nextFree[0] = 1;
    for (int node = 1; node < count; node++) {
      positions[node] = nextFree[dominators[node]];
      nextFree[dominators[node]] += sizes[node];
      nextFree[node] = positions[node] + 1;
    }
  }
}
