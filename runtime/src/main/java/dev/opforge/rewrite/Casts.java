package dev.opforge.rewrite;

import dev.opforge.builtin.op.UnrealizedConversionCastOp;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Removes the {@code builtin.unrealized_conversion_cast} ops that cancel out or are unused. */
public final class Casts {
  private Casts() {}

  /** Reconciles the casts inside an op. Those that are still needed stay. */
  public static void reconcile(Operation root) {
    reconcile(root.collect(UnrealizedConversionCastOp.class));
  }

  static void reconcile(List<? extends Operation> casts) {
    for (Operation cast : casts) {
      List<Value> original = cast.isErased() || !cast.isUsed() ? null : originalOf(cast);
      for (int i = 0; original != null && i < original.size(); i++) {
        cast.result(i).replaceAllUsesWith(original.get(i));
      }
    }
    Deque<Operation> unsure = new ArrayDeque<>(casts);
    while (!unsure.isEmpty()) {
      Operation cast = unsure.removeLast();
      if (!cast.isErased() && !cast.isUsed()) {
        for (int i = 0; i < cast.operandCount(); i++) {
          if (cast.operand(i).definingOp() instanceof UnrealizedConversionCastOp earlier) {
            unsure.add(earlier);
          }
        }
        cast.erase();
      }
    }
  }

  /** Returns the value that a one-to-one cast turns into a value, or null if there is no cast. */
  static @Nullable Value sourceOf(Value value) {
    return value.definingOp() instanceof UnrealizedConversionCastOp cast
            && cast.operandCount() == 1
            && cast.resultCount() == 1
        ? cast.operand(0)
        : null;
  }

  /** Follows a chain of casts back to values that have the types of its results, if any do. */
  private static @Nullable List<Value> originalOf(Operation last) {
    List<Type> wanted = last.resultTypes();
    // Meeting a list of types again ends the search, even where casts form a cycle.
    Set<List<Type>> seen = new HashSet<>();
    Operation cast = last;
    while (!cast.operandTypes().equals(wanted)) {
      if (!seen.add(cast.operandTypes())
          || cast.operandCount() == 0
          || !(cast.operand(0).definingOp() instanceof UnrealizedConversionCastOp earlier)
          || !earlier.results().equals(cast.operands())) {
        return null;
      }
      cast = earlier;
    }
    return cast.operands();
  }
}
