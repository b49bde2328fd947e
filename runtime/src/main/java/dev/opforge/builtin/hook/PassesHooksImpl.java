package dev.opforge.builtin.hook;

import dev.opforge.builtin.pass.CanonicalizePass;
import dev.opforge.builtin.pass.CsePass;
import dev.opforge.builtin.pass.ReconcileUnrealizedCastsPass;
import dev.opforge.ir.Operation;
import dev.opforge.rewrite.Casts;
import dev.opforge.rewrite.CommonSubexpressions;
import dev.opforge.rewrite.GreedyDriver;
import dev.opforge.rewrite.PatternSet;

/** The passes that work on any dialect. */
final class PassesHooksImpl implements PassesHooks {
  @Override
  public void canonicalize(Operation root, CanonicalizePass pass) {
    GreedyDriver.apply(root, new PatternSet<>());
  }

  @Override
  public void cse(Operation root, CsePass pass) {
    CommonSubexpressions.eliminate(root);
  }

  @Override
  public void reconcileUnrealizedCasts(Operation root, ReconcileUnrealizedCastsPass pass) {
    Casts.reconcile(root);
  }
}
