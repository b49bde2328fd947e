package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.CooperativeMatrixLayout;
import dev.opforge.spirv.enums.CooperativeMatrixOperands;
import dev.opforge.spirv.enums.CooperativeMatrixReduce;
import dev.opforge.spirv.enums.CooperativeMatrixUse;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.EXTCooperativeMatrixConvertUseOp;
import dev.opforge.spirv.op.EXTCooperativeMatrixPerElementOpOp;
import dev.opforge.spirv.op.EXTCooperativeMatrixReduceOp;
import dev.opforge.spirv.op.KHRCooperativeMatrixLengthOp;
import dev.opforge.spirv.op.KHRCooperativeMatrixLoadOp;
import dev.opforge.spirv.op.KHRCooperativeMatrixMulAddOp;
import dev.opforge.spirv.op.KHRCooperativeMatrixStoreOp;
import dev.opforge.spirv.op.NVCooperativeMatrixTransposeOp;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of KHR cooperative matrices. */
final class CooperativeMatrixHooksImpl implements CooperativeMatrixHooks {
  private static final List<CooperativeMatrixOperands> SIGNED =
      List.of(
          CooperativeMatrixOperands.ASigned,
          CooperativeMatrixOperands.BSigned,
          CooperativeMatrixOperands.CSigned,
          CooperativeMatrixOperands.ResultSigned);

  @Override
  public boolean isMatrixA(Type type) {
    return Tile.mayHaveUse(type, CooperativeMatrixUse.MatrixA);
  }

  @Override
  public boolean isMatrixB(Type type) {
    return Tile.mayHaveUse(type, CooperativeMatrixUse.MatrixB);
  }

  @Override
  public boolean isAccumulator(Type type) {
    return Tile.mayHaveUse(type, CooperativeMatrixUse.MatrixAcc);
  }

  @Override
  public boolean hasSameMatrixShape(Type variable, Type actual) {
    return variable instanceof CooperativeMatrixType
        && actual instanceof CooperativeMatrixType
        && Tile.of(variable).agreesWith(Tile.of(actual));
  }

  @Override
  public @Nullable Diagnostic verifyLoad(KHRCooperativeMatrixLoadOp op, SymbolTables symbols) {
    return verifyLayout(op, op.matrixLayout(), op.matrixLayoutValue(), op.stride());
  }

  @Override
  public @Nullable Diagnostic verifyStore(KHRCooperativeMatrixStoreOp op, SymbolTables symbols) {
    return verifyLayout(op, op.matrixLayout(), op.matrixLayoutValue(), op.stride());
  }

