package dev.opforge.spirv.transform;

import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Edge;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.LoopMergeOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.MergeOp;
import dev.opforge.spirv.op.SelectionMergeOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SwitchOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns flat selections and loops into regions. The writer joins a region's first block to the ops
 * before it and its merge block to the ops after it, so the binary keeps the very same blocks.
 */
public final class Structurizer {
  /** Deeper constructs stay flat; the rest of the limit is for the ops around a function. */
  private static final int DEEPEST = Limits.REGION_DEPTH - 50;

  private final Context context;
  private final ConstructTree tree;
  private final Paths paths;

  /** The blocks directly inside each construct, the region's own at index 0. */
  private final List<List<Block>> members = new ArrayList<>();

  private final boolean[] visited;
  private final boolean[] absorbed;

  private Structurizer(FuncOp function) {
    context = function.context();
    tree = new ConstructTree(function.body());
    paths = new Paths(tree);
    visited = new boolean[tree.blocks.size()];
    absorbed = new boolean[tree.blocks.size()];
    members.add(new ArrayList<>());
    for (int i = 0; i < visited.length; i++) {
      members.add(tree.mergeOf(i) == ConstructTree.NONE ? List.of() : new ArrayList<>());
    }
    for (int i = 0; i < visited.length; i++) {
      membersOf(tree.ownerOf(i)).add(tree.blocks.get(i));
    }
  }

  /** Raises the constructs of a function whose blocks all end with a terminator. */
  public static void raise(FuncOp function) {
    if (!function.body().isEmpty() && !function.body().hasOneBlock()) {
      new DeepWork<FuncOp>() {
        @Override
        protected FuncOp attempt() {
          Structurizer structurizer = new Structurizer(function);
          DeepWork.reach(structurizer.tree.depth());
          structurizer.raiseInside(ConstructTree.NONE, 0, new ArrayList<>());
          return function;
        }
      }.run();
    }
  }

  private List<Block> membersOf(int header) {
    return members.get(header + 1);
  }

  /** Raises what lies in a construct, and adds the blocks that remain at its level to a list. */
  private void raiseInside(int owner, int depth, List<Block> remaining) {
    for (Block block : membersOf(owner)) {
      if (!absorbed[tree.numberOf(block)] && !visited[tree.numberOf(block)]) {
        remaining.add(block);
        // Going forward, each step moves only the ops of one merge block.
        for (int tail = tree.numberOf(block); tail != ConstructTree.NONE; ) {
          tail = raiseAtEnd(block, tail, depth, remaining);
        }
      }
    }
  }

  /**
   * Raises the construct that starts at the end of a block, and returns its merge block's number.
   */
  private int raiseAtEnd(Block block, int tail, int depth, List<Block> remaining) {
    visited[tail] = true;
    int header = tree.mergeOf(tail) != ConstructTree.NONE ? tail : loopEnteredFrom(block, tail);
    if (header == ConstructTree.NONE) {
      return ConstructTree.NONE;
    }
    visited[header] = true;
    List<Block> inside = new ArrayList<>();
    if (header != tail) {
      inside.add(tree.blocks.get(header));
    }
    if (depth < DEEPEST) {
      raiseInside(header, depth + 1, inside);
      if (tree.dominatesMerge(header)
          && !visited[tree.mergeOf(header)]
          && raise(block, header, header != tail, inside)) {
        absorbed[tree.mergeOf(header)] = true;
        return tree.mergeOf(header);
      }
    } else {
      addAllInside(header, inside);
    }
    remaining.addAll(inside);
    return ConstructTree.NONE;
  }

  private void addAllInside(int header, List<Block> inside) {
    int next = inside.size();
    inside.addAll(membersOf(header));
    while (next < inside.size()) {
      inside.addAll(membersOf(tree.numberOf(inside.get(next++))));
    }
  }

  private int loopEnteredFrom(Block block, int tail) {
    if (!(block.last() instanceof BranchOp branch)
        || !(ConstructTree.mergeOf(branch.target()) instanceof LoopMergeOp)) {
      return ConstructTree.NONE;
    }
    int header = tree.numberOf(branch.target());
    return visited[header] || absorbed[header] || tree.ownerOf(header) != tree.ownerOf(tail)
        ? ConstructTree.NONE
        : header;
  }

