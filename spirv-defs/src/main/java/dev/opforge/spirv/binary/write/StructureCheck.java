package dev.opforge.spirv.binary.write;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.op.SwitchOp;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses the control flow that no shader may have: a choice or a loop without a merge. */
final class StructureCheck {
  private record Branch(Operation op, int label, int[] targets, boolean merged) {}

  private final Assembler out;
  private final boolean isShader;
  private final Map<Integer, Branch> branches = new LinkedHashMap<>();

  /** Labels that a branch may choose without a merge of its own. */
  private final BitSet exits = new BitSet();

  private final BitSet merges = new BitSet();
  private final BitSet loopHeaders = new BitSet();
  private final BitSet visited = new BitSet();
  private final BitSet finished = new BitSet();

  StructureCheck(Assembler out) {
    this.out = out;
    isShader = out.environment.allows(Capability.Shader);
  }

  void addSelection(int merge) {
    if (isShader && merges.get(merge)) {
      throw out.error("has a merge block that another construct has too");
    }
    merges.set(merge);
    exits.set(merge);
  }

  void addLoop(int header, int merge, int continueTarget) {
    addSelection(merge);
    loopHeaders.set(header);
    exits.set(header);
    exits.set(continueTarget);
  }

  void addBranch(Operation op, int label, int[] targets, boolean merged) {
    if (isShader) {
      branches.put(label, new Branch(op, label, targets, merged));
    }
  }

  /** Searches the blocks depth first from the function's first one. */
  void finishFunction() {
    Deque<Branch> path = new ArrayDeque<>();
    Deque<Integer> nextTargets = new ArrayDeque<>();
    Branch next = branches.isEmpty() ? null : branches.values().iterator().next();
    while (next != null || !path.isEmpty()) {
      if (next != null) {
        enter(next);
        path.push(next);
        nextTargets.push(0);
      }
      Branch branch = path.element();
      int index = nextTargets.pop();
      if (index == branch.targets.length) {
        finished.set(path.pop().label);
        next = null;
      } else {
        nextTargets.push(index + 1);
        next = follow(branch, branch.targets[index]);
      }
    }
    branches.clear();
  }

  private void enter(Branch branch) {
    visited.set(branch.label);
    int[] targets = branch.targets;
    boolean chooses = branch.op instanceof SwitchOp || (targets.length == 2 && targets[0] != targets[1] && !exits.get(targets[0]) && !exits.get(targets[1]));
    if (chooses && !branch.merged) {
      throw new DiagnosticException(branch.op.error("needs a merge block in a shader; put it in a 'spirv.mlir.selection'"));
    }
    // A case may fall through to another, and either arm of a choice may be joined later.
    for (int i = 0; targets.length > 1 && i < targets.length; i++) {
      exits.set(targets[i]);
    }
  }

  private @Nullable Branch follow(Branch branch, int target) {
    if (visited.get(target) && !finished.get(target) && !loopHeaders.get(target)) {
      throw new DiagnosticException(branch.op.error("closes a loop that has no merge block, which a shader needs; use 'spirv.mlir.loop'"));
    }
    return visited.get(target) ? null : branches.get(target);
  }
}