  private static @Nullable Diagnostic verifyLayout(
      Operation op,
      @Nullable CooperativeMatrixLayout layout,
      @Nullable Value layoutValue,
      Value stride) {
    if (layoutValue != null && !ConstantOperands.isConstant(layoutValue)) {
      return op.error("needs a constant layout");
    }
    boolean interleaved =
        layout == CooperativeMatrixLayout.RowBlockedInterleavedARM
            || layout == CooperativeMatrixLayout.ColumnBlockedInterleavedARM;
    return interleaved && !ConstantOperands.isConstant(stride)
        ? op.error("needs a constant stride for the layout " + layout)
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyMulAdd(KHRCooperativeMatrixMulAddOp op, SymbolTables symbols) {
    CooperativeMatrixOperands flags =
        Objects.requireNonNullElse(op.matrixOperands(), CooperativeMatrixOperands.None);
    for (int i = 0; i < SIGNED.size(); i++) {
      Type matrix = (i < op.operandCount() ? op.operand(i) : op.result()).type();
      if (flags.has(SIGNED.get(i)) && !hasIntegers(matrix)) {
        return op.error(
            "has the flag " + SIGNED.get(i) + ", but '" + matrix + "' holds no integers");
      }
    }
    return flags.has(CooperativeMatrixOperands.AccSat) && !hasIntegers(op.result().type())
        ? op.error("has the flag AccSat, but only integers saturate")
        : Tile.verifyMulAdd(op);
  }

  private static boolean hasIntegers(Type matrix) {
    return Components.element(matrix) instanceof IntegerType;
  }

  @Override
  public @Nullable Diagnostic verifyLength(KHRCooperativeMatrixLengthOp op, SymbolTables symbols) {
    Type type = op.cooperativeMatrixType();
    return type instanceof CooperativeMatrixType
        ? null
        : Checks.wrongType(op, "the measured type", "a cooperative matrix", type);
  }

  @Override
  public @Nullable Diagnostic verifyConvertUse(
      EXTCooperativeMatrixConvertUseOp op, SymbolTables symbols) {
    Type from = op.matrix().type();
    Type to = op.result().type();
    if (!(isAccumulator(from) && isFactor(to)) && !(isFactor(from) && isAccumulator(to))) {
      return op.error("converts only from MatrixAcc to MatrixA or MatrixB, or back");
    }
    boolean transposes = op.attribute("cooperative_matrix_transpose_ext") != null;
    return verifyRearranged(
        op,
        transposes ? Tile.of(from).transposed() : Tile.of(from),
        transposes ? "transposed size" : "size");
  }

  private boolean isFactor(Type matrix) {
    return isMatrixA(matrix) || isMatrixB(matrix);
  }

  @Override
  public @Nullable Diagnostic verifyTranspose(
      NVCooperativeMatrixTransposeOp op, SymbolTables symbols) {
    return verifyRearranged(op, Tile.of(op.matrix().type()).transposed(), "transposed size");
  }

  @Override
  public @Nullable Diagnostic verifyReduce(EXTCooperativeMatrixReduceOp op, SymbolTables symbols) {
    Type element = Components.element(op.matrix().type());
    FunctionType combine = Callees.typeOf(op, op.combineFunc(), symbols);
    if (!combine.inputs().equals(List.of(element, element))
        || !combine.results().equals(List.of(element))) {
      return Callees.wrongType(op, op.combineFunc(), "map two '" + element + "' to one", combine);
    }
    Tile from = Tile.of(op.matrix().type());
    CooperativeMatrixReduce mode = op.reduce();
    if (mode.equals(CooperativeMatrixReduce.Reduce2x2)) {
      return verifyRearranged(
          op, new Tile(half(from.rows()), half(from.columns()), from.scope()), "halved size");
    }
    if (mode.value() == 0 || mode.has(CooperativeMatrixReduce.Reduce2x2)) {
      return op.error("reduces by Row, Column, Row|Column or Reduce2x2");
    }
    long rows = mode.has(CooperativeMatrixReduce.Column) ? Components.UNKNOWN : from.rows();
    long columns = mode.has(CooperativeMatrixReduce.Row) ? Components.UNKNOWN : from.columns();
    return verifyRearranged(op, new Tile(rows, columns, from.scope()), "unreduced size");
  }

  private static long half(long size) {
    return size == Components.UNKNOWN ? size : size / 2;
  }

  /** Checks that the result has the first operand's components in a given tile. */
  private static @Nullable Diagnostic verifyRearranged(Operation op, Tile expected, String size) {
    Type from = op.operand(0).type();
    Type to = op.result().type();
    return Components.element(from) == Components.element(to) && expected.agreesWith(Tile.of(to))
        ? null
        : Checks.unrelatedType(
            op, "result", "the component type, scope and " + size + " of 'matrix'", from, to);
  }

  @Override
  public @Nullable Diagnostic verifyPerElement(
      EXTCooperativeMatrixPerElementOpOp op, SymbolTables symbols) {
    Type matrix = op.matrix().type();
    List<Type> passed = new ArrayList<>();
    for (Value operand : op.operands()) {
      Type type = operand.type();
      if (type instanceof CooperativeMatrixType && type != matrix) {
        return Checks.unrelatedType(op, "a matrix argument", "the type of 'matrix'", matrix, type);
      }
      passed.add(type == matrix ? Components.element(type) : type);
    }
    FunctionType callee = Callees.typeOf(op, op.callee(), symbols);
    List<Type> inputs = callee.inputs();
    boolean fits =
        inputs.size() == passed.size() + 2
            && SpirvConstraints.isInteger32(inputs.get(0))
            && SpirvConstraints.isInteger32(inputs.get(1))
            && inputs.subList(2, inputs.size()).equals(passed)
            && callee.results().equals(passed.subList(0, 1));
    return fits
        ? null
        : Callees.wrongType(
            op,
            op.callee(),
            "map a row, a column and " + passed + " to '" + passed.get(0) + "'",
            callee);
  }
}
