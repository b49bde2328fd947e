package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.CooperativeMatrixUse;
import dev.opforge.spirv.type.CooperativeMatrixNVType;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The size and scope of a cooperative matrix. Each is {@link Components#UNKNOWN} if a
 * specialization constant decides it.
 */
record Tile(long rows, long columns, long scope) {
  /** Returns the tile of a KHR or NV cooperative matrix. */
  static Tile of(Type matrix) {
    if (matrix instanceof CooperativeMatrixNVType nv) {
      return of(nv.rows(), nv.columns(), nv.scope());
    }
    CooperativeMatrixType khr = (CooperativeMatrixType) matrix;
    return of(khr.rows(), khr.columns(), khr.scope());
  }

  private static Tile of(Attribute rows, Attribute columns, Attribute scope) {
    return new Tile(
        TypeOperands.valueOf(rows), TypeOperands.valueOf(columns), TypeOperands.valueOf(scope));
  }

  /** Tests whether a type is a KHR cooperative matrix that has a use, or may get it later. */
  static boolean mayHaveUse(Type type, CooperativeMatrixUse use) {
    return type instanceof CooperativeMatrixType matrix
        && Components.agree(TypeOperands.valueOf(matrix.use()), use.value());
  }

  boolean agreesWith(Tile other) {
    return Components.agree(rows, other.rows)
        && Components.agree(columns, other.columns)
        && Components.agree(scope, other.scope);
  }

  Tile transposed() {
    return new Tile(columns, rows, scope);
  }

  /** Checks the sizes and scopes of an op that computes a * b + c from its three operands. */
  static @Nullable Diagnostic verifyMulAdd(Operation op) {
    Tile a = of(op.operand(0).type());
    Tile b = of(op.operand(1).type());
    if (!Components.agree(a.scope, b.scope)) {
      return op.error("needs 'a' and 'b' to have the same scope");
    }
    if (!Components.agree(a.columns, b.rows)) {
      return op.error(
          "needs as many columns in 'a' as rows in 'b', but has " + a.columns + " and " + b.rows);
    }
    Tile product = new Tile(a.rows, b.columns, a.scope == Components.UNKNOWN ? b.scope : a.scope);
    String expected = "a matrix with the rows of 'a', the columns of 'b' and their scope";
    if (!product.agreesWith(of(op.operand(2).type()))) {
      return Checks.wrongType(op, "operand 'c'", expected, op.operand(2).type());
    }
    return product.agreesWith(of(op.result().type()))
        ? null
        : Checks.wrongType(op, "result", expected, op.result().type());
  }
}
