package dev.opforge.rewrite;

import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;

/** What the traits of ops say about removing them. */
final class Effects {
  private Effects() {}

  /** Tells whether nothing would change if an op were erased. */
  static boolean isDead(Operation root) {
    if (root.isUsed() || root.kind().has(Trait.Terminator)) {
      return false;
    }
    for (Operation op = root; op != null; ) {
      OpKind kind = op.kind();
      if (kind.has(Trait.RecursiveEffects)) {
        op = Walk.next(op, root);
      } else if (kind.has(Trait.Pure) || kind.has(Trait.ReadOnly)) {
        op = Walk.after(op, root);
      } else {
        return false;
      }
    }
    return true;
  }
}
