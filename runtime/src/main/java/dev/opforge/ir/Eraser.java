package dev.opforge.ir;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Erases ops and blocks, after making sure that nothing outside them is left dangling. */
final class Eraser {
  private final Set<Operation> doomed = Collections.newSetFromMap(new IdentityHashMap<>(4));

  private Eraser() {}

  static void erase(Operation op) {
    op.checkNotErased();
    if (op.regionCount() == 0 && !op.isUsed()) {
      op.remove();
      op.markErased();
      return;
    }
    Eraser eraser = new Eraser();
    eraser.doomed.addAll(op.collect(Operation.class));
    eraser.eraseAll("'" + op.kind().name() + "'");
    op.remove();
  }

  static void erase(Block block) {
    Eraser eraser = new Eraser();
    for (Operation op : block) {
      eraser.doomed.addAll(op.collect(Operation.class));
    }
    eraser.checkUnused(block, "the block");
    eraser.eraseAll("the block");
    block.remove();
  }

  private void eraseAll(String subject) {
    for (Operation op : doomed) {
      checkUnused(op.results(), subject);
      for (Region region : op.regions()) {
        for (Block block : region) {
          checkUnused(block, subject);
        }
      }
    }
    for (Operation op : doomed) {
      op.markErased();
    }
  }

  private void checkUnused(Block block, String subject) {
    checkUnused(block.arguments(), subject);
    for (Edge edge = block.firstEdge; edge != null; edge = edge.next()) {
      checkDoomed(edge.branch(), subject);
    }
  }

  private void checkUnused(List<Value> values, String subject) {
    for (Value value : values) {
      for (Use use = value.firstUse; use != null; use = use.next()) {
        checkDoomed(use.user(), subject);
      }
    }
  }

  private void checkDoomed(Operation user, String subject) {
    if (!doomed.contains(user)) {
      throw new IllegalStateException(
          "cannot erase " + subject + ": '" + user.kind().name() + "' still uses it");
    }
  }
}
