package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.TensorAddressingOperands;
import dev.opforge.spirv.instruction.InstructionReader;
import dev.opforge.spirv.instruction.InstructionWriter;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.op.NVCooperativeMatrixLengthOp;
import dev.opforge.spirv.op.NVCooperativeMatrixLoadTensorOp;
import dev.opforge.spirv.op.NVCooperativeMatrixMulAddOp;
import dev.opforge.spirv.op.NVCooperativeMatrixStoreTensorOp;
import dev.opforge.spirv.op.NVTensorLayoutSliceOp;
import dev.opforge.spirv.op.TensorAccessOp;
import dev.opforge.spirv.op.TensorLayoutUpdateOp;
import dev.opforge.spirv.op.TensorViewUpdateOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.CooperativeMatrixNVType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.TensorLayoutNVType;
import dev.opforge.spirv.type.TensorViewNVType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of NV cooperative matrices and of tensor addressing. */
final class NvCooperativeMatrixHooksImpl implements NvCooperativeMatrixHooks {
  private static final String DECODE = "decode_func";
  private static final String DECODE_VECTOR = "decode_vector_func";

  @Override
  public @Nullable Diagnostic verifyMulAdd(NVCooperativeMatrixMulAddOp op, SymbolTables symbols) {
    return Tile.verifyMulAdd(op);
  }

  @Override
  public @Nullable Diagnostic verifyLength(NVCooperativeMatrixLengthOp op, SymbolTables symbols) {
    Type type = op.cooperativeMatrixType();
    return type instanceof CooperativeMatrixNVType
        ? null
        : Checks.wrongType(op, "the measured type", "an NV cooperative matrix", type);
  }

  @Override
  public @Nullable Diagnostic verifyLayoutUpdate(TensorLayoutUpdateOp op, SymbolTables symbols) {
    int perDimension = op instanceof NVTensorLayoutSliceOp ? 2 : 1;
    return verifyCount(
        op.op(), op.values(), ((TensorLayoutNVType) op.tensorLayout().type()).dim(), perDimension);
  }

  @Override
  public @Nullable Diagnostic verifyViewUpdate(TensorViewUpdateOp op, SymbolTables symbols) {
    return verifyCount(op.op(), op.values(), ((TensorViewNVType) op.tensorView().type()).dim(), 1);
  }

  private static @Nullable Diagnostic verifyCount(
      Operation op, List<Value> values, Attribute dimensions, int perDimension) {
    long count = TypeOperands.valueOf(dimensions);
    return count == Components.UNKNOWN || values.size() == count * perDimension
        ? null
        : op.error(
            "needs "
                + count * perDimension
                + " values for "
                + count
                + " dimensions, but has "
                + values.size());
  }

  @Override
  public @Nullable Diagnostic verifyDecoders(
      NVCooperativeMatrixLoadTensorOp op, SymbolTables symbols) {
    String scalar = op.decodeFunc();
    String vector = op.decodeVectorFunc();
    if (scalar == null) {
      return vector == null
          ? null
          : op.error("needs '" + DECODE + "' along with '" + DECODE_VECTOR + "'");
    }
    Diagnostic error = verifyDecoder(op, scalar, false, symbols);
    return error != null || vector == null ? error : verifyDecoder(op, vector, true, symbols);
  }

  private static @Nullable Diagnostic verifyDecoder(
      NVCooperativeMatrixLoadTensorOp op, String name, boolean vector, SymbolTables symbols) {
    FunctionType decoder = Callees.typeOf(op, name, symbols);
    List<Type> inputs = decoder.inputs();
    long dimensions = TypeOperands.valueOf(((TensorLayoutNVType) op.tensorLayout().type()).dim());
    if (inputs.size() != 3
        || Pointers.storageClass(inputs.get(0)) != StorageClass.PhysicalStorageBuffer
        || !isCoordinates(inputs.get(1), dimensions)
        || !isCoordinates(inputs.get(2), dimensions)) {
      return Callees.wrongType(
          op,
          name,
          "take a PhysicalStorageBuffer pointer and two arrays of a 32-bit integer per dimension",
          decoder);
    }
    Type element = Components.element(op.result().type());
    Type result = decoder.results().size() == 1 ? decoder.results().get(0) : null;
    return result != null
            && Components.isVector(result) == vector
            && Components.vectorElement(result) == element
        ? null
        : Callees.wrongType(
            op, name, "return " + (vector ? "a vector of '" : "'") + element + "'", decoder);
  }

  private static boolean isCoordinates(Type type, long dimensions) {
    return type instanceof ArrayType array
        && SpirvConstraints.isInteger32(array.elementType())
        && Components.agree(Composites.partCount(array), dimensions);
  }

  // The tensor addressing mask is not stored: it says which of the last arguments are present.
  @Override
  public void encodeTensorAccess(InstructionWriter out, TensorAccessOp op) {
    out.value(op.pointer());
    out.value(op.object());
    out.value(op.tensorLayout());
    out.enumWord(op.memoryAccess());
    Integer alignment = op.alignment();
    if (alignment != null) {
      out.word(alignment);
    }
    out.values(op.memoryOperands());
    Value view = op.tensorView();
    String decode = op instanceof NVCooperativeMatrixLoadTensorOp load ? load.decodeFunc() : null;
    String decodeVector =
        op instanceof NVCooperativeMatrixLoadTensorOp load ? load.decodeVectorFunc() : null;
    out.enumWord(
        TensorAddressingOperands.of(
            (view == null ? 0 : TensorAddressingOperands.TensorView.value())
                | (decode == null ? 0 : TensorAddressingOperands.DecodeFunc.value())
                | (decodeVector == null ? 0 : TensorAddressingOperands.DecodeVectorFunc.value())));
    if (view != null) {
      out.value(view);
    }
    if (decode != null) {
      out.symbol(decode);
    }
    if (decodeVector != null) {
      out.symbol(decodeVector);
    }
  }

  @Override
  public void decodeTensorAccess(InstructionReader in, OperationState state) {
    state.addOperand(in.value()).addOperand(in.value()).addOperand(in.value());
    MemoryAccess access = in.enumWord(MemoryAccess.KIND);
    state.setAttribute("memory_access", access);
    if (access.has(MemoryAccess.Aligned)) {
      state.set("alignment", AttrKinds.I32, in.word());
    }
    state.addOperands(in.values(Parameter.idCount(access)));
    TensorAddressingOperands addressing = in.enumWord(TensorAddressingOperands.KIND);
    state.addOptionalOperand(
        addressing.has(TensorAddressingOperands.TensorView) ? in.value() : null);
    if (state.kind() == NVCooperativeMatrixStoreTensorOp.KIND
        && addressing.without(TensorAddressingOperands.TensorView).value() != 0) {
      throw in.error("a store takes no decode function");
    }
    if (addressing.has(TensorAddressingOperands.DecodeFunc)) {
      state.set(DECODE, AttrKinds.FLAT_SYMBOL_REF, in.symbol());
    }
    if (addressing.has(TensorAddressingOperands.DecodeVectorFunc)) {
      state.set(DECODE_VECTOR, AttrKinds.FLAT_SYMBOL_REF, in.symbol());
    }
  }
}
