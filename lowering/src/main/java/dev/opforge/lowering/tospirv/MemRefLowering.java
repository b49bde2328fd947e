package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.memref.enums.AtomicKind;
import dev.opforge.lowering.memref.op.AllocationOp;
import dev.opforge.lowering.memref.op.AtomicOp;
import dev.opforge.lowering.memref.op.DeallocOp;
import dev.opforge.lowering.memref.op.DimOp;
import dev.opforge.lowering.memref.op.LoadOp;
import dev.opforge.lowering.memref.op.StoreOp;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AccessChainOp;
import dev.opforge.spirv.op.ArrayLengthOp;
import dev.opforge.spirv.op.AtomicAndOp;
import dev.opforge.spirv.op.AtomicExchangeOp;
import dev.opforge.spirv.op.AtomicIAddOp;
import dev.opforge.spirv.op.AtomicOrOp;
import dev.opforge.spirv.op.AtomicSMaxOp;
import dev.opforge.spirv.op.AtomicSMinOp;
import dev.opforge.spirv.op.AtomicUMaxOp;
import dev.opforge.spirv.op.AtomicUMinOp;
import dev.opforge.spirv.op.AtomicXorOp;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.EXTAtomicFAddOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.IEqualOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.op.PtrAccessChainOp;
import dev.opforge.spirv.op.UDivOp;
import dev.opforge.spirv.type.PointerType;
import java.util.List;
import java.util.Objects;

