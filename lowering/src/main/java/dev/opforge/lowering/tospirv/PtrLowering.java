package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.ptr.enums.AtomicOrdering;
import dev.opforge.lowering.ptr.enums.OffsetFlags;
import dev.opforge.lowering.ptr.op.LoadOp;
import dev.opforge.lowering.ptr.op.PtrAddOp;
import dev.opforge.lowering.ptr.op.StoreOp;
import dev.opforge.lowering.ptr.op.TypeOffsetOp;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.ConvertUToPtrOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.type.PointerType;
import java.util.Objects;

/** Lowers pointers to 64-bit addresses, which get a pointee only where memory is accessed. */
final class PtrLowering {
  private static final int WORD = Integer.BYTES;

  private PtrLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .replace(PtrAddOp.class, PtrLowering::add)
        .replace(TypeOffsetOp.class, PtrLowering::typeOffset)
        .replace(LoadOp.class, (op, r) -> cell(op, op.ptr(), op.value().type(), r).load())
        .add(StoreOp.class, PtrLowering::store);
  }

  private static Value add(PtrAddOp op, SpirvRewriter r) {
    Value base = r.convert(op.base());
    return r.apply(
        IAddOp.KIND,
        base,
        Integers.cast(r, op.offset(), base.type(), op.flags() != OffsetFlags.nuw));
  }

  private static Value typeOffset(TypeOffsetOp op, SpirvRewriter r) {
    r.types().addressType();
    Type type = r.convertType(op.result().type());
    return ConstantOp.create(
            r, type, IntegerAttr.get(r.context(), type, r.types().sizeOf(op.elementType())))
        .result();
  }

  private static boolean store(StoreOp op, SpirvRewriter r) {
    cell(op, op.ptr(), op.value().type(), r).store(r.convert(op.value()));
    return r.erase(op);
  }

  private static Cell cell(Operation op, Value pointer, Type type, SpirvRewriter r) {
    Value address = r.convert(pointer);
    refuseOptions(op);
    Type stored = r.types().storedType(type, StorageClass.PhysicalStorageBuffer);
    int alignment = alignmentOf(op, type, r);
    if (stored != null) {
      return new Cell(r, type, typed(address, stored, r), null, alignment);
    }
    Value offset =
        Integers.resize(r, r.apply(BitwiseAndOp.KIND, address, WORD - 1), IntegerType.I32, false);
    Value word = typed(r.apply(BitwiseAndOp.KIND, address, -WORD), IntegerType.I32, r);
    return new Cell(r, type, word, r.apply(IMulOp.KIND, offset, Byte.SIZE), WORD);
  }

  private static Value typed(Value address, Type pointee, SpirvRewriter r) {
    return r.make(
        ConvertUToPtrOp.KIND,
        PointerType.get(r.context(), pointee, StorageClass.PhysicalStorageBuffer),
        address);
  }

  private static void refuseOptions(Operation op) {
    refuseIf(op.attribute("volatile_") != null, "volatile");
    refuseIf(op.attribute("nontemporal") != null, "nontemporal");
    refuseIf(op.attribute("invariant") != null, "invariant");
    refuseIf(op.attribute("invariantGroup") != null, "invariant_group");
    Attribute ordering = Objects.requireNonNull(op.attribute("ordering"));
    refuseIf(AtomicOrdering.KIND.unwrap(ordering) != AtomicOrdering.not_atomic, "atomic");
  }

  private static void refuseIf(boolean refused, String option) {
    if (refused) {
      throw new ConversionException(option + " accesses through a pointer are not supported");
    }
  }

  private static int alignmentOf(Operation op, Type type, SpirvRewriter r) {
    if (!(op.attribute("alignment") instanceof IntegerAttr given)) {
      return r.types().sizeOf(type);
    }
    int least = r.types().sizeOf(Numbers.element(type));
    if (given.value() < least || given.value() > Integer.MAX_VALUE) {
      throw new ConversionException(
          "Vulkan needs an alignment from "
              + least
              + " to 2^30 for '"
              + type
              + "', not "
              + given.value());
    }
    return (int) given.value();
  }
}
