package dev.opforge.ir;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies ops and regions, and remembers what became of each value and block. */
public final class Cloner {
  private final Map<Value, Value> values = new HashMap<>();
  private final Map<Block, Block> blocks = new HashMap<>();

  /** Creates a cloner that has replaced nothing yet. */
  public Cloner() {}

  /** Makes copies use one value in place of another. */
  public Cloner map(Value original, Value replacement) {
    values.put(original, replacement);
    return this;
  }

  /** Makes copies branch to one block in place of another. */
  public Cloner map(Block original, Block replacement) {
    blocks.put(original, replacement);
    return this;
  }

  /** Returns what copies use in place of a value; by default the value itself. */
  public Value lookup(Value original) {
    return values.getOrDefault(original, original);
  }

  /** Returns what copies use in place of a block; by default the block itself. */
  public Block lookup(Block original) {
    return blocks.getOrDefault(original, original);
  }

  /** Returns a deep copy that is in no block. */
  public Operation copy(Operation root) {
    List<Operation> copies = new ArrayList<>();
    copyTree(root, copies);
    mapOperands(copies);
    return copies.get(0);
  }

  /** Appends copies of a region's blocks to another region. */
  public void copy(Region source, Region target) {
    List<Block> originals = source.blocks();
    copyBlocks(originals, target);
    List<Operation> copies = new ArrayList<>();
    for (Block block : originals) {
      for (Operation op : block) {
        lookup(block).append(copyTree(op, copies));
      }
    }
    mapOperands(copies);
  }

  private Operation copyTree(Operation root, List<Operation> copies) {
    Operation top = copyOne(root, null, copies);
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      copyOne(op, lookup(Objects.requireNonNull(op.block)), copies);
    }
    return top;
  }

  private Operation copyOne(Operation op, @Nullable Block target, List<Operation> copies) {
    Operation copy = Operation.create(OperationState.copyOf(op));
    if (target != null) {
      // While its regions are empty, inserting an op needs no search for a cycle.
      target.append(copy);
    }
    for (int i = 0; i < op.resultCount(); i++) {
      map(op.result(i), copy.result(i));
    }
    for (int i = 0; i < op.regionCount(); i++) {
      copyBlocks(op.region(i).blocks(), copy.region(i));
    }
    copies.add(copy);
    return copy;
  }

  private void copyBlocks(List<Block> originals, Region target) {
    for (Block block : originals) {
      Block copy = target.addBlock();
      map(block, copy);
      for (int i = 0; i < block.argumentCount(); i++) {
        BlockArgument argument = block.argument(i);
        map(argument, copy.addArgument(argument.type(), argument.location()));
      }
    }
  }

  /** This comes last because a use may precede its definition. */
  private void mapOperands(List<Operation> copies) {
    for (Operation copy : copies) {
      for (int i = 0; i < copy.operandCount(); i++) {
        copy.setOperand(i, lookup(copy.operand(i)));
      }
      for (int i = 0; i < copy.successorCount(); i++) {
        copy.setSuccessor(i, lookup(copy.successor(i)));
      }
    }
  }
}
