package dev.opforge.rewrite;

import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Value;
import dev.opforge.verify.DominatorTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces each pure op by an equal one that dominates it, and erases those that are unused. */
public final class CommonSubexpressions {
  /** A block on the way down the dominator tree. */
  private static final class Visit {
    final Block block;
    final Operation scope;
    final List<Visit> dominated = new ArrayList<>();
    @Nullable Operation next;

    Visit(Block block, Operation scope) {
      this.block = block;
      this.scope = scope;
      next = block.first();
    }
  }

  /** One op per key is enough: once it stops dominating the walk, it never does so again. */
  private final Map<List<Object>, Operation> latest = new HashMap<>();

  private final Set<Block> dominating = new HashSet<>();
  private final Deque<Visit> stack = new ArrayDeque<>();

  private CommonSubexpressions() {}

  /** Merges the ops inside an op. */
  public static void eliminate(Operation root) {
    new CommonSubexpressions().run(root);
    List<Operation> ops = root.collect(Operation.class);
    for (int i = ops.size() - 1; i > 0; i--) {
      if (Effects.isDead(ops.get(i))) {
        ops.get(i).erase();
      }
    }
  }

  private void run(Operation root) {
    enterRegions(root, root);
    while (!stack.isEmpty()) {
      Visit visit = stack.element();
      dominating.add(visit.block);
      Operation op = visit.next;
      if (op != null) {
        visit.next = op.next();
        merge(op, visit.scope);
      } else if (!visit.dominated.isEmpty()) {
        stack.push(visit.dominated.remove(visit.dominated.size() - 1));
      } else {
        dominating.remove(stack.pop().block);
      }
    }
  }

  private void merge(Operation op, Operation scope) {
    if (op.regionCount() > 0) {
      enterRegions(op, op.kind().has(Trait.IsolatedFromAbove) ? op : scope);
    } else if (op.kind().has(Trait.Pure) && op.resultCount() > 0) {
      List<Object> key = keyOf(op, scope);
      Operation earlier = latest.get(key);
      if (earlier != null && dominating.contains(earlier.block())) {
        op.replaceWith(earlier.results());
      } else {
        latest.put(key, op);
      }
    }
  }

  private static List<Object> keyOf(Operation op, Operation scope) {
    List<Object> key = new ArrayList<>(List.of(scope, op.kind(), op.extraAttributes()));
    List<Value> operands = op.operands();
    if (op.kind().has(Trait.Commutative)
        && operands.size() == 2
        && operands.get(0).hashCode() > operands.get(1).hashCode()) {
      Collections.reverse(operands);
    }
    key.addAll(operands);
    key.addAll(op.resultTypes());
    for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
      key.add(Optional.ofNullable(op.attribute(slot)));
    }
    return key;
  }

  private void enterRegions(Operation op, Operation scope) {
    for (Region region : op.regions()) {
      if (region.hasOneBlock()) {
        stack.push(new Visit(region.entry(), scope));
      } else if (!region.isEmpty()) {
        stack.push(dominatorTree(region.blocks(), scope));
      }
    }
  }

  private static Visit dominatorTree(List<Block> blocks, Operation scope) {
    Map<Block, Integer> numbers = new HashMap<>();
    List<Visit> visits = new ArrayList<>();
    for (Block block : blocks) {
      numbers.put(block, visits.size());
      visits.add(new Visit(block, scope));
    }
    int[][] successors = new int[blocks.size()][];
    for (int i = 0; i < successors.length; i++) {
      Operation last = blocks.get(i).last();
      List<Block> targets = last == null ? List.of() : last.successors();
      successors[i] = new int[targets.size()];
      for (int j = 0; j < targets.size(); j++) {
        successors[i][j] = Objects.requireNonNull(numbers.get(targets.get(j)));
      }
    }
    DominatorTree tree = new DominatorTree(successors);
    for (int i = 1; i < successors.length; i++) {
      if (tree.isReachable(i)) {
        visits.get(tree.immediateDominator(i)).dominated.add(visits.get(i));
      }
    }
    return visits.get(0);
  }
}
