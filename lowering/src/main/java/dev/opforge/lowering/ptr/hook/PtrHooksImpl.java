package dev.opforge.lowering.ptr.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.lowering.ptr.attr.GenericSpaceAttr;
import dev.opforge.lowering.ptr.op.PtrAddOp;
import dev.opforge.lowering.ptr.type.PtrType;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/** The rules for memory spaces and alignments, and the folding of zero offsets. */
final class PtrHooksImpl implements PtrHooks {
  @Override
  public @Nullable String verifySpace(PtrType type) {
    return type.memorySpace() instanceof GenericSpaceAttr
        ? null
        : "a pointer's memory space must be #ptr.generic_space";
  }

  @Override
  public @Nullable Diagnostic verifyAlignment(Operation op, SymbolTables symbols) {
    return op.attribute("alignment") instanceof IntegerAttr alignment
            && (alignment.value() < 0 || Long.bitCount(alignment.value()) != 1)
        ? op.error("needs a power of two as its alignment, not " + alignment.value())
        : null;
  }

  @Override
  public boolean foldAdd(PtrAddOp op, Rewriter rewriter) {
    return Constants.is(op.offset(), 0) && rewriter.replace(op, op.base());
  }
}
