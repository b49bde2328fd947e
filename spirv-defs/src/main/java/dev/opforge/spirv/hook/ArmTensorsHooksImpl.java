package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.TensorOperands;
import dev.opforge.spirv.op.ARMTensorQuerySizeOp;
import dev.opforge.spirv.op.ARMTensorReadOp;
import dev.opforge.spirv.op.ARMTensorWriteOp;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.verify.Checks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of reading and writing tensors. */
final class ArmTensorsHooksImpl implements ArmTensorsHooks {
  @Override
  public @Nullable Diagnostic verifyRead(ARMTensorReadOp op, SymbolTables symbols) {
    TensorOperands options =
        Objects.requireNonNullElse(op.tensorOperands(), TensorOperands.NoneARM);
    Type element = ((TensorARMType) op.tensor().type()).elementType();
    // Of the options that take a value, this one comes first.
    if (options.has(TensorOperands.OutOfBoundsValueARM)
        && op.operandArguments().get(0).type() != element) {
      return Checks.unrelatedType(
          op,
          "the out-of-bounds value",
          "the tensor's element type",
          element,
          op.operandArguments().get(0).type());
    }
    return verifyAccess(op, op.result().type(), options, TensorOperands.MakeElementAvailableARM);
  }

  @Override
  public @Nullable Diagnostic verifyWrite(ARMTensorWriteOp op, SymbolTables symbols) {
    TensorOperands options =
        Objects.requireNonNullElse(op.tensorOperands(), TensorOperands.NoneARM);
    return verifyAccess(
        op,
        op.object().type(),
        options,
        TensorOperands.OutOfBoundsValueARM.with(TensorOperands.MakeElementVisibleARM));
  }

  private static @Nullable Diagnostic verifyAccess(
      Operation op, Type data, TensorOperands options, TensorOperands forbidden) {
    TensorARMType tensor = (TensorARMType) op.operand(0).type();
    Attribute rank = tensor.rankOperand();
    if (rank == null) {
      return op.error("needs a tensor of known rank");
    }
    Type coordinates = op.operand(1).type();
    if (!Components.agree(Composites.partCount(coordinates), TypeOperands.valueOf(rank))) {
      return Checks.unrelatedType(
          op,
          "operand 'coordinates'",
          "one entry per dimension of the tensor",
          tensor,
          coordinates);
    }
    if ((data instanceof ArrayType array ? array.elementType() : data) != tensor.elementType()) {
      return Checks.unrelatedType(
          op, "the data", "the tensor's element type", tensor.elementType(), data);
    }
    int misplaced = options.value() & forbidden.value();
    if (misplaced != 0) {
      return op.error("cannot have the option " + TensorOperands.of(misplaced));
    }
    boolean synchronizes =
        options.has(TensorOperands.MakeElementAvailableARM)
            || options.has(TensorOperands.MakeElementVisibleARM);
    return synchronizes && !options.has(TensorOperands.NonPrivateElementARM)
        ? op.error("needs the option NonPrivateElementARM to make elements available or visible")
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyQuerySize(ARMTensorQuerySizeOp op, SymbolTables symbols) {
    Attribute rank = ((TensorARMType) op.tensor().type()).rankOperand();
    if (rank == null) {
      return op.error("needs a tensor of known rank");
    }
    IntegerAttr dimension = ConstantOperands.integer(op.dimension());
    return dimension != null
            && rank instanceof IntegerAttr known
            && Long.compareUnsigned(dimension.value(), known.value()) >= 0
        ? op.error(
            "asks for dimension " + dimension.value() + " of a tensor that has " + known.value())
        : null;
  }
}