  private boolean raise(Block block, int header, boolean isLoop, List<Block> inside) {
    Operation mergeOp =
        Objects.requireNonNull(ConstructTree.mergeOf(isLoop ? inside.get(0) : block));
    Operation entering = Objects.requireNonNull(block.last());
    Block merge = mergeOp.successor(0);
    boolean fits =
        mergeOp instanceof LoopMergeOp loop
            ? isLoop && arrangeLoop(loop, entering, inside)
            : entering.successorCount() > 0 && !(entering instanceof BranchOp);
    List<Value> escaping =
        fits && isClosed(block, header, inside, merge) ? findEscaping(header, inside) : null;
    if (escaping == null) {
      return false;
    }
    escaping.addAll(0, merge.arguments());
    Operation construct = createConstruct(mergeOp, Operation.typesOf(escaping));
    mergeOp.erase();
    Region body = construct.region(0);
    entering.moveTo(body.addBlock(), null);
    tree.alias(body.entry(), header);
    inside.add(merge);
    for (Block member : inside) {
      member.remove();
      body.append(member);
    }
    replaceOutside(header, escaping, construct);
    block.append(construct);
    block.takeOpsFrom(merge.first());
    MergeOp.create(Builder.atEnd(merge).setLocation(construct.location()), escaping);
    return true;
  }

  /** Puts a loop's continue block last, if that is one block, and alone branches back. */
  private static boolean arrangeLoop(LoopMergeOp loop, Operation entering, List<Block> inside) {
    Block header = inside.get(0);
    Block latch = loop.continueTarget();
    boolean loopsBack = false;
    for (Edge edge = header.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.branch() != entering && (edge.branch() != latch.last() || latch == header)) {
        return false;
      }
      loopsBack |= edge.branch() != entering;
    }
    return loopsBack
        && !(loop.next() instanceof SwitchOp)
        && inside.remove(latch)
        && inside.add(latch);
  }

  /**
   * Tells whether the only way into a construct is from its start, and the only way out its merge
   * block.
   */
  private boolean isClosed(Block start, int header, List<Block> inside, Block merge) {
    boolean closed =
        paths.isRaisable(header)
            && isEnteredOnlyFrom(start, header, merge)
            && staysInside(start, start, header, merge);
    for (int i = 0; closed && i < inside.size(); i++) {
      closed =
          isEnteredOnlyFrom(start, header, inside.get(i))
              && staysInside(inside.get(i), start, header, merge);
    }
    return closed;
  }

  private boolean isEnteredOnlyFrom(Block start, int header, Block block) {
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      Block source = edge.branch().block();
      if (source != start && !tree.contains(header, tree.numberOf(source))) {
        return false;
      }
    }
    return paths.isRaisable(tree.numberOf(block));
  }

  private boolean staysInside(Block block, Block start, int header, Block merge) {
    for (Operation op = block.last(); op != null && op.successorCount() > 0; op = op.previous()) {
      for (int i = 0; i < op.successorCount(); i++) {
        Block target = op.successor(i);
        if (target == start || (target != merge && !tree.contains(header, tree.numberOf(target)))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the values that are used after a construct, or null if one does not reach its end. */
  private @Nullable List<Value> findEscaping(int header, List<Block> inside) {
    List<Value> escaping = new ArrayList<>();
    for (Block block : inside) {
      int earlier = escaping.size();
      for (int i = 0; i < block.argumentCount(); i++) {
        addIfEscaping(header, block.argument(i), escaping);
      }
      for (Operation op = block.first(); op != null; op = op.next()) {
        for (int i = 0; i < op.resultCount(); i++) {
          addIfEscaping(header, op.result(i), escaping);
        }
      }
      if (escaping.size() > earlier
          && !paths.precedes(tree.numberOf(block), tree.mergeOf(header))) {
        return null;
      }
    }
    return escaping;
  }

  private void addIfEscaping(int header, Value value, List<Value> escaping) {
    for (Use use = value.firstUse(); use != null; use = use.next()) {
      if (isOutside(header, use)) {
        escaping.add(value);
        return;
      }
    }
  }

  private boolean isOutside(int header, Use use) {
    Operation user = use.user();
    // A region that was there before has blocks without numbers.
    while (tree.numberOf(user.block()) == ConstructTree.NONE && user.parentOp() != null) {
      user = Objects.requireNonNull(user.parentOp());
    }
    return !tree.contains(header, tree.numberOf(user.block()));
  }

  private void replaceOutside(int header, List<Value> escaping, Operation construct) {
    for (int i = 0; i < escaping.size(); i++) {
      for (Use use : escaping.get(i).uses()) {
        if (isOutside(header, use)) {
          use.set(construct.result(i));
        }
      }
    }
  }

  private Operation createConstruct(Operation mergeOp, List<Type> resultTypes) {
    Builder builder = new Builder(context).setLocation(mergeOp.location());
    return mergeOp instanceof LoopMergeOp loop
        ? LoopOp.create(builder, resultTypes, loop.loopControl(), loop.loopControlParameters())
        : SelectionOp.create(builder, resultTypes, ((SelectionMergeOp) mergeOp).selectionControl());
  }
}
