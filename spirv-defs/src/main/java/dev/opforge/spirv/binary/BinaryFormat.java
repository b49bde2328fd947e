package dev.opforge.spirv.binary;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Location;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.FPEncoding;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The frame of a binary, and the facts that its reader and writer share. */
public final class BinaryFormat {
  public static final int MAGIC = 0x07230203;
  public static final int HEADER_WORDS = 5;
  public static final int LONGEST_INSTRUCTION = 0xFFFF;

  /** SPIR-V's universal limit on the id bound. */
  public static final int ID_BOUND = 0x3FFFFF;

  /** On a module: the constant that is decorated as the built-in {@code WorkgroupSize}. */
  public static final String WORKGROUP_SIZE = "workgroup_size";

  /** On a module: decorations with strings use {@code OpDecorate}, though it has a newer form. */
  public static final String PLAIN_STRING_DECORATIONS = "plain_string_decorations";

  /**
   * On a module: the decorations that go through groups, where the rules for targets are looser.
   */
  public static final String GROUPED_DECORATIONS = "grouped_decorations";

  private static final Map<FloatType, FPEncoding> ENCODINGS =
      Map.of(
          FloatType.BF16, FPEncoding.BFloat16KHR,
          FloatType.F8E4M3FN, FPEncoding.Float8E4M3EXT,
          FloatType.F8E5M2, FPEncoding.Float8E5M2EXT,
          FloatType.F6E2M3FN, FPEncoding.Float6E2M3EXT,
          FloatType.F6E3M2FN, FPEncoding.Float6E3M2EXT,
          FloatType.F4E2M1FN, FPEncoding.Float4E2M1EXT);

  private BinaryFormat() {}

  /** Refuses a binary that is too large. */
  public static void checkSize(String name, long bytes) {
    if (bytes > Limits.INPUT_SIZE) {
      throw new DiagnosticException(
          new Location.InBinary(name, 0, ""),
          "the binary is larger than the limit of " + Limits.INPUT_SIZE + " bytes");
    }
  }

  /** Returns a float's encoding, or null for IEEE's. */
  public static @Nullable FPEncoding encodingOf(FloatType type) {
    return ENCODINGS.get(type);
  }

  /** Returns the float of a width and encoding, or null. */
  public static @Nullable FloatType floatOf(int width, @Nullable FPEncoding encoding) {
    if (encoding == null) {
      return width == 16
          ? FloatType.F16
          : width == 32 ? FloatType.F32 : width == 64 ? FloatType.F64 : null;
    }
    for (Map.Entry<FloatType, FPEncoding> known : ENCODINGS.entrySet()) {
      if (known.getValue().equals(encoding) && known.getKey().width() == width) {
        return known.getKey();
      }
    }
    return null;
  }

  /** Tells whether a module can use {@code OpDecorateString}. */
  public static boolean hasStringDecorations(VceAttr vce) {
    return vce.version().value() >= Version.V1_4.value()
        || vce.extensions().contains(Extension.SPV_GOOGLE_decorate_string)
        || vce.extensions().contains(Extension.SPV_GOOGLE_hlsl_functionality1);
  }

  /**
   * Returns the struct of a buffer, or of an array of buffers, if it is not decorated as a block;
   * or null.
   */
  public static @Nullable StructType structLackingBlock(Type pointer) {
    StorageClass storage = Pointers.storageClass(pointer);
    if (!StorageClass.StorageBuffer.equals(storage)
        && !StorageClass.Uniform.equals(storage)
        && !StorageClass.PushConstant.equals(storage)) {
      return null;
    }
    Type buffer = Pointers.pointee(pointer);
    if (buffer instanceof ArrayType array && array.stride() == 0) {
      buffer = array.elementType();
    } else if (buffer instanceof RuntimeArrayType array && array.stride() == 0) {
      buffer = array.elementType();
    }
    return buffer instanceof StructType struct
            && !struct.has(Decoration.Block)
            && !struct.has(Decoration.BufferBlock)
        ? struct
        : null;
  }

  /** Returns the number of bits of a scalar type. */
  public static int widthOf(Type scalar) {
    return scalar instanceof FloatType format
        ? format.width()
        : scalar instanceof IntegerType integer ? integer.width() : Long.SIZE;
  }
}