/** Lowers {@code memref} to variables and access chains. */
final class MemRefLowering {
  private MemRefLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .replace(
            LoadOp.class, (op, r) -> cell(op.memref(), op.indices(), op.result().type(), r).load())
        .add(StoreOp.class, MemRefLowering::store)
        .replace(AtomicOp.class, MemRefLowering::atomic)
        .replace(DimOp.class, MemRefLowering::dimension)
        .replace(AllocationOp.class, MemRefLowering::allocate)
        .add(
            DeallocOp.class,
            (op, r) -> r.convertType(op.memref().type()) instanceof PointerType && r.erase(op));
  }

  private static Cell cell(Value memref, List<Value> indices, Type valueType, SpirvRewriter r) {
    MemRefType type = (MemRefType) memref.type();
    ArrayLayout layout = r.types().layoutOf(type);
    Value index = indices.isEmpty() ? r.constant(IntegerType.I32, 0) : r.convert(indices.get(0));
    for (int i = 1; i < indices.size(); i++) {
      index =
          r.apply(
              IAddOp.KIND,
              r.apply(IMulOp.KIND, index, type.shape().get(i)),
              r.convert(indices.get(i)));
    }
    Value shift = null;
    if (layout.packedWidth() > 0) {
      int perWord = Integer.SIZE / layout.packedWidth();
      Value lane =
          Integers.resize(
              r, r.apply(BitwiseAndOp.KIND, index, perWord - 1), IntegerType.I32, false);
      shift = r.apply(IMulOp.KIND, lane, layout.packedWidth());
      index = r.apply(UDivOp.KIND, index, perWord);
    }
    Value array = r.convert(memref);
    Value pointer;
    if (r.target().isShader()) {
      pointer =
          r.make(
              AccessChainOp.KIND,
              layout.elementPointer(),
              array,
              r.constant(IntegerType.I32, 0),
              index);
    } else {
      pointer =
          r.make(
              array.type() == layout.elementPointer() ? PtrAccessChainOp.KIND : AccessChainOp.KIND,
              layout.elementPointer(),
              array,
              index);
    }
    return new Cell(r, valueType, pointer, shift, null);
  }

  private static boolean store(StoreOp op, SpirvRewriter r) {
    cell(op.memref(), op.indices(), op.value().type(), r).store(r.convert(op.value()));
    return r.erase(op);
  }

  private static Value atomic(AtomicOp op, SpirvRewriter r) {
    Type type = op.value().type();
    Cell cell = cell(op.memref(), op.indices(), type, r);
    if (cell.isPrivate()) {
      Value old = cell.load();
      cell.store(combine(op, old, r));
      return old;
    }
    if (cell.isPlain() && r.target().hasAtomic(op.kindAttr(), type)) {
      return cell.update(instructionFor(op.kindAttr()), r.convert(op.value()));
    }
    return cell.update(old -> combine(op, old, r));
  }

  private static OpKind instructionFor(AtomicKind kind) {
    return switch (kind) {
      case addf -> EXTAtomicFAddOp.KIND;
      case addi -> AtomicIAddOp.KIND;
      case andi -> AtomicAndOp.KIND;
      case ori -> AtomicOrOp.KIND;
      case xori -> AtomicXorOp.KIND;
      case maxs -> AtomicSMaxOp.KIND;
      case maxu -> AtomicUMaxOp.KIND;
      case mins -> AtomicSMinOp.KIND;
      case minu -> AtomicUMinOp.KIND;
      default -> AtomicExchangeOp.KIND;
    };
  }

  /** Computes the new value with the op of {@code arith} that the kind is named after. */
  private static Value combine(AtomicOp op, Value old, SpirvRewriter r) {
    AtomicKind kind = op.kindAttr();
    if (kind == AtomicKind.assign) {
      return r.convert(op.value());
    }
    boolean signed = kind == AtomicKind.maxs || kind == AtomicKind.mins;
    boolean unsigned = kind == AtomicKind.maxu || kind == AtomicKind.minu;
    OpKind arithmetic =
        Objects.requireNonNull(
            r.context().findOp("arith." + kind + (signed || unsigned ? "i" : "")));
    if (Numbers.isFloat(old.type())) {
      return r.apply(arithmetic, old, r.convert(op.value()));
    }
    Value wide = Integers.extend(r, old, Numbers.width(op.value().type()), signed);
    return Integers.resize(
        r, r.apply(arithmetic, wide, Integers.extend(r, op.value(), signed)), old.type(), signed);
  }

  private static Value dimension(DimOp op, SpirvRewriter r) {
    int rank = ((MemRefType) op.memref().type()).rank();
    Value index = r.convert(op.index());
    Long known = Constants.integer(Constants.of(index) == null ? op.index() : index);
    if (known != null) {
      if (known < 0 || known >= rank) {
        throw new ConversionException("its memref has no dimension " + known);
      }
      return size(op.memref(), known.intValue(), r);
    }
    Value size = size(op.memref(), 0, r);
    for (int i = 1; i < rank; i++) {
      size = r.select(r.test(IEqualOp.KIND, index, i), size(op.memref(), i, r), size);
    }
    return size;
  }

  /** A dynamic size follows from the length of the buffer that is bound. */
  private static Value size(Value memref, int dimension, SpirvRewriter r) {
    MemRefType type = (MemRefType) memref.type();
    ArrayLayout layout = r.types().layoutOf(type);
    long size = type.shape().get(dimension);
    if (size != ShapedType.DYNAMIC) {
      return r.constant(r.convertType(IndexType.INDEX), size);
    }
    if (!r.target().isShader()) {
      throw new ConversionException(
          "an OpenCL kernel does not know the size of a buffer; pass it as an argument");
    }
    if (layout.packedWidth() > 0) {
      throw Target.lacking(
          r.types().narrowAccess(layout.packedWidth(), StorageClass.StorageBuffer),
          "the exact size of '" + type + "'");
    }
    Value length = ArrayLengthOp.create(r, IntegerType.I32, r.convert(memref), 0).result();
    Value rows = layout.rowLength() > 1 ? r.apply(UDivOp.KIND, length, layout.rowLength()) : length;
    return Integers.resize(r, rows, r.convertType(IndexType.INDEX), false);
  }

  private static Value allocate(AllocationOp op, SpirvRewriter r) {
    if (!op.sizes().isEmpty()) {
      throw new ConversionException("SPIR-V can allocate only arrays of a static shape");
    }
    PointerType type = (PointerType) r.convertType(op.memref().type());
    if (type.storageClass() == StorageClass.Function) {
      return r.variable(type);
    }
    if (type.storageClass() != StorageClass.Workgroup
        && type.storageClass() != StorageClass.Private) {
      throw new ConversionException(
          "it can allocate in Workgroup, Private or Function storage, but not in "
              + type.storageClass());
    }
    return r.globalsAround(op.op()).addArray(op.op(), type, r);
  }
}
