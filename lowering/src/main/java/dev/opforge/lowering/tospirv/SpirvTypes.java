package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.ptr.type.PtrType;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.TypeConverter;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.SpirvType;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The types that values take in SPIR-V.
 *
 * <p>An integer of a width that the target lacks is emulated: it sits in the low bits of a wider
 * one, whose other bits mean nothing. The ops to which those would matter extend it first.
 */
final class SpirvTypes implements TypeConverter {
  private final Context context;
  private final Target target;
  private final Map<MemRefType, ArrayLayout> layouts = new HashMap<>();

  SpirvTypes(Context context, Target target) {
    this.context = context;
    this.target = target;
  }

  @Override
  public Type convert(Type type) {
    if (type instanceof IntegerType integer) {
      return convertInteger(integer);
    }
    if (type instanceof IndexType) {
      return convertInteger(target.indexType());
    }
    if (type instanceof VectorType vector) {
      return convertVector(vector);
    }
    if (type instanceof MemRefType memref) {
      return layoutOf(memref).pointerType();
    }
    if (type instanceof PtrType) {
      return addressType();
    }
    if (type == FloatType.F16 || type == FloatType.F64) {
      target.require(type == FloatType.F16 ? Capability.Float16 : Capability.Float64, type);
    } else if (type != FloatType.F32 && !(type instanceof SpirvType)) {
      throw noCounterpart(type);
    }
    return type;
  }

  private Type convertInteger(IntegerType type) {
    int width = type.width();
    if (width == 0 || width > Long.SIZE || (width == 1 && type != IntegerType.I1)) {
      throw noCounterpart(type);
    }
    if (width > Integer.SIZE) {
      target.require(Capability.Int64, type);
      return width == Long.SIZE ? type : IntegerType.I64;
    }
    boolean isNative =
        width == 1
            || width == 32
            || (width == 8 && target.has(Capability.Int8))
            || (width == 16 && target.has(Capability.Int16));
    return isNative ? type : IntegerType.I32;
  }

  private Type convertVector(VectorType type) {
    long length = type.rank() > 1 ? 0 : type.elementCount();
    if ((length == 8 || length == 16) && !target.isShader()) {
      target.require(Capability.Vector16, type);
    } else if (length < 1 || length > 4) {
      throw noCounterpart(type);
    }
    Type element = convert(type.elementType());
    return length == 1 ? element : VectorType.get(context, (int) length, element);
  }

  Type addressType() {
    if (target.addressingModel() != AddressingModel.PhysicalStorageBuffer64) {
      throw new ConversionException(
          "pointers need PhysicalStorageBuffer64 addressing, so the target must have the capabilities Shader and PhysicalStorageBufferAddresses");
    }
    target.require(Capability.Int64, "an address");
    return IntegerType.I64;
  }

  /** Returns the number of bytes from one value of a type to the next. */
  int sizeOf(Type type) {
    Type element = Numbers.element(type);
    int bits =
        element instanceof PtrType
            ? Long.SIZE
            : element instanceof IndexType ? target.indexType().width() : Numbers.width(element);
    long count = type instanceof VectorType vector ? vector.elementCount() : 1;
    if (bits == 0 || count < 1 || count > 16 || (count > 1 && bits < Byte.SIZE)) {
      throw new ConversionException("the type '" + type + "' has no size in memory");
    }
    return Integer.highestOneBit(2 * (int) count * ((bits + Byte.SIZE - 1) / Byte.SIZE) - 1);
  }

  /**
   * Returns the type that holds a value in memory that the host sees, or null if the value has to
   * share a 32-bit word with its neighbours.
   */
  @Nullable Type storedType(Type type, StorageClass storageClass) {
    Type converted = convert(type);
    Type element =
        Numbers.element(type) == IntegerType.I1 && converted == IntegerType.I1
            ? IntegerType.I8
            : Numbers.element(type);
    int width = Numbers.width(element);
    if (width == 32 || width == 64 || element instanceof IndexType || element instanceof PtrType) {
      return converted;
    }
    if (width != 8 && width != 16) {
      throw new ConversionException("the type '" + type + "' has no layout in memory");
    }
    if (element == FloatType.F16 && !target.isShader()) {
      return converted;
    }
    Capability needed = narrowAccess(width, storageClass);
    if (target.has(needed)) {
      return Numbers.shapedLike(context, converted, element);
    }
    if (!target.isShader() || converted instanceof VectorType) {
      throw Target.lacking(needed, "'" + type + "' in memory");
    }
    return null;
  }

  /** Returns the capability that reads and writes 8 or 16 bits at a time. */
  Capability narrowAccess(int width, StorageClass storageClass) {
    boolean isByte = width <= Byte.SIZE;
    if (!target.isShader()) {
      return isByte ? Capability.Int8 : Capability.Int16;
    }
    if (storageClass == StorageClass.Uniform) {
      return isByte ? Capability.UniformAndStorageBuffer8BitAccess : Capability.StorageUniform16;
    }
    if (storageClass == StorageClass.PushConstant) {
      return isByte ? Capability.StoragePushConstant8 : Capability.StoragePushConstant16;
    }
    return isByte ? Capability.StorageBuffer8BitAccess : Capability.StorageBuffer16BitAccess;
  }

  ArrayLayout layoutOf(MemRefType type) {
    ArrayLayout layout = layouts.get(type);
    if (layout == null) {
      layout = ArrayLayout.of(context, type, this, target.isShader());
      layouts.put(type, layout);
    }
    return layout;
  }

  private static ConversionException noCounterpart(Type type) {
    return new ConversionException("the type '" + type + "' has no counterpart in SPIR-V");
  }
}
