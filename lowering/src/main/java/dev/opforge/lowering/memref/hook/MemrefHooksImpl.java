package dev.opforge.lowering.memref.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.memref.op.AllocationOp;
import dev.opforge.lowering.memref.op.AtomicOp;
import dev.opforge.lowering.memref.op.DimOp;
import dev.opforge.lowering.memref.op.LoadOp;
import dev.opforge.lowering.memref.op.StoreOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that tie sizes and indices to a memref's shape. */
final class MemrefHooksImpl implements MemrefHooks {
  @Override
  public @Nullable Type elementOf(Context context, Type type) {
    return type instanceof MemRefType memref ? memref.elementType() : null;
  }

  @Override
  public String nameResult(Operation op, Value value) {
    return op.kind().name().substring("memref.".length());
  }

  @Override
  public @Nullable Diagnostic verifyAllocation(AllocationOp op, SymbolTables symbols) {
    int dynamic = Collections.frequency(shapeOf(op.memref()), ShapedType.DYNAMIC);
    if (op.sizes().size() != dynamic) {
      return op.error(
          "needs "
              + dynamic
              + " sizes, one for each dynamic dimension, but has "
              + op.sizes().size());
    }
    return op.symbols().isEmpty()
        ? null
        : op.error("has symbols, but its memref has no layout to take them");
  }

  @Override
  public @Nullable Diagnostic verifyDim(DimOp op, SymbolTables symbols) {
    return shapeOf(op.memref()).isEmpty() ? op.error("needs a memref that has a dimension") : null;
  }

  @Override
  public boolean foldDim(DimOp op, Rewriter rewriter) {
    Long index = Constants.integer(op.index());
    List<Long> shape = shapeOf(op.memref());
    if (index == null || index < 0 || index >= shape.size()) {
      return false;
    }
    long size = shape.get(index.intValue());
    return size != ShapedType.DYNAMIC
        && rewriter.replace(op, Numbers.constant(rewriter, IndexType.INDEX, size));
  }

  @Override
  public @Nullable Diagnostic verifyLoad(LoadOp op, SymbolTables symbols) {
    return checkIndices(op, 0);
  }

  @Override
  public @Nullable Diagnostic verifyStore(StoreOp op, SymbolTables symbols) {
    return checkIndices(op, 1);
  }

  @Override
  public @Nullable Diagnostic verifyAtomic(AtomicOp op, SymbolTables symbols) {
    Type type = op.value().type();
    boolean fits =
        switch (op.kindAttr()) {
          case assign -> type instanceof FloatType || type instanceof IntegerType;
          case addf, mulf, maximumf, minimumf, maxnumf, minnumf -> type instanceof FloatType;
          default -> type instanceof IntegerType;
        };
    return fits
        ? checkIndices(op, 1)
        : op.error("cannot apply '" + op.kindAttr() + "' to '" + type + "'");
  }

  /** Checks the number of the operands that follow a memref. */
  private static @Nullable Diagnostic checkIndices(Operation op, int memref) {
    int rank = shapeOf(op.operand(memref)).size();
    int count = op.operandCount() - memref - 1;
    return count == rank
        ? null
        : op.error("needs " + rank + " indices, one for each dimension, but has " + count);
  }

  private static List<Long> shapeOf(Value memref) {
    return ((MemRefType) memref.type()).shape();
  }
}
