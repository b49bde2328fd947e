package dev.opforge.lowering.tospirv;

import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.MergeOp;
import java.util.List;

/**
 * Builds a {@code spirv.mlir.loop} in three steps, each of which leaves the builder where the next
 * ops belong: in the header, in the body, and after the loop.
 *
 * <p>Carried values are arguments of the header, so a loop that never runs gives its initial ones.
 */
final class Loop {
  private final Builder builder;
  private final LoopOp op;
  private final Block header;
  private final Block merge;

  Loop(Builder builder, LoopControl control, List<Value> inits, List<Type> resultTypes) {
    this.builder = builder;
    op = LoopOp.create(builder, resultTypes, control);
    Block entry = op.body().addBlock();
    header = op.body().addBlock();
    merge = op.body().addBlock();
    for (Value init : inits) {
      header.addArgument(init.type(), builder.location());
    }
    BranchOp.create(builder.moveToEnd(entry), inits, header);
    builder.moveToEnd(header);
  }

  Value carried(int index) {
    return header.argument(index);
  }

  List<Value> carried() {
    return header.arguments();
  }

  /** Goes on in a new block. A test that has control flow of its own cannot be in the header. */
  void startBlock() {
    Block next = addBlock();
    BranchOp.create(builder, List.of(), next);
    builder.moveToEnd(next);
  }

  /** Enters the body if a condition holds, and otherwise ends the loop with some results. */
  void continueIf(Value condition, List<Value> results) {
    Block body = addBlock();
    BranchConditionalOp.create(builder, condition, List.of(), List.of(), body, merge);
    MergeOp.create(builder.moveToEnd(merge), results);
    builder.moveToEnd(body);
  }

  /** Ends the body with the values for the next pass, and returns the loop's results. */
  List<Value> repeatWith(List<Value> next) {
    startBlock();
    BranchOp.create(builder, next, header);
    builder.moveAfter(op);
    return op.results();
  }

  private Block addBlock() {
    Block block = new Block(builder.context());
    op.body().insert(block, merge);
    return block;
  }
}
