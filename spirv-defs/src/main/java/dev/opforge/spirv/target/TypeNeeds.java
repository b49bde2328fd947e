package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.AccessQualifier;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageArrayedInfo;
import dev.opforge.spirv.enums.ImageSamplerUseInfo;
import dev.opforge.spirv.enums.ImageSamplingInfo;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.spirv.type.SpirvType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.UntypedPointerType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what declaring types needs. It looks at each type once. */
final class TypeNeeds {
  private final Needs needs;
  private final Needs.Rigor rigor;
  private final EnumNeeds enums;
  private final Set<Type> seen = new HashSet<>();
  private final Deque<Type> pending = new ArrayDeque<>();

  TypeNeeds(Needs needs, Needs.Rigor rigor) {
    this.needs = needs;
    this.rigor = rigor;
    enums = new EnumNeeds(needs, rigor);
  }

  /** Visits a type and all that it is made of. */
  void visit(Type type) {
    if (type == IntegerType.I32 || type == FloatType.F32 || !seen.add(type)) {
      return;
    }
    for (Type next = type; next != null; next = pending.poll()) {
      if (next instanceof SpirvType own) {
        needs.addInstruction(own.availability(), rigor, next);
      }
      visitOwn(next);
      visitParts(
          next instanceof StructType struct
              ? struct.memberTypes()
              : Arrays.asList(next.parameters()));
    }
  }

  private void visitParts(List<?> parts) {
    for (Object part : parts) {
      if (part instanceof Type type && seen.add(type)) {
        pending.add(type);
      } else if (part instanceof SpirvEnum value) {
        enums.visit(value);
      } else if (part instanceof IntegerAttr constant) {
        visitParts(List.of(constant.type()));
      } else if (part instanceof List<?> list) {
        visitParts(list);
      }
    }
  }

  private void visitOwn(Type type) {
    if (type instanceof IntegerType integer) {
      switch (integer.width()) {
        case 1, 32 -> {}
        case 8 -> needs.add(SmallScalars.DECLARES_INT8, type);
        case 16 -> needs.add(SmallScalars.DECLARES_INT16, type);
        case 64 -> needs.addAnyOf(type, Capability.Int64);
        case 4 ->
            needs.addAnyOf(
                type, Capability.Int4TypeINTEL, Capability.ArbitraryPrecisionIntegersINTEL);
        default -> needs.addAnyOf(type, Capability.ArbitraryPrecisionIntegersINTEL);
      }
    } else if (type instanceof FloatType real && real != FloatType.F32) {
      needs.add(ofFloat(real), type);
    } else if (type instanceof VectorType vector
        && (vector.length() == 8 || vector.length() == 16)) {
      needs.addAnyOf(
          type, Capability.Vector16, Capability.LongVectorEXT, Capability.VectorAnyINTEL);
    } else if (type instanceof VectorType vector && vector.length() > 4) {
      needs.addAnyOf(type, Capability.LongVectorEXT, Capability.VectorAnyINTEL);
    } else if (type instanceof StructType struct) {
      visitDecorations(struct);
    } else if (strideOf(type) != 0) {
      enums.visit(Decoration.ArrayStride);
    } else if (type instanceof SampledImageType sampled
        && sampled.imageType() instanceof ImageType image
        && image.dim() == Dim.Buffer) {
      needs.add(Availability.ALWAYS.until(Version.V1_5), type);
    } else if (type instanceof ImageType image && rigor == Needs.Rigor.CLIENT) {
      visitImage(image);
    } else if (type instanceof CooperativeMatrixType matrix
        && matrix.elementType() == FloatType.BF16) {
      needs.addAnyOf(type, Capability.BFloat16CooperativeMatrixKHR);
    } else if (type instanceof CooperativeMatrixType matrix
        && matrix.elementType() instanceof FloatType real
        && real.width() == 8) {
      needs.addAnyOf(type, Capability.Float8CooperativeMatrixEXT);
    }
  }

  private static Availability ofFloat(FloatType type) {
    if (type == FloatType.F16) {
      return SmallScalars.DECLARES_FLOAT16;
    }
    return Availability.ALWAYS.withAnyOf(
        switch (type.width()) {
          case 4 -> Capability.Float4EXT;
          case 6 -> Capability.Float6EXT;
          case 8 -> Capability.Float8EXT;
          case 16 -> Capability.BFloat16TypeKHR;
          default -> Capability.Float64;
        });
  }

  private static int strideOf(Type type) {
    if (type instanceof ArrayType array) {
      return array.stride();
    }
    return type instanceof PointerType pointer
        ? pointer.stride()
        : type instanceof UntypedPointerType pointer ? pointer.stride() : 0;
  }

  private void visitDecorations(StructType struct) {
    visitDecorations(struct.decorations());
    for (StructMember member : struct.members()) {
      if (member.hasOffset()) {
        enums.visit(Decoration.Offset);
      }
      visitDecorations(member.decorations());
    }
  }

  private void visitDecorations(List<StructDecoration> decorations) {
    for (StructDecoration each : decorations) {
      enums.visit(each.decoration());
      SpirvEnum parameter = EnumNeeds.parameterOf(each.decoration(), each.value());
      if (parameter != null && !EnumNeeds.isOptional(parameter)) {
        enums.visit(parameter);
      }
    }
  }

  /** Adds what an image needs for its dimensions and layers. */
  static void visitShape(Needs needs, ImageType image) {
    boolean storage = image.samplerUse() == ImageSamplerUseInfo.NoSampler;
    boolean arrayed = image.arrayed() == ImageArrayedInfo.Arrayed;
    Capability shape =
        switch (image.dim()) {
          case Dim1D -> storage ? Capability.Image1D : null;
          case Rect -> storage ? Capability.ImageRect : null;
          case Buffer -> storage ? Capability.ImageBuffer : null;
          case Cube ->
              !arrayed ? null : storage ? Capability.ImageCubeArray : Capability.SampledCubeArray;
          case Dim2D, Dim3D, SubpassData, TileImageDataEXT -> null;
        };
    if (shape != null) {
      needs.addAnyOf(image, shape);
    }
    if (arrayed && isMultisampledStorage(image)) {
      needs.addAnyOf(image, Capability.ImageMSArray);
    }
  }

  private static boolean isMultisampledStorage(ImageType image) {
    return image.samplerUse() == ImageSamplerUseInfo.NoSampler
        && image.sampling() == ImageSamplingInfo.MultiSampled
        && image.dim() == Dim.Dim2D;
  }

  private void visitImage(ImageType image) {
    visitShape(needs, image);
    if (isMultisampledStorage(image)) {
      needs.addAnyOf(image, Capability.StorageImageMultisample);
    }
    if (image.sampledType() instanceof IntegerType integer && integer.width() == Long.SIZE) {
      needs.addAnyOf(image, Capability.Int64ImageEXT);
    }
    if (image.access() != null) {
      needs.addAnyOf(
          image,
          image.access() == AccessQualifier.ReadWrite
              ? Capability.ImageReadWrite
              : Capability.ImageBasic);
    }
  }
}
