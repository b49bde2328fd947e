package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.cf.op.BrOp;
import dev.opforge.lowering.cf.op.CondBrOp;
import dev.opforge.lowering.scf.op.ForOp;
import dev.opforge.lowering.scf.op.IfOp;
import dev.opforge.lowering.scf.op.IndexSwitchOp;
import dev.opforge.lowering.scf.op.WhileOp;
import dev.opforge.lowering.scf.op.YieldOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.SelectionControl;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.ISubOp;
import dev.opforge.spirv.op.MergeOp;
import dev.opforge.spirv.op.SLessThanOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.spirv.op.ULessThanOp;
import dev.opforge.spirv.op.UndefOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers {@code cf} to branches, and {@code scf} to selections and loops. */
final class ControlFlowLowering {
  private ControlFlowLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .add(BrOp.class, ControlFlowLowering::branch)
        .add(CondBrOp.class, ControlFlowLowering::conditionalBranch)
        .add(IfOp.class, ControlFlowLowering::ifElse)
        .add(IndexSwitchOp.class, ControlFlowLowering::indexSwitch)
        .add(ForOp.class, ControlFlowLowering::forLoop)
        .add(WhileOp.class, ControlFlowLowering::whileLoop);
  }

  private static boolean branch(BrOp op, SpirvRewriter r) {
    BranchOp.create(r, passed(op, 0, r), op.target());
    return r.erase(op);
  }

  private static boolean conditionalBranch(CondBrOp op, SpirvRewriter r) {
    Value condition = r.convert(op.condition());
    BranchConditionalOp.create(
        r,
        condition,
        passed(op, 0, r),
        passed(op, 1, r),
        op.branchWeights(),
        op.trueTarget(),
        op.falseTarget());
    return r.erase(op);
  }

  private static List<Value> passed(Operation branch, int successor, SpirvRewriter r) {
    r.convertArguments(branch.successor(successor));
    return r.convertAll(branch.successorOperands(successor));
  }

  private static boolean ifElse(IfOp op, SpirvRewriter r) {
    Value condition = r.convert(op.condition());
    SelectionOp selection = selectionWithArms(op, r);
    List<Block> blocks = selection.body().blocks();
    // Without an else region, the third block is the merge block.
    BranchConditionalOp.create(r, condition, List.of(), List.of(), blocks.get(1), blocks.get(2));
    return r.replace(op, selection.results());
  }

  private static boolean indexSwitch(IndexSwitchOp op, SpirvRewriter r) {
    Value selector = r.convert(op.selector());
    long[] cases = new long[op.regionCount() - 1];
    int count = 0;
    for (long value : op.cases()) {
      if (Numbers.extend(value, Numbers.width(selector.type()), true) != value) {
        throw new ConversionException(
            "the case " + value + " does not fit the 32 bits of an index");
      }
      cases[count++] = value;
    }
    SelectionOp selection = selectionWithArms(op, r);
    List<Block> blocks = selection.body().blocks();
    ElementsAttr literals =
        count == 0
            ? null
            : ElementsAttr.get(
                r.context(), VectorType.get(r.context(), count, selector.type()), cases);
    SwitchOp.create(
        r,
        selector,
        List.of(),
        List.of(),
        literals,
        Collections.nCopies(count, 0),
        blocks.get(1),
        blocks.subList(2, 2 + count));
    return r.replace(op, selection.results());
  }

  /** Makes a selection with a block for each region of an op, and moves to its empty header. */
  private static SelectionOp selectionWithArms(Operation op, SpirvRewriter r) {
    List<Type> types = resultTypes(op, r);
    SelectionControl control =
        op.attribute("spirv.selection_control") instanceof SelectionControl given
            ? given
            : SelectionControl.None;
    refuseOpposites(
        control.has(SelectionControl.Flatten) && control.has(SelectionControl.DontFlatten),
        control);
    SelectionOp selection = SelectionOp.create(r, types, control);
    Block header = selection.body().addBlock();
    Block merge = selection.body().addBlock();
    for (Type type : types) {
      merge.addArgument(type, op.location());
    }
    MergeOp.create(r.moveToEnd(merge), merge.arguments());
    for (Region region : op.regions()) {
      if (!region.isEmpty()) {
        Block arm = new Block(r.context());
        selection.body().insert(arm, merge);
        r.moveToEnd(arm);
        BranchOp.create(r, r.convertAll(r.inline(region.entry(), List.of())), merge);
      }
    }
    r.moveToEnd(header);
    return selection;
  }

  private static boolean forLoop(ForOp op, SpirvRewriter r) {
    boolean signed = !op.unsignedCmp();
    List<Type> types = resultTypes(op, r);
    Value upper = Integers.extend(r, op.upperBound(), signed);
    Value step = Integers.extend(r, op.step(), false);
    List<Value> inits = new ArrayList<>(List.of(Integers.extend(r, op.lowerBound(), signed)));
    inits.addAll(r.convertAll(op.inits()));
    Loop loop = new Loop(r, controlOf(op), inits, types);
    Value counter = loop.carried(0);
    List<Value> arguments = new ArrayList<>(loop.carried());
    loop.continueIf(
        r.test(signed ? SLessThanOp.KIND : ULessThanOp.KIND, counter, upper),
        arguments.subList(1, arguments.size()));
    arguments.set(0, Integers.resize(r, counter, r.convertType(op.step().type()), signed));
    List<Value> next = new ArrayList<>(r.convertAll(r.inline(op.body().entry(), arguments)));
    next.add(0, advance(r, counter, step, upper, signed));
    return r.replace(op, loop.repeatWith(next));
  }

  /** Where a last step could wrap around and so restart the loop, it stops at the bound. */
  private static Value advance(
      SpirvRewriter r, Value counter, Value step, Value upper, boolean signed) {
    Value next = r.apply(IAddOp.KIND, counter, step);
    Long size = Constants.integer(step);
    Long bound = Constants.integer(upper);
    long greatest = -1L >>> (Long.SIZE + 1 - Numbers.width(counter.type()));
    if (size != null
        && size > 0
        && (size == 1 || (bound != null && (signed || bound >= 0) && bound <= greatest - size))) {
      return next;
    }
    return r.select(
        r.test(ULessThanOp.KIND, step, r.apply(ISubOp.KIND, upper, counter)), next, upper);
  }

  private static boolean whileLoop(WhileOp op, SpirvRewriter r) {
    refuseMemRefs(op.operandTypes());
    if (r.target().isShader() && !isPure(op.before())) {
      return r.replace(op, loopWithFlag(op, r));
    }
    Loop loop = new Loop(r, controlOf(op), r.convertAll(op.inits()), resultTypes(op, r));
    loop.startBlock();
    List<Value> tested = r.convertAll(r.inline(op.before().entry(), loop.carried()));
    List<Value> passed = tested.subList(1, tested.size());
    loop.continueIf(tested.get(0), passed);
    return r.replace(op, loop.repeatWith(r.convertAll(r.inline(op.after().entry(), passed))));
  }

  /**
   * Runs both regions in the body, and carries the results and the condition to the header, which
   * alone leaves the loop. Lavapipe 22 loses a loaded value that leaves a loop any other way.
   */
  private static List<Value> loopWithFlag(WhileOp op, SpirvRewriter r) {
    List<Type> types = resultTypes(op, r);
    List<Value> inits = new ArrayList<>(r.convertAll(op.inits()));
    int count = inits.size();
    inits.add(r.constant(IntegerType.I1, 1));
    for (Type type : types) {
      inits.add(r.make(UndefOp.KIND, type));
    }
    Loop loop = new Loop(r, controlOf(op), inits, types);
    List<Value> carried = loop.carried().subList(0, count);
    loop.continueIf(loop.carried(count), loop.carried().subList(count + 1, inits.size()));
    List<Value> tested = r.convertAll(r.inline(op.before().entry(), carried));
    IfOp rest = IfOp.create(r, Operation.typesOf(carried), tested.get(0));
    YieldOp.create(r.moveToEnd(rest.elseRegion().addBlock()), carried);
    r.moveToEnd(rest.thenRegion().addBlock());
    YieldOp.create(r, r.convertAll(r.inline(op.after().entry(), tested.subList(1, tested.size()))));
    r.moveAfter(rest);
    List<Value> next = new ArrayList<>(rest.results());
    next.addAll(tested);
    return loop.repeatWith(next);
  }

  private static boolean isPure(Region region) {
    for (Operation op : region.entry()) {
      if (!op.kind().has(Trait.Pure)) {
        return false;
      }
    }
    return true;
  }

  private static LoopControl controlOf(Operation op) {
    LoopControl control =
        op.attribute("spirv.loop_control") instanceof LoopControl given ? given : LoopControl.None;
    refuseOpposites(
        control.has(LoopControl.Unroll) && control.has(LoopControl.DontUnroll), control);
    return control;
  }

  private static void refuseOpposites(boolean opposed, EnumAttr control) {
    if (opposed) {
      throw new ConversionException("its control " + control + " contradicts itself");
    }
  }

  private static List<Type> resultTypes(Operation op, SpirvRewriter r) {
    refuseMemRefs(op.resultTypes());
    return r.convertTypes(op.resultTypes());
  }

  private static void refuseMemRefs(List<Type> types) {
    for (Type type : types) {
      if (type instanceof MemRefType) {
        throw new ConversionException(
            "only convert-gpu-to-spirv can lower a choice between memrefs");
      }
    }
  }
}
