package dev.opforge.spirv.build;

import dev.opforge.ir.Block;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.SelectionControl;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.MergeOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.UnreachableOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Builds selections and loops. Each lambda runs once, at once, and builds its part with this same
 * builder. Values leave a construct as its results, or through a variable.
 */
public abstract sealed class StructuredBuilder extends ExpressionBuilder permits FunctionBuilder {
  StructuredBuilder(Context context) {
    super(context);
  }

  /**
   * Inserts an op.
   *
   * @throws IllegalStateException if it would follow a return or another terminator
   */
  @Override
  public final Operation insert(Operation op) {
    if (hasEnded()) {
      throw new IllegalStateException(
          "'" + op.kind().name() + "' can never run, since every path to it has ended");
    }
    return super.insert(op);
  }

  /** Tells whether the code so far ends with a terminator. */
  final boolean hasEnded() {
    return insertionPoint() == null && Objects.requireNonNull(block()).terminator() != null;
  }

  /** Builds {@code if (condition) { body }}. */
  public final void ifThen(Value condition, Runnable body) {
    ifThenElse(condition, body, () -> {});
  }

  /** Builds {@code if (condition) { whenTrue } else { whenFalse }}. */
  public final void ifThenElse(Value condition, Runnable whenTrue, Runnable whenFalse) {
    select(condition, yieldingNothing(whenTrue), yieldingNothing(whenFalse));
  }

  /** Builds {@code condition ? whenTrue : whenFalse}, which computes only the chosen side. */
  public final Value choose(Value condition, Supplier<Value> whenTrue, Supplier<Value> whenFalse) {
    return select(condition, () -> List.of(whenTrue.get()), () -> List.of(whenFalse.get())).get(0);
  }

  private static Supplier<List<Value>> yieldingNothing(Runnable code) {
    return () -> {
      code.run();
      return List.of();
    };
  }

  private List<Value> select(
      Value condition, Supplier<List<Value>> whenTrue, Supplier<List<Value>> whenFalse) {
    Block outer = block();
    Operation position = insertionPoint();
    Region body = new Region(context());
    Block header = body.addBlock();
    Block thenBlock = body.addBlock();
    Block elseBlock = body.addBlock();
    Block merge = body.addBlock();

    BranchConditionalOp branch =
        BranchConditionalOp.create(
            moveToEnd(header), condition, List.of(), List.of(), thenBlock, elseBlock);
    buildArm(thenBlock, whenTrue, merge);
    buildArm(elseBlock, whenFalse, merge);
    if (elseBlock.first() instanceof BranchOp && merge.argumentCount() == 0) {
      branch.setFalseTarget(merge);
      elseBlock.erase();
    }
    MergeOp.create(moveToEnd(merge), merge.arguments());

    SelectionOp selection =
        SelectionOp.create(moveTo(outer, position), merge.argumentTypes(), SelectionControl.None);
    selection.body().takeBlocksFrom(body);
    if (merge.firstEdge() == null) {
      UnreachableOp.create(this);
    }
    return selection.results();
  }

  private void buildArm(Block arm, Supplier<List<Value>> code, Block merge) {
    moveToEnd(arm);
    List<Value> yielded = code.get();
    if (merge.argumentCount() == 0) {
      yielded.forEach(value -> merge.addArgument(value.type()));
    }
    if (!hasEnded()) {
      BranchOp.create(this, yielded, merge);
    }
  }

  /** Builds {@code for (i = from; i < to; i++) { body(i) }}. */
  public final void forRange(Value from, Value to, Consumer<Value> body) {
    count(
        List.of(from),
        to,
        state -> {
          body.accept(state.get(0));
          return List.of();
        });
  }

  /**
   * Builds {@code for (i = from; i < to; i++) { value = step(value, i) }}, and returns the last
   * value.
   */
  public final Value fold(Value from, Value to, Value initial, BinaryOperator<Value> step) {
    return count(
            List.of(from, initial), to, state -> List.of(step.apply(state.get(1), state.get(0))))
        .get(1);
  }

  /** Builds a loop whose first value is a counter; the body gives the others. */
  private List<Value> count(List<Value> initial, Value end, UnaryOperator<List<Value>> body) {
    return whileLoop(
        initial,
        state -> lessThan(state.get(0), end),
        state -> {
          List<Value> next = new ArrayList<>(body.apply(state));
          Value counter = state.get(0);
          next.add(0, hasEnded() ? counter : add(counter, constant(counter.type(), 1)));
          return next;
        });
  }

  /** Builds {@code while (condition) { body }}. */
  public final void whileLoop(Supplier<Value> condition, Runnable body) {
    whileLoop(List.of(), state -> condition.get(), state -> yieldingNothing(body).get());
  }

  /**
   * Builds {@code while (condition(values)) { values = body(values) }}, and returns the last
   * values.
   */
  public final List<Value> whileLoop(
      List<Value> initial,
      Function<List<Value>, Value> condition,
      UnaryOperator<List<Value>> body) {
    Block outer = block();
    Operation position = insertionPoint();
    LoopOp loop = LoopOp.create(this, Operation.typesOf(initial), LoopControl.None);
    Block entry = loop.body().addBlock();
    Block header = loop.body().addBlock();
    // The condition has its own block, since a header cannot hold a selection.
    Block test = loop.body().addBlock();
    Block work = loop.body().addBlock();
    Block latch = loop.body().addBlock();
    Block merge = loop.body().addBlock();
    initial.forEach(value -> header.addArgument(value.type()));
    List<Value> state = header.arguments();

    BranchOp.create(moveToEnd(entry), initial, header);
    BranchOp.create(moveToEnd(header), List.of(), test);
    moveToEnd(test);
    BranchConditionalOp.create(this, condition.apply(state), List.of(), List.of(), work, merge);
    moveToEnd(work);
    List<Value> next = body.apply(state);
    if (hasEnded()) {
      next = state;
    } else {
      BranchOp.create(this, List.of(), latch);
    }
    BranchOp.create(moveToEnd(latch), next, header);
    MergeOp.create(moveToEnd(merge), state);
    moveTo(outer, position);
    return loop.results();
  }
}
