package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.enums.MemorySemantics;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AtomicAndOp;
import dev.opforge.spirv.op.AtomicCompareExchangeOp;
import dev.opforge.spirv.op.AtomicLoadOp;
import dev.opforge.spirv.op.AtomicOrOp;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.BitwiseOrOp;
import dev.opforge.spirv.op.INotEqualOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.NotOp;
import dev.opforge.spirv.op.ShiftLeftLogicalOp;
import dev.opforge.spirv.op.ShiftRightLogicalOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.type.PointerType;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The place of one value in memory, where it may have another type, or be part of a word. Atomic
 * updates are relaxed, as GLSL's are: they order no other access.
 *
 * @param r the rewriter
 * @param type the value's type before it is converted
 * @param pointer the pointer to the value, or to its word
 * @param shift the position of the value's lowest bit in its word, or null if it is not packed
 * @param alignment what accesses state as their alignment, or null
 */
record Cell(
    SpirvRewriter r, Type type, Value pointer, @Nullable Value shift, @Nullable Integer alignment) {
  Value load() {
    return decode(LoadOp.create(r, pointer, access(), alignment, List.of()).result());
  }

  void store(Value value) {
    checkWritable();
    if (shift == null) {
      StoreOp.create(r, pointer, encode(value), access(), alignment, List.of());
      return;
    }
    // Other invocations may be writing the rest of the word.
    Value bits = positioned(value, shift);
    atomic(AtomicAndOp.KIND, r.apply(BitwiseOrOp.KIND, bits, otherBits(shift)));
    atomic(AtomicOrOp.KIND, bits);
  }

  /** Tells whether no other invocation can see this cell. */
  boolean isPrivate() {
    return storageClass() == StorageClass.Function || storageClass() == StorageClass.Private;
  }

  /** Tells whether memory holds the value just as it is. */
  boolean isPlain() {
    return storedType() == type;
  }

  /** Updates a plain cell with one atomic instruction, and returns its old value. */
  Value update(OpKind kind, Value operand) {
    checkAtomic();
    return atomic(kind, operand);
  }

  /** Tries to replace the value by a function of it until no other write has come between. */
  Value update(UnaryOperator<Value> function) {
    checkAtomic();
    if (Numbers.isFloat(storedType())) {
      throw new ConversionException(
          "the target has no instruction for it, and only convert-gpu-to-spirv can keep floats as integers");
    }
    Value first = AtomicLoadOp.create(r, pointer, scope(), MemorySemantics.None).result();
    Loop loop = new Loop(r, LoopControl.None, List.of(first), List.of(first.type()));
    Value expected = loop.carried(0);
    Value value = function.apply(decode(expected));
    Value wanted =
        shift == null
            ? encode(value)
            : r.apply(
                BitwiseOrOp.KIND,
                r.apply(BitwiseAndOp.KIND, expected, otherBits(shift)),
                positioned(value, shift));
    Value found =
        AtomicCompareExchangeOp.create(
                r, pointer, scope(), MemorySemantics.None, MemorySemantics.None, wanted, expected)
            .result();
    loop.continueIf(r.test(INotEqualOp.KIND, found, expected), List.of(expected));
    return decode(loop.repeatWith(List.of(found)).get(0));
  }

  private Value decode(Value stored) {
    Value bits = shift == null ? stored : r.apply(ShiftRightLogicalOp.KIND, stored, shift);
    Type wanted = r.convertType(type);
    if (bits.type() == wanted) {
      return bits;
    }
    return Numbers.isFloat(wanted)
        ? Floats.fromBits(r, bits, wanted)
        : Integers.resize(r, bits, wanted, false);
  }

  private Value encode(Value value) {
    Type stored = storedType();
    if (value.type() == stored) {
      return value;
    }
    if (Numbers.isFloat(value.type())) {
      return Floats.toBits(r, value, stored);
    }
    return Integers.resize(
        r,
        value.type() == IntegerType.I1 ? Integers.extend(r, value, 1, false) : value,
        stored,
        false);
  }

  /** Returns a word that has a value at its place, and zeros elsewhere. */
  private Value positioned(Value value, Value place) {
    return r.apply(
        ShiftLeftLogicalOp.KIND, r.apply(BitwiseAndOp.KIND, encode(value), mask()), place);
  }

  private Value otherBits(Value place) {
    return r.apply(
        NotOp.KIND, r.apply(ShiftLeftLogicalOp.KIND, r.constant(IntegerType.I32, mask()), place));
  }

  private long mask() {
    return (1L << (r.types().sizeOf(type) * Byte.SIZE)) - 1;
  }

  private Value atomic(OpKind kind, Value operand) {
    OperationState state =
        r.start(kind).addOperand(pointer).addOperand(operand).addResultType(operand.type());
    return r.create(
            state
                .setAttribute("memory_scope", scope())
                .setAttribute("semantics", MemorySemantics.None))
        .result();
  }

  private void checkWritable() {
    StorageClass storageClass = storageClass();
    if (storageClass == StorageClass.Uniform
        || storageClass == StorageClass.PushConstant
        || storageClass == StorageClass.UniformConstant) {
      throw new ConversionException(storageClass + " storage is read-only");
    }
  }

  private void checkAtomic() {
    checkWritable();
    int width = Numbers.width(storedType());
    if (width < Integer.SIZE) {
      throw new ConversionException("SPIR-V has no atomic instructions for '" + storedType() + "'");
    }
    if (storedType() == IntegerType.I64) {
      r.target().require(Capability.Int64Atomics, "an atomic update of 64 bits");
    }
  }

  private @Nullable MemoryAccess access() {
    return alignment == null ? null : MemoryAccess.Aligned;
  }

  private Scope scope() {
    return storageClass() == StorageClass.Workgroup ? Scope.Workgroup : Scope.Device;
  }

  private StorageClass storageClass() {
    return ((PointerType) pointer.type()).storageClass();
  }

  private Type storedType() {
    return ((PointerType) pointer.type()).pointee();
  }
}
