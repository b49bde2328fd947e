package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Edge;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.SelectionControl;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes labels, phis, merges and branches. Phis get their operands at the end of the function. */
final class BranchWriter {
  private record PendingPhis(Block block, int position, List<Edge> edges) {}

  /**
   * How a branch that names one block several times gets there; a phi has only one value per block.
   *
   * @param repeats for each successor, whether an earlier one stands for it
   * @param detours for each successor, the label of an added block on the way, or 0
   * @param selections the values that replace a choice between two edges to one block, or null
   */
  private record Routing(boolean[] repeats, int[] detours, int @Nullable [] selections) {}

  private final Assembler out;
  private final Words body;
  private final IdTable labels = new IdTable();
  private final IdTable exitLabels = new IdTable();
  private final List<PendingPhis> pending = new ArrayList<>();
  private final Map<Operation, Routing> routings = new IdentityHashMap<>();
  private final BitSet merges = new BitSet();
  private final boolean checksStructure;
  private int currentLabel;

  /** The current function's blocks, if they must be structured. */
  private @Nullable FlowGraph graph;

  BranchWriter(Assembler out, Words body) {
    this.out = out;
    this.body = body;
    checksStructure = out.checked && out.environment.allows(Capability.Shader);
  }

  int currentLabel() {
    return currentLabel;
  }

  private int labelOf(Block block) {
    if (labels.get(block) == 0) {
      labels.put(block, out.newId());
    }
    return labels.get(block);
  }

