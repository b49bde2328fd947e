package dev.opforge.spirv.binary.write;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.op.SwitchOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The blocks of a function as they are written, which are not quite those of the IR. */
final class FlowGraph {
  /** A block. One that leaves the function has no branch. */
  static final class Node {
    final int number;
    List<Node> targets = List.of();
    @Nullable Operation branch;
    @Nullable Node merge;
    @Nullable Node continueTarget;

    private Node(int number) {
      this.number = number;
    }

    /**
     * Returns the numbers of the targets, the merge block and a continue target other than this.
     */
    int[] edges() {
      boolean continues = continueTarget != null && continueTarget != this;
      int[] edges = new int[targets.size() + (merge == null ? 0 : continues ? 2 : 1)];
      for (int i = 0; i < targets.size(); i++) {
        edges[i] = targets.get(i).number;
      }
      if (merge != null) {
        edges[targets.size()] = merge.number;
      }
      if (continueTarget != null && continues) {
        edges[edges.length - 1] = continueTarget.number;
      }
      return edges;
    }

    boolean isSwitch() {
      return branch instanceof SwitchOp && merge != null && continueTarget == null;
    }

    DiagnosticException error(String message) {
      return new DiagnosticException(Objects.requireNonNull(branch).error(message));
    }
  }

  /** The blocks in the order of their first mention. */
  final List<Node> nodes = new ArrayList<>();

  /** The blocks that branch, in the order of the binary. */
  final List<Node> branching = new ArrayList<>();

  /** A function's labels are made while it is written, so none lies below that of its entry. */
  private final int entryLabel;

  private @Nullable Node[] byLabel = new Node[64];

  FlowGraph(int entryLabel) {
    this.entryLabel = entryLabel;
    nodeOf(entryLabel);
  }

  private Node nodeOf(int label) {
    int index = label - entryLabel;
    if (index >= byLabel.length) {
      byLabel = Arrays.copyOf(byLabel, index * 2);
    }
    Node node = byLabel[index];
    if (node == null) {
      node = new Node(nodes.size());
      nodes.add(node);
      byLabel[index] = node;
    }
    return node;
  }

  /** Makes a block a header; a selection has 0 as its continue target. */
  void addMerge(int label, int merge, int continueTarget) {
    Node header = nodeOf(label);
    header.merge = nodeOf(merge);
    header.continueTarget = continueTarget == 0 ? null : nodeOf(continueTarget);
  }

  void addBranch(Operation branch, int label, int... targets) {
    Node node = nodeOf(label);
    node.branch = branch;
    branching.add(node);
    Node[] ways = new Node[targets.length];
    for (int i = 0; i < ways.length; i++) {
      ways[i] = nodeOf(targets[i]);
    }
    node.targets = Arrays.asList(ways);
  }
}
