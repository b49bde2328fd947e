package dev.opforge.lowering.prepare;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.enums.IntegerPredicate;
import dev.opforge.lowering.arith.op.CmpiOp;
import dev.opforge.lowering.arith.op.SelectOp;
import dev.opforge.lowering.cf.op.BrOp;
import dev.opforge.lowering.cf.op.CondBrOp;
import dev.opforge.lowering.func.op.ReturnOp;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.gpu.op.GpuReturnOp;
import dev.opforge.lowering.memref.op.AllocaOp;
import dev.opforge.lowering.memref.op.LoadOp;
import dev.opforge.lowering.memref.op.StoreOp;
import dev.opforge.lowering.prepare.BlockOrder.Step;
import dev.opforge.lowering.scf.op.ConditionOp;
import dev.opforge.lowering.scf.op.ExecuteRegionOp;
import dev.opforge.lowering.scf.op.IfOp;
import dev.opforge.lowering.scf.op.WhileOp;
import dev.opforge.lowering.scf.op.YieldOp;
import dev.opforge.rewrite.Rewriter;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Turns any graph of {@code cf} branches into {@code scf}, without copying code.
 *
 * <p>The blocks follow one another in their {@link BlockOrder}. A variable holds the number of the
 * block that is due, and each block runs if that is its own. So invocations meet again after every
 * block, as barriers need. Values pass between blocks through variables, which drivers remove.
 */
public final class Structurer {
  private static final int EXIT = -1;

  private final Region region;
  private final Block top;
  private final Builder builder;
  private final Map<Block, Integer> numbers = new HashMap<>();
  private final Map<Value, Value> argumentVariables = new HashMap<>();
  private final List<Value> resultVariables = new ArrayList<>();
  private final Value due;

  /** The blocks that may be due at the builder's position. If there is one, it needs no test. */
  private final Set<Integer> pending = new HashSet<>();

  private Structurer(Region region) {
    this.region = region;
    top = region.entry();
    builder = Builder.atEnd(top).setLocation(Objects.requireNonNull(top.last()).location());
    due = newVariable(IntegerType.I32);
  }

  /** Replaces each {@code scf.execute_region} inside an op by its structured contents. */
  public static void dissolveExecuteRegions(Operation root) {
    for (ExecuteRegionOp op : root.collect(ExecuteRegionOp.class)) {
      if (op != root && !op.isErased()) {
        structure(op.body());
        Rewriter rewriter = new Rewriter(op.context());
        rewriter.moveBefore(op);
        rewriter.replace(op, rewriter.inline(op.body().entry(), List.of()));
      }
    }
  }

  /** Leaves the body of a function or of an {@code scf.execute_region} with one block. */
  static void structure(Region region) {
    if (!region.hasOneBlock()) {
      joinChains(region);
    }
    if (!region.hasOneBlock()) {
      new Structurer(region).run();
    }
  }

  private static void joinChains(Region region) {
    for (Block block = region.first(); block != null; block = block.next()) {
      while (block.last() instanceof BrOp branch
          && branch.target() != block
          && Objects.requireNonNull(branch.target().firstEdge()).next() == null) {
        Block next = branch.target();
        for (int i = 0; i < next.argumentCount(); i++) {
          next.argument(i).replaceAllUsesWith(branch.operand(i));
        }
        branch.erase();
        block.takeOpsFrom(next.first());
        next.remove();
      }
    }
  }

  private void run() {
    List<Step> steps = BlockOrder.of(region);
    leave(Objects.requireNonNull(top.last()), true);
    emit(steps.subList(1, steps.size()));
    if (top.terminator() == null) {
      exit();
    }
    // Blocks that are never reached may refer to one another, so all go at once.
    ExecuteRegionOp emptied = ExecuteRegionOp.create(new Builder(top.context()), List.of());
    for (Block block = top.next(); block != null; block = top.next()) {
      block.remove();
      emptied.body().append(block);
    }
    emptied.erase();
  }

  private void emit(List<Step> steps) {
    for (Step step : steps) {
      if (step.isLoop()) {
        emitLoop(step);
      } else {
        emitBlock(step.block());
      }
    }
  }

  /** A loop runs once, and again whenever its first block is due. */
  private void emitLoop(Step loop) {
    WhileOp op =
        WhileOp.create(builder, List.of(), List.of(Numbers.constant(builder, IntegerType.I1, 1)));
    Block test = op.before().addBlock();
    ConditionOp.create(builder.moveToEnd(test), test.addArgument(IntegerType.I1), List.of());
    builder.moveToEnd(op.after().addBlock());
    pending.add(numberOf(loop.block()));
    emit(loop.body());
    YieldOp.create(builder, List.of(isDue(loop.block())));
    pending.remove(numberOf(loop.block()));
    builder.moveAfter(op);
  }

  private void emitBlock(Block block) {
    Operation terminator = Objects.requireNonNull(block.last());
    builder.setLocation(terminator.location());
    pending.remove(numberOf(block));
    IfOp guard = pending.isEmpty() ? null : IfOp.create(builder, List.of(), isDue(block));
    if (guard != null) {
      builder.moveToEnd(guard.thenRegion().addBlock());
    }
    Block home = Objects.requireNonNull(builder.block());
    for (Value argument : block.arguments()) {
      argument.replaceAllUsesWith(
          load(Builder.before(Objects.requireNonNull(block.first())), variableOf(argument)));
    }
    Operation first = Objects.requireNonNull(block.first());
    home.takeOpsFrom(first);
    if (home != top) {
      shareValues(home, first);
    }
    leave(terminator, home == top && pending.isEmpty());
    if (guard != null) {
      YieldOp.create(builder, List.of());
      builder.moveAfter(guard);
    }
  }

