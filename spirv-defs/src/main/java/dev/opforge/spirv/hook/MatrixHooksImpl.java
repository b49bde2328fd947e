package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Context;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.op.MatrixTimesMatrixOp;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The shapes of matrix products. */
final class MatrixHooksImpl implements MatrixHooks {
  @Override
  public boolean isScalableMatrix(Type type) {
    return type instanceof MatrixType || Components.isCooperativeMatrix(type);
  }

  @Override
  public @Nullable Type transposeOf(Context context, Type type) {
    if (!(type instanceof MatrixType matrix)) {
      return null;
    }
    int rows = (int) Components.count(matrix.columnType());
    return MatrixType.get(
        context, rows, VectorType.get(context, matrix.columnCount(), Components.element(matrix)));
  }

  @Override
  public @Nullable Diagnostic verifyMatrixProduct(MatrixTimesMatrixOp op, SymbolTables symbols) {
    MatrixType left = (MatrixType) op.leftmatrix().type();
    MatrixType right = (MatrixType) op.rightmatrix().type();
    Type row = VectorType.get(op.context(), left.columnCount(), Components.element(left));
    if (right.columnType() != row) {
      return Checks.wrongType(
          op,
          "a column of the right matrix",
          "'" + row + "', like a row of the left one",
          right.columnType());
    }
    MatrixType product = MatrixType.get(op.context(), right.columnCount(), left.columnType());
    return op.result().type() == product
        ? null
        : Checks.wrongType(op, "result", "'" + product + "'", op.result().type());
  }
}
