package dev.opforge.lowering.prepare;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Cloner;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.func.op.CallOp;
import dev.opforge.lowering.func.op.FuncOp;
import dev.opforge.lowering.func.op.ReturnOp;
import dev.opforge.lowering.gpu.op.BlockDimOp;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.scf.op.ExecuteRegionOp;
import dev.opforge.lowering.scf.op.YieldOp;
import dev.opforge.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Inlines the helpers that cannot be functions of their own: those that take or give memrefs, since
 * a shader cannot pass its buffers, and those that ask for their kernel's workgroup size.
 */
final class Inliner {
  /** Helpers that each call the next twice grow without bound. */
  private static final int MOST_OPS = 2_000_000;

  private final Map<String, FuncOp> helpers = new LinkedHashMap<>();
  private final Set<String> needSize = new HashSet<>();
  private final Set<String> inlined = new HashSet<>();
  private final Rewriter rewriter;
  private int copiedOps;

  private Inliner(Context context) {
    rewriter = new Rewriter(context);
  }

  static void run(GpuModuleOp module) {
    Inliner inliner = new Inliner(module.context());
    for (Operation op : module.body().entry()) {
      if (op instanceof FuncOp helper) {
        inliner.helpers.put(helper.symName(), helper);
      }
    }
    if (inliner.helpers.isEmpty()) {
      return;
    }
    inliner.chooseHelpers();
    for (Operation function : module.body().entry()) {
      if (!inliner.inlined.contains(SymbolTables.nameOf(function))) {
        inliner.inlineInto(function);
      }
    }
    for (FuncOp helper : inliner.helpers.values()) {
      if (helper.body().isEmpty() || inliner.inlined.contains(helper.symName())) {
        helper.erase();
      }
    }
  }

  /** Visits callees before their callers, and refuses recursion. */
  private void chooseHelpers() {
    record Visit(FuncOp helper, Iterator<CallOp> calls) {}
    Set<String> started = new HashSet<>();
    Set<String> finished = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    for (FuncOp first : helpers.values()) {
      if (started.add(first.symName())) {
        path.push(new Visit(first, first.collect(CallOp.class).iterator()));
      }
      while (!path.isEmpty()) {
        if (!path.element().calls.hasNext()) {
          FuncOp helper = path.pop().helper;
          decide(helper);
          finished.add(helper.symName());
          continue;
        }
        CallOp call = path.element().calls.next();
        if (started.add(call.callee())) {
          path.push(new Visit(calleeOf(call), calleeOf(call).collect(CallOp.class).iterator()));
        } else if (!finished.contains(call.callee())) {
          throw new DiagnosticException(
              call.error("cannot be converted: it is recursive, which SPIR-V forbids"));
        }
      }
    }
  }

  private void decide(FuncOp helper) {
    for (Operation op = helper; op != null; op = Walk.next(op, helper)) {
      if (op instanceof BlockDimOp
          || (op instanceof CallOp call && needSize.contains(call.callee()))) {
        needSize.add(helper.symName());
      }
    }
    FunctionType type = helper.functionType();
    if (needSize.contains(helper.symName())
        || hasMemRef(type.inputs())
        || hasMemRef(type.results())) {
      inlined.add(helper.symName());
    }
  }

  private static boolean hasMemRef(List<Type> types) {
    for (Type type : types) {
      if (type instanceof MemRefType) {
        return true;
      }
    }
    return false;
  }

  private FuncOp calleeOf(CallOp call) {
    FuncOp callee = helpers.get(call.callee());
    if (callee == null || callee.body().isEmpty()) {
      throw new DiagnosticException(
          call.error("cannot be converted: its callee has no body in this module"));
    }
    return callee;
  }

  private void inlineInto(Operation function) {
    Deque<CallOp> calls = new ArrayDeque<>(function.collect(CallOp.class));
    while (!calls.isEmpty()) {
      CallOp call = calls.remove();
      FuncOp callee = calleeOf(call);
      if (inlined.contains(callee.symName())) {
        rewriter.moveBefore(call).setLocation(call.location());
        ExecuteRegionOp copy = ExecuteRegionOp.create(rewriter, call.resultTypes());
        new Cloner().copy(callee.body(), copy.body());
        calls.addAll(copy.collect(CallOp.class));
        copiedOps += copy.collect(Operation.class).size();
        if (copiedOps > MOST_OPS) {
          throw new DiagnosticException(
              call.error(
                  "cannot be converted: inlining the helpers takes more than "
                      + MOST_OPS
                      + " ops"));
        }
        replaceBy(call, copy);
      }
    }
  }

  private void replaceBy(CallOp call, ExecuteRegionOp copy) {
    Block entry = copy.body().entry();
    if (copy.body().hasOneBlock()) {
      rewriter.replace(call, rewriter.inline(entry, call.inputs()));
      copy.erase();
      return;
    }
    for (int i = entry.argumentCount() - 1; i >= 0; i--) {
      entry.argument(i).replaceAllUsesWith(call.operand(i));
      entry.eraseArgument(i);
    }
    for (Block block : copy.body()) {
      if (block.last() instanceof ReturnOp exit) {
        YieldOp.create(Builder.before(exit), exit.values());
        exit.erase();
      }
    }
    call.replaceWith(copy.results());
  }
}
