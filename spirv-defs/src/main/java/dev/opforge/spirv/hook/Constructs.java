package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Block;
import dev.opforge.ir.Edge;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.MergeOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text and the block structure of selections and loops. */
final class Constructs {
  private Constructs() {}

  /** Reads what follows the control: result types, attributes and the region. */
  static void parseRest(OpParser parser, OperationState state) {
    if (parser.accept("->")) {
      state.addResultTypes(parser.parseTypes());
    }
    parser.parseAttributeDictionaryWithKeyword(state);
    parser.parseRegion(state.addRegion());
  }

  static void printRest(OpPrinter printer, Operation op, String... shown) {
    if (op.resultCount() > 0) {
      printer.print(" -> ").printTypes(op.resultTypes());
    }
    printer.printAttributeDictionaryWithKeyword(op, shown).print(' ');
    printer.printRegion(op.region(0));
  }

  /** Checks that a region has a first block, and a last one that alone holds the merge. */
  static @Nullable Diagnostic verifyEnds(Operation op) {
    Block last = op.region(0).last();
    if (last == null) {
      return op.resultCount() == 0 ? null : op.error("has results, so it needs a body");
    }
    if (!(last.first() instanceof MergeOp)) {
      return op.error("must end with a block that holds only a 'spirv.mlir.merge'");
    }
    for (Block block = last.previous(); block != null; block = block.previous()) {
      if (block.last() instanceof MergeOp) {
        return op.error("can have a 'spirv.mlir.merge' only in its last block");
      }
    }
    if (last.isEntry()) {
      return op.error("needs a block before its merge block");
    }
    return op.region(0).entry().argumentCount() == 0
        ? null
        : op.error("cannot have a first block with arguments");
  }

  /** Checks the entry, header and continue blocks of a loop whose ends are right. */
  static @Nullable Diagnostic verifyBackEdge(LoopOp op) {
    Block entry = op.body().entry();
    Block merge = Objects.requireNonNull(op.body().last());
    Block header = Objects.requireNonNull(entry.next());
    if (header == merge) {
      return op.error("needs a header block after its first block");
    }
    if (!(entry.first() instanceof BranchOp branch) || branch.target() != header) {
      return op.error(
          "must start with a block that only branches to the header, which is the second block");
    }
    Block latch = merge.previous();
    boolean loops = false;
    for (Edge edge = header.firstEdge(); edge != null; edge = edge.next()) {
      Block source = edge.branch().block();
      loops |= source == latch && latch != header;
      if (source != entry && source != latch && source != header) {
        return op.error(
            "can branch back to its header only from its continue block, which is the last but one");
      }
    }
    return loops
        ? null
        : op.error("needs a continue block, the last but one, that branches to the header");
  }
}
