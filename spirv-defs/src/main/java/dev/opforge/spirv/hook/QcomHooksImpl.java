package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.op.QCOMBitCastArrayOp;
import dev.opforge.spirv.op.QCOMCompositeConstructCoopMatOp;
import dev.opforge.spirv.op.QCOMCompositeExtractCoopMatOp;
import dev.opforge.spirv.op.QCOMExtractSubArrayOp;
import dev.opforge.spirv.op.QCOMImageGatherOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rules of Qualcomm's gathers, and of conversions between arrays and cooperative matrices. */
final class QcomHooksImpl implements QcomHooks {
  /** The size of each row of a left-hand factor, and of each column of a right-hand one. */
  private static final int FACTOR_LANE_BITS = 256;

  @Override
  public @Nullable Diagnostic verifyGather(QCOMImageGatherOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.sampledImage().type());
    if (image.dim() != Dim.Dim2D && image.dim() != Dim.Rect) {
      return ImageRules.wrongDim(op, image);
    }
    return ImageAccess.verify(op, ImageUse.GATHER, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyBitCastArray(QCOMBitCastArrayOp op, SymbolTables symbols) {
    Type from = op.sourceArray().type();
    Type to = op.result().type();
    return Components.agree(bitCount((ArrayType) from), bitCount((ArrayType) to))
        ? null
        : Checks.unrelatedType(op, "result", "as many bits as the source", from, to);
  }

  private static long bitCount(ArrayType array) {
    return bitCount(Composites.partCount(array), array.elementType());
  }

  private static long bitCount(long components, Type type) {
    return components == Components.UNKNOWN ? components : components * Components.width(type);
  }

  @Override
  public @Nullable Diagnostic verifySubArray(QCOMExtractSubArrayOp op, SymbolTables symbols) {
    ArrayType from = (ArrayType) op.sourceArray().type();
    ArrayType to = (ArrayType) op.result().type();
    return from.elementType() == to.elementType()
        ? null
        : Checks.unrelatedType(op, "result", "the elements of the source", from, to);
  }

  @Override
  public @Nullable Diagnostic verifyConstructMatrix(
      QCOMCompositeConstructCoopMatOp op, SymbolTables symbols) {
    return verifyLane(op, (ArrayType) op.sourceArray().type(), op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifyExtractMatrix(
      QCOMCompositeExtractCoopMatOp op, SymbolTables symbols) {
    return verifyLane(op, (ArrayType) op.result().type(), op.matrix().type());
  }

  /** Checks that an array holds one row of a matrix, or one column of a right-hand factor. */
  private static @Nullable Diagnostic verifyLane(Operation op, ArrayType lane, Type matrix) {
    Tile tile = Tile.of(matrix);
    if (!Components.agree(tile.scope(), Scope.Subgroup.value())) {
      return Checks.wrongType(op, "the matrix", "of the scope Subgroup", matrix);
    }
    boolean packed = SpirvConstraints.isUnsigned32(lane.elementType());
    if (!packed && lane.elementType() != Components.element(matrix)) {
      return Checks.unrelatedType(
          op,
          "the array",
          "unsigned 32-bit integers or the components of the matrix",
          matrix,
          lane);
    }
    long rowBits = bitCount(tile.columns(), matrix);
    long laneBits = bitCount(lane);
    boolean fitsFactor = Components.agree(laneBits, FACTOR_LANE_BITS);
    boolean fits =
        (SpirvConstraints.isMatrixA(matrix)
                && fitsFactor
                && Components.agree(rowBits, FACTOR_LANE_BITS))
            || (SpirvConstraints.isMatrixB(matrix)
                && fitsFactor
                && Components.agree(bitCount(tile.rows(), matrix), FACTOR_LANE_BITS))
            || (SpirvConstraints.isMatrixAccumulator(matrix)
                && Components.agree(laneBits, rowBits));
    return fits
        ? null
        : Checks.unrelatedType(
            op,
            "the array",
            "the size of one row, or for MatrixB one column, which is 256 bits in a factor, of the matrix",
            matrix,
            lane);
  }
}