  /** Puts the values that later blocks use into variables. Constants just move to the top. */
  private void shareValues(Block home, Operation first) {
    for (Operation op = first, next; op != null; op = next) {
      next = op.next();
      if (op.kind().has(Trait.ConstantLike)) {
        op.moveTo(top, top.first());
        continue;
      }
      for (Value value : op.results()) {
        Value variable = null;
        for (Use use : value.uses()) {
          if (!isInside(use.user(), home)) {
            variable = variable != null ? variable : keep(value, Builder.after(op));
            use.set(load(Builder.before(use.user()), variable));
          }
        }
      }
    }
  }

  private Value keep(Value value, Builder place) {
    Value variable = newVariable(value.type());
    StoreOp.create(place, value, variable, List.of());
    return variable;
  }

  private static boolean isInside(Operation start, Block block) {
    Operation op = start;
    while (op != null && op.block() != block) {
      op = op.parentOp();
    }
    return op != null;
  }

  /** Replaces a terminator by stores. If it is the only way out, an exit stays as it is. */
  private void leave(Operation terminator, boolean isAlone) {
    if (terminator instanceof BrOp branch) {
      pass(branch.targetOperands(), branch.target());
      store(number(goTo(branch.target())), due);
    } else if (terminator instanceof CondBrOp branch) {
      leaveConditionally(branch);
    } else if (!(terminator instanceof ReturnOp
        || terminator instanceof GpuReturnOp
        || terminator instanceof YieldOp)) {
      throw new DiagnosticException(
          terminator.error("cannot be converted: only the branches of cf can be structured"));
    } else if (isAlone) {
      return;
    } else {
      for (int i = 0; i < terminator.operandCount(); i++) {
        store(terminator.operand(i), resultVariable(i));
      }
      store(number(EXIT), due);
      pending.add(EXIT);
    }
    terminator.erase();
  }

  /** A block reads its arguments right after a branch to it, so passing to both does no harm. */
  private void leaveConditionally(CondBrOp branch) {
    List<Value> ifTrue = branch.trueOperands();
    List<Value> ifFalse = new ArrayList<>(branch.falseOperands());
    if (branch.trueTarget() == branch.falseTarget()) {
      for (int i = 0; i < ifFalse.size(); i++) {
        ifFalse.set(
            i,
            SelectOp.create(builder, branch.condition(), ifTrue.get(i), ifFalse.get(i)).result());
      }
    } else {
      pass(ifTrue, branch.trueTarget());
    }
    pass(ifFalse, branch.falseTarget());
    store(
        SelectOp.create(
                builder,
                branch.condition(),
                number(goTo(branch.trueTarget())),
                number(goTo(branch.falseTarget())))
            .result(),
        due);
  }

  private void exit() {
    Operation owner = Objects.requireNonNull(region.parentOp());
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < resultTypes().size(); i++) {
      results.add(load(builder, resultVariable(i)));
    }
    OpKind kind =
        owner instanceof ExecuteRegionOp
            ? YieldOp.KIND
            : owner instanceof GpuFuncOp ? GpuReturnOp.KIND : ReturnOp.KIND;
    builder.create(builder.start(kind).addOperands(results));
  }

  private List<Type> resultTypes() {
    Operation owner = Objects.requireNonNull(region.parentOp());
    return owner instanceof ExecuteRegionOp
        ? owner.resultTypes()
        : FunctionSyntax.typeOf(owner).results();
  }

  private Value resultVariable(int index) {
    if (resultVariables.isEmpty()) {
      resultTypes().forEach(type -> resultVariables.add(newVariable(type)));
    }
    return resultVariables.get(index);
  }

  private void pass(List<Value> values, Block target) {
    for (int i = 0; i < values.size(); i++) {
      store(values.get(i), variableOf(target.argument(i)));
    }
  }

  private int goTo(Block target) {
    pending.add(numberOf(target));
    return numberOf(target);
  }

  private int numberOf(Block block) {
    return numbers.computeIfAbsent(block, key -> numbers.size());
  }

  private Value isDue(Block block) {
    return CmpiOp.create(builder, IntegerPredicate.eq, load(builder, due), number(numberOf(block)))
        .result();
  }

  private Value number(int number) {
    return Numbers.constant(builder, IntegerType.I32, number);
  }

  private Value variableOf(Value argument) {
    return argumentVariables.computeIfAbsent(argument, key -> newVariable(key.type()));
  }

  private Value newVariable(Type type) {
    Builder start = new Builder(top.context()).moveToStart(top).setLocation(builder.location());
    return AllocaOp.create(
            start,
            MemRefType.get(top.context(), List.of(), type, StorageClass.Function),
            List.of(),
            List.of())
        .result();
  }

  private void store(Value value, Value variable) {
    StoreOp.create(builder, value, variable, List.of());
  }

  private static Value load(Builder place, Value variable) {
    return LoadOp.create(place, variable, List.of()).result();
  }
}
