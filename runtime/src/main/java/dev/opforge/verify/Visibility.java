package dev.opforge.verify;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.IdTable;
import dev.opforge.ir.Limits;
import dev.opforge.ir.OpResult;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.UnregisteredOp;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks, during a walk with parents first, that each operand's definition reaches its use. */
final class Visibility {
  /** One of the regions around the current op. */
  private static final class Level {
    final Region region;

    /** The depth of the outermost region whose values can be seen from here. */
    final int horizon;

    /** The op of this region that is, or holds, the current op. */
    Operation op;

    Level(Region region, int horizon, Operation op) {
      this.region = region;
      this.horizon = horizon;
      this.op = op;
    }
  }

  private final Operation root;
  private final List<Level> levels = new ArrayList<>();

  /** The depth of each region that has been entered, under its first block. */
  private final IdTable depths = new IdTable();

  private final Dominance dominance = new Dominance();
  private @Nullable Block currentBlock;
  private @Nullable Level innermost;

  Visibility(Operation root) {
    this.root = root;
  }

  @Nullable Diagnostic check(Operation op) {
    Block block = Objects.requireNonNull(op.block());
    Level level = innermost;
    if (block != currentBlock || level == null) {
      enter(block, op);
      if (levels.size() > Limits.REGION_DEPTH) {
        currentBlock = null;
        return op.error("is nested deeper than the limit of " + Limits.REGION_DEPTH);
      }
      level = levels.get(levels.size() - 1);
      innermost = level;
    }
    level.op = op;
    for (int i = 0; i < op.operandCount(); i++) {
      Value value = op.operand(i);
      boolean justAbove =
          value instanceof OpResult result
              ? result.block() == block && result.definingOp().isBefore(op)
              : value.block() == block;
      String problem = justAbove ? null : problem(value);
      if (problem != null) {
        return op.error("operand #" + i + " " + problem);
      }
    }
    return null;
  }

  private void enter(Block block, Operation op) {
    currentBlock = block;
    Region region = Objects.requireNonNull(block.region());
    Operation owner = Objects.requireNonNull(region.parentOp());
    int depth = depthOf(block);
    boolean isNew = depth == 0;
    if (isNew) {
      depth = owner == root ? 1 : depthOf(Objects.requireNonNull(owner.block())) + 1;
      depths.put(region.entry(), depth);
    }
    while (levels.size() > (isNew ? depth - 1 : depth)) {
      levels.remove(levels.size() - 1);
    }
    if (isNew) {
      int inherited = depth == 1 ? 0 : levels.get(depth - 2).horizon;
      levels.add(
          new Level(region, owner.kind().has(Trait.IsolatedFromAbove) ? depth : inherited, op));
    }
  }

  private int depthOf(Block block) {
    Region region = block.region();
    return region == null ? 0 : depths.get(region.entry());
  }

  private @Nullable String problem(Value value) {
    Block home = value.block();
    if (home == null) {
      return "is defined in no block";
    }
    int depth = depthOf(home);
    if (depth == 0
        ? root.contains(home.parentOp())
        : depth > levels.size() || levels.get(depth - 1).region != home.region()) {
      return "is defined in a region that does not enclose this use";
    }
    if (depth < levels.get(levels.size() - 1).horizon) {
      return "is defined outside an op that is isolated from above";
    }
    return depth == 0 || dominates(value, home, levels.get(depth - 1).op)
        ? null
        : "is not defined on every path to this use";
  }

  private boolean dominates(Value value, Block home, Operation user) {
    Block block = Objects.requireNonNull(user.block());
    if (home != block) {
      return dominance.dominates(home, block);
    }
    Operation definition = value.definingOp();
    Operation owner = Objects.requireNonNull(home.parentOp());
    return definition == null
        || definition.isBefore(user)
        || owner.kind().has(Trait.GraphRegion)
        || (owner instanceof UnregisteredOp && Objects.requireNonNull(home.region()).hasOneBlock())
        || !dominance.isReachable(block);
  }
}
