package dev.opforge.lowering.prepare;

import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.op.SelectOp;
import dev.opforge.lowering.memref.op.AllocationOp;
import dev.opforge.lowering.scf.op.IndexSwitchOp;
import dev.opforge.lowering.scf.op.YieldOp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces the memrefs that a function chooses as it runs, such as two buffers that a loop swaps,
 * by their numbers. Each access then switches over the arrays that it may mean.
 */
final class MemRefChoices {
  private final Map<Type, List<Value>> arraysByType = new LinkedHashMap<>();
  private final List<Value> chosen = new ArrayList<>();

  private MemRefChoices() {}

  /** Resolves the choices of a function whose allocations are all at its start. */
  static void resolve(Operation function) {
    MemRefChoices choices = new MemRefChoices();
    for (Operation op = function; op != null; op = Walk.next(op, function)) {
      for (int i = 0; i < op.resultCount(); i++) {
        choices.note(op.result(i), op instanceof AllocationOp, op);
      }
      for (int i = 0; i < op.regionCount(); i++) {
        for (Block block : op.region(i)) {
          for (Value argument : block.arguments()) {
            choices.note(argument, op == function && block.isEntry(), op);
          }
        }
      }
    }
    choices.arraysByType.values().forEach(MemRefChoices::passNumbers);
    choices.chosen.forEach(choices::switchAtAccesses);
  }

  /** Tells whether a memref is handed on as a value, rather than only accessed. */
  static boolean isPassedOn(Value memref) {
    for (Use use = memref.firstUse(); use != null; use = use.next()) {
      if (passesOn(use.user())) {
        return true;
      }
    }
    return false;
  }

  private static boolean passesOn(Operation op) {
    return op instanceof SelectOp || op.successorCount() > 0 || op.kind().name().startsWith("scf.");
  }

  private void note(Value value, boolean isArray, Operation owner) {
    if (!(value.type() instanceof MemRefType)) {
      return;
    }
    if (isArray) {
      if (isPassedOn(value)) {
        arraysByType.computeIfAbsent(value.type(), type -> new ArrayList<>()).add(value);
      }
    } else if (passesOn(owner) || value instanceof BlockArgument) {
      chosen.add(value);
    } else {
      throw new DiagnosticException(
          owner.error("cannot be converted: a memref must come from an argument or an allocation"));
    }
  }

  private static void passNumbers(List<Value> arrays) {
    for (int i = 0; i < arrays.size(); i++) {
      for (Use use : arrays.get(i).uses()) {
        if (passesOn(use.user())) {
          use.set(Numbers.constant(Builder.before(use.user()), IndexType.INDEX, i));
        }
      }
    }
  }

  private void switchAtAccesses(Value choice) {
    // Only code that never runs can have a choice without any array.
    List<Value> arrays = arraysByType.getOrDefault(choice.type(), List.of());
    choice.setType(IndexType.INDEX);
    for (Use use : choice.uses()) {
      Operation access = use.user();
      if (!passesOn(access) && !arrays.isEmpty()) {
        access.replaceWith(switchOver(arrays, use).results());
      }
    }
  }

  /** The first array takes the default region. */
  private static Operation switchOver(List<Value> arrays, Use use) {
    Operation access = use.user();
    Builder builder = Builder.before(access);
    OperationState state =
        builder
            .start(IndexSwitchOp.KIND)
            .addOperand(use.value())
            .addResultTypes(access.resultTypes());
    List<Long> cases = new ArrayList<>();
    for (int i = 0; i < arrays.size(); i++) {
      Builder arm = Builder.atEnd(state.addRegion().addBlock()).setLocation(access.location());
      Operation copy = arm.insert(access.copy());
      copy.setOperand(use.index(), arrays.get(i));
      YieldOp.create(arm, copy.results());
      cases.add((long) i);
    }
    return builder.create(
        state.set("cases", AttrKinds.DENSE_I64_ARRAY, cases.subList(1, cases.size())));
  }
}
