package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Edge;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.SelectionControl;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads labels, merges, phis and branches. A branch passes its target's phis, so it is made last.
 */
final class BranchReader {
  private record Deferred(Block block, int offset, int argument) {}

  private final Cursor in;
  private final OperationState state;
  private final List<Deferred> phis = new ArrayList<>();
  private final List<Deferred> branches = new ArrayList<>();

  /** For each block with phis, the values that each predecessor passes. */
  private final Map<Block, Map<Block, @Nullable Value[]>> incoming = new HashMap<>();

  /** Takes the state that the function's reader uses for one op after another. */
  BranchReader(Cursor in, OperationState state) {
    this.in = in;
    this.state = state;
  }

  private Block target() {
    Block block = in.locals.block(in.word());
    if (block.isEntry()) {
      throw in.error("a function's first block cannot be the target of a branch");
    }
    return block;
  }

  void readMerge(Block block) {
    Builder builder = in.builder(block);
    if (in.opcode == Opcode.OpSelectionMerge) {
      Block merge = target();
      SelectionMergeOp.create(builder, in.enumWord(SelectionControl.KIND), merge);
      return;
    }
    Block merge = target();
    Block continueTarget = target();
    LoopControl control = in.enumWord(LoopControl.KIND);
    LoopMergeOp.create(builder, control, in.hasMore() ? in.words() : null, merge, continueTarget);
  }

  void deferPhi(BlockArgument argument) {
    // Checked now, since the first phi's predecessors size a table for all phis.
    if (argument.index() > 0
        && in.lengthAt(in.start) != in.lengthAt(phis.get(phis.size() - 1).offset)) {
      throw wrongPredecessors();
    }
    phis.add(new Deferred(argument.block(), in.start, argument.index()));
    in.skipRest();
  }

  void deferBranch(Block block) {
    branches.add(new Deferred(block, in.start, 0));
    in.skipRest();
  }

  void finish() {
    int end = in.start;
    for (Deferred phi : phis) {
      readPhi(phi);
    }
    for (Deferred branch : branches) {
      in.moveTo(branch.offset);
      readBranch(branch.block);
      in.expectEnd();
    }
    for (Deferred phi : phis) {
      if (phi.argument == 0) {
        checkPredecessors(phi);
      }
    }
    in.moveTo(end);
  }

  private void readPhi(Deferred phi) {
    in.resume(phi.offset, phi.offset + 3);
    incoming.putIfAbsent(phi.block, new HashMap<>());
    Map<Block, @Nullable Value[]> byPredecessor = Objects.requireNonNull(incoming.get(phi.block));
    Type type = phi.block.argument(phi.argument).type();
    int count = 0;
    for (; in.hasMore(); count++) {
      Value value = in.value();
      Block predecessor = in.locals.block(in.word());
      if (phi.argument == 0) {
        byPredecessor.putIfAbsent(predecessor, new Value[phi.block.argumentCount()]);
      }
      @Nullable Value[] values = byPredecessor.get(predecessor);
      if (values == null || values[phi.argument] != null) {
        throw wrongPredecessors();
      }
      if (value.type() != type) {
        throw in.error(
            "a phi of the type '" + type + "' cannot take a value of '" + value.type() + "'");
      }
      values[phi.argument] = value;
    }
    if (count != byPredecessor.size()) {
      throw wrongPredecessors();
    }
  }

  private DiagnosticException wrongPredecessors() {
    return in.error("the phis of a block must list each of its predecessors once");
  }

  private void checkPredecessors(Deferred phi) {
    Set<Block> predecessors = new HashSet<>();
    for (Edge edge = phi.block.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.branch().kind().has(Trait.Terminator)) {
        predecessors.add(Objects.requireNonNull(edge.branch().block()));
      }
    }
    if (predecessors.size() != Objects.requireNonNull(incoming.get(phi.block)).size()) {
      in.moveTo(phi.offset);
      throw wrongPredecessors();
    }
  }

  private List<Value> passed(Block from, Block to) {
    if (to.argumentCount() == 0) {
      return List.of();
    }
    @Nullable Value[] values = Objects.requireNonNull(incoming.get(to)).get(from);
    if (values == null) {
      throw in.error("the phis of a target do not list this block");
    }
    return List.of(values);
  }

  private void readBranch(Block block) {
    if (in.opcode == Opcode.OpSwitch) {
      readCases(in.builder(block), block, in.value(), target());
      return;
    }
    if (in.opcode == Opcode.OpBranch) {
      readWay(in.restart(state, BranchOp.KIND), block);
    } else {
      in.restart(state, BranchConditionalOp.KIND).addOperand(in.value());
      readWay(state, block);
      readWay(state, block);
      state.set("branch_weights", AttrKinds.I32_ARRAY, in.hasMore() ? in.words() : null);
    }
    block.append(Operation.create(state));
  }

  private void readWay(OperationState branch, Block from) {
    Block target = target();
    branch.addSuccessor(target).addOperands(passed(from, target));
  }

  private void readCases(Builder builder, Block block, Value selector, Block otherwise) {
    if (!(selector.type() instanceof IntegerType type) || type == IntegerType.I1) {
      throw in.error("the selector must be an integer, but is '" + selector.type() + "'");
    }
    List<Long> literals = new ArrayList<>();
    List<Block> targets = new ArrayList<>();
    List<Value> operands = new ArrayList<>();
    List<Integer> segments = new ArrayList<>();
    Set<Block> reached = new HashSet<>();
    while (in.hasMore()) {
      literals.add(in.number(type));
      Block target = target();
      targets.add(target);
      operands.addAll(passed(block, target));
      segments.add(target.argumentCount());
      if (!reached.add(target) && target.argumentCount() > 0) {
        in.expand(target.argumentCount(), "the values that cases pass to phis");
      }
    }
    long[] bits = new long[literals.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = literals.get(i);
    }
    ElementsAttr cases =
        bits.length == 0
            ? null
            : ElementsAttr.get(in.context, VectorType.get(in.context, bits.length, type), bits);
    SwitchOp.create(
        builder, selector, passed(block, otherwise), operands, cases, segments, otherwise, targets);
  }
}