  void label(Block block, Words target) {
    currentLabel = labelOf(block);
    out.emit(target, Opcode.OpLabel, currentLabel);
    if (checksStructure && block.isEntry()) {
      graph = new FlowGraph(currentLabel);
    }
    if (block.argumentCount() == 0 || block.isEntry()) {
      return;
    }
    List<Edge> edges = new ArrayList<>();
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.branch().kind().has(Trait.Terminator)
          && (hasDistinctTargets(edge.branch()) || !routing(edge.branch()).repeats[edge.index()])) {
        edges.add(edge);
      }
    }
    Collections.reverse(edges);
    pending.add(new PendingPhis(block, body.size(), edges));
    for (int i = 0; i < block.argumentCount(); i++) {
      int mark =
          out.constants.begin(
              Opcode.OpPhi, block.argument(i).type(), out.values.define(block.argument(i)));
      for (int j = 0; j < 2 * edges.size(); j++) {
        out.word(0);
      }
      out.end(mark, body);
    }
  }

  void finishFunction() {
    for (PendingPhis phis : pending) {
      int length = 3 + 2 * phis.edges.size();
      for (int i = 0; i < phis.edges.size(); i++) {
        fill(phis.edges.get(i), phis.position + 3 + 2 * i, length);
      }
    }
    pending.clear();
    routings.clear();
    if (graph != null) {
      StructureCheck.check(graph);
    }
  }

  private void fill(Edge edge, int position, int stride) {
    Operation branch = edge.branch();
    out.current = branch;
    Routing routing = routings.isEmpty() ? null : routings.get(branch);
    int detour = routing == null ? 0 : routing.detours[edge.index()];
    int[] selections = routing == null ? null : routing.selections;
    List<Value> values = branch.successorOperands(edge.index());
    for (int i = 0; i < values.size(); i++) {
      body.set(
          position + i * stride,
          selections == null ? out.values.idOf(values.get(i)) : selections[i]);
      body.set(
          position + i * stride + 1,
          detour != 0 ? detour : exitLabels.get(Objects.requireNonNull(branch.block())));
    }
  }

  private static boolean hasDistinctTargets(Operation branch) {
    return branch instanceof BranchOp
        || (branch instanceof BranchConditionalOp && branch.successor(0) != branch.successor(1));
  }

  private Routing routing(Operation branch) {
    Routing routing = routings.get(branch);
    if (routing == null) {
      routing = route(branch);
      routings.put(branch, routing);
    }
    return routing;
  }

  private Routing route(Operation branch) {
    int count = branch.successorCount();
    boolean[] repeats = new boolean[count];
    int[] detours = new int[count];
    boolean conditional = branch instanceof BranchConditionalOp;
    // From version 1.6 on, a conditional branch cannot even name one block twice.
    boolean mayRepeat = !conditional || out.requirements.version().value() < Version.V1_6.value();
    Map<Block, Integer> first = new HashMap<>();
    for (int i = 0; i < count; i++) {
      Integer earlier = first.putIfAbsent(branch.successor(i), i);
      if (earlier != null
          && mayRepeat
          && branch.successorOperands(i).equals(branch.successorOperands(earlier))) {
        repeats[i] = true;
      } else if (earlier != null
          && conditional
          && !isHeaderOfSelection(branch)
          && canSelect(branch)) {
        return new Routing(
            new boolean[] {false, true}, detours, new int[branch.successor(0).argumentCount()]);
      } else if (earlier != null) {
        detours[i] = out.newId();
      }
    }
    return new Routing(repeats, detours, null);
  }

  private static boolean isHeaderOfSelection(Operation branch) {
    return branch.previous() instanceof SelectionMergeOp
        || (branch.parentOp() instanceof SelectionOp
            && Objects.requireNonNull(branch.block()).isEntry());
  }

  private boolean canSelect(Operation branch) {
    for (Type type : branch.successor(0).argumentTypes()) {
      if (!ScalarAttr.isScalar(type)
          && (out.requirements.version().value() < Version.V1_4.value()
              || !SpirvConstraints.isComposite(type))) {
        return false;
      }
    }
    return true;
  }

  /** Writes a merge op or a branch; {@code headed} is the region op whose header this ends. */
  void write(Operation op, @Nullable Operation headed) {
    out.annotations.annotate(0, op.extraAttributes());
    if (!op.kind().has(Trait.Terminator)) {
      // It is written together with its branch.
      return;
    }
    exitLabels.put(Objects.requireNonNull(op.block()), currentLabel);
    Routing routing = hasDistinctTargets(op) ? null : routing(op);
    int[] selections = routing == null ? null : routing.selections;
    if (selections != null) {
      select(op, selections);
    }
    boolean plain = op instanceof BranchOp || selections != null;
    writeMerge(headed != null ? headed : op.previous(), plain, headed != null);
    int[] targets = new int[plain ? 1 : op.successorCount()];
    for (int i = 0; i < targets.length; i++) {
      targets[i] =
          routing != null && routing.detours[i] != 0
              ? routing.detours[i]
              : labelOf(op.successor(i));
    }
    writeBranch(op, targets, plain);
    noteBranch(op, currentLabel, targets);
    for (int i = 0; routing != null && i < targets.length; i++) {
      if (routing.detours[i] != 0) {
        out.emit(body, Opcode.OpLabel, routing.detours[i]);
        out.emit(body, Opcode.OpBranch, labelOf(op.successor(i)));
        noteBranch(op, routing.detours[i], labelOf(op.successor(i)));
      }
    }
  }

  private void select(Operation branch, int[] selections) {
    for (int i = 0; i < selections.length; i++) {
      Value ifTrue = branch.successorOperands(0).get(i);
      selections[i] = out.newId();
      int mark =
          out.constants.begin(
              Objects.requireNonNull(Instruction.of(SelectOp.KIND)).opcode(),
              ifTrue.type(),
              selections[i]);
      out.values(List.of(branch.operand(0), ifTrue, branch.successorOperands(1).get(i)));
      out.end(mark, body);
    }
  }

  private void writeMerge(@Nullable Operation source, boolean plainBranch, boolean isRegion) {
    if (source instanceof SelectionMergeOp merge) {
      writeSelectionMerge(merge.mergeBlock(), merge.selectionControl());
    } else if (source instanceof LoopMergeOp merge) {
      writeLoopMerge(
          merge.mergeBlock(),
          merge.continueTarget(),
          merge.loopControl(),
          merge.loopControlParameters());
    } else if (isRegion && source instanceof SelectionOp selection && !plainBranch) {
      writeSelectionMerge(
          Objects.requireNonNull(selection.body().last()), selection.selectionControl());
    } else if (isRegion && source instanceof LoopOp loop) {
      Block merge = Objects.requireNonNull(loop.body().last());
      writeLoopMerge(
          merge,
          Objects.requireNonNull(merge.previous()),
          loop.loopControl(),
          loop.loopControlParameters());
    }
  }

  private void noteBranch(Operation op, int label, int... targets) {
    if (graph != null) {
      graph.addBranch(op, label, targets);
    }
  }

  private void noteMerge(int merge, int continueTarget) {
    if (out.checked && merges.get(merge)) {
      throw out.error("has a merge block that another construct has too");
    }
    merges.set(merge);
    if (graph != null) {
      graph.addMerge(currentLabel, merge, continueTarget);
    }
  }

  private void writeSelectionMerge(Block merge, SelectionControl control) {
    out.emit(body, Opcode.OpSelectionMerge, labelOf(merge), control.value());
    noteMerge(labelOf(merge), 0);
  }

  private void writeLoopMerge(
      Block merge, Block continueTarget, LoopControl control, @Nullable List<Integer> parameters) {
    if (out.checked
        && control.cases().contains(LoopControl.Unroll)
        && control.cases().contains(LoopControl.DontUnroll)) {
      throw out.error("ends the header of a loop that has both Unroll and DontUnroll");
    }
    int mark = out.begin(Opcode.OpLoopMerge);
    out.word(labelOf(merge));
    out.word(labelOf(continueTarget));
    out.enumWord(control);
    out.words(parameters == null ? List.of() : parameters);
    out.end(mark, body);
    noteMerge(labelOf(merge), labelOf(continueTarget));
  }

  /** Ends a loop's header after its phis, so that the rest of it may be several blocks. */
  void splitLoopHeader(LoopOp loop) {
    writeMerge(loop, true, true);
    int rest = out.newId();
    out.emit(body, Opcode.OpBranch, rest);
    noteBranch(loop, currentLabel, rest);
    out.emit(body, Opcode.OpLabel, rest);
    currentLabel = rest;
  }

  private void writeBranch(Operation op, int[] targets, boolean plain) {
    if (plain) {
      out.emit(body, Opcode.OpBranch, targets[0]);
      return;
    }
    if (!(op instanceof BranchConditionalOp) && !(op instanceof SwitchOp)) {
      throw out.error("has no binary form; lower it to SPIR-V first");
    }
    int mark = out.begin(op instanceof SwitchOp ? Opcode.OpSwitch : Opcode.OpBranchConditional);
    out.value(op.operand(0));
    out.word(targets[0]);
    for (int i = 1; i < targets.length; i++) {
      if (op instanceof SwitchOp choice) {
        out.number(op.operand(0).type(), Objects.requireNonNull(choice.literals()).bits(i - 1));
      }
      out.word(targets[i]);
    }
    List<Integer> weights =
        op instanceof BranchConditionalOp conditional ? conditional.branchWeights() : null;
    out.words(weights == null ? List.of() : weights);
    out.end(mark, body);
  }
}
