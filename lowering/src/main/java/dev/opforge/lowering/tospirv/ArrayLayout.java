package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TypeOperands;
import java.util.List;

/**
 * How a memref lies in memory: as one flat array. In a shader, that is the only member of a struct.
 *
 * @param pointerType what the memref becomes
 * @param elementPointer the type of a pointer to one element of the array
 * @param packedWidth the bits of each value if several share an element, or else 0
 * @param rowLength the number of values for each step of the outermost index
 */
record ArrayLayout(
    PointerType pointerType, PointerType elementPointer, int packedWidth, int rowLength) {
  private static final int UNIFORM_STRIDE = 16;

  static ArrayLayout of(Context context, MemRefType type, SpirvTypes types, boolean isShader) {
    if (!(type.memorySpace() instanceof StorageClass storageClass)) {
      throw new ConversionException(
          "the type '"
              + type
              + "' has no storage class; map-memref-spirv-storage-class gives it one");
    }
    boolean shared = isSharedWithHost(type, storageClass, isShader);
    boolean dynamic = type.shape().contains(ShapedType.DYNAMIC);
    if (dynamic && (isShader ? storageClass != StorageClass.StorageBuffer : !shared)) {
      throw new ConversionException(
          "the type '" + type + "' needs a static shape in that storage class");
    }
    if (type.elementType() instanceof MemRefType) {
      throw new ConversionException(
          "the type '" + type + "' holds memrefs, which have no layout in memory");
    }
    Type stored =
        shared
            ? types.storedType(type.elementType(), storageClass)
            : types.convert(type.elementType());
    int packedWidth = stored == null ? types.sizeOf(type.elementType()) * Byte.SIZE : 0;
    Type element = stored == null ? IntegerType.I32 : stored;
    int perElement = stored == null ? Integer.SIZE / packedWidth : 1;
    int length = Math.max(1, (countFrom(dynamic ? 1 : 0, type) - 1) / perElement + 1);
    int stride = shared && isShader ? strideOf(type, types.sizeOf(element), length) : 0;
    Type pointee;
    if (!dynamic) {
      pointee =
          ArrayType.get(context, element, TypeOperands.size(context, length), stride, null, 0);
    } else {
      pointee = isShader ? RuntimeArrayType.get(context, element, stride, null) : element;
    }
    if (isShader) {
      pointee =
          StructType.get(
              context,
              List.of(new StructMember(pointee, shared ? 0 : StructMember.NO_OFFSET)),
              List.of());
    }
    return new ArrayLayout(
        PointerType.get(context, pointee, storageClass),
        PointerType.get(context, element, storageClass),
        packedWidth,
        countFrom(1, type));
  }

  private static boolean isSharedWithHost(
      MemRefType type, StorageClass storageClass, boolean isShader) {
    List<StorageClass> shared =
        isShader
            ? List.of(StorageClass.StorageBuffer, StorageClass.Uniform, StorageClass.PushConstant)
            : List.of(
                StorageClass.CrossWorkgroup, StorageClass.UniformConstant, StorageClass.Workgroup);
    if (shared.contains(storageClass)) {
      return true;
    }
    if (storageClass == StorageClass.Function
        || storageClass == StorageClass.Workgroup
        || (isShader && storageClass == StorageClass.Private)) {
      return false;
    }
    throw new ConversionException(
        "the type '" + type + "' has a storage class in which this target has no arrays");
  }

  private static int strideOf(MemRefType type, int size, int length) {
    if (type.memorySpace() != StorageClass.Uniform || size % UNIFORM_STRIDE == 0) {
      return size;
    }
    if (length > 1) {
      throw new ConversionException(
          "the type '" + type + "' needs elements of 16 bytes, as arrays in Uniform storage do");
    }
    return UNIFORM_STRIDE;
  }

  /** Multiplies the dimensions from one on. */
  private static int countFrom(int first, MemRefType type) {
    long count = 1;
    for (int i = first; i < type.rank(); i++) {
      long size = type.shape().get(i);
      if (size == ShapedType.DYNAMIC) {
        throw new ConversionException(
            "the type '" + type + "' has a dynamic dimension other than the outermost");
      }
      if (size > Integer.MAX_VALUE || count * size > Integer.MAX_VALUE) {
        throw new ConversionException(
            "the type '" + type + "' has more than " + Integer.MAX_VALUE + " elements");
      }
      count *= size;
    }
    return (int) count;
  }
}
