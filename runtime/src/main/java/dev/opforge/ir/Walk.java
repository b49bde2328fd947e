package dev.opforge.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through nested ops, parents first, with neither recursion nor a stack. */
public final class Walk {
  private Walk() {}

  /** Returns the op that follows another in a walk of {@code root}, or null at the end. */
  public static @Nullable Operation next(Operation op, Operation root) {
    Operation inner = firstInside(op);
    return inner != null ? inner : after(op, root);
  }

  /** Like {@link #next}, but skips what the op holds. */
  public static @Nullable Operation after(Operation start, Operation root) {
    for (Operation op = start; op != root && op != null; op = op.parentOp()) {
      if (op.next != null) {
        return op.next;
      }
      Block block = op.block;
      if (block != null && block.region != null && block.region.owner != null) {
        Operation found = firstFrom(block.next);
        if (found == null) {
          found = firstFrom(block.region.owner, block.region.index + 1);
        }
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  /** Returns the ops of a class among an op and all inside it, without looking into those. */
  public static <T> List<T> outermost(Operation root, Class<T> opClass) {
    List<T> found = new ArrayList<>();
    for (Operation op = root; op != null; ) {
      if (opClass.isInstance(op)) {
        found.add(opClass.cast(op));
        op = after(op, root);
      } else {
        op = next(op, root);
      }
    }
    return found;
  }

  static @Nullable Operation firstInside(Operation op) {
    return firstFrom(op, 0);
  }

  private static @Nullable Operation firstFrom(Operation op, int firstRegion) {
    for (int i = firstRegion; i < op.regionCount(); i++) {
      Operation found = firstFrom(op.region(i).first());
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Operation firstFrom(@Nullable Block start) {
    Block block = start;
    while (block != null && block.isEmpty()) {
      block = block.next;
    }
    return block == null ? null : block.first();
  }
}
