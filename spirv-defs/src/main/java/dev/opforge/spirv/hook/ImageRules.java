package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.ImageArrayedInfo;
import dev.opforge.spirv.enums.ImageSamplingInfo;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** Facts about image types, and the checks that several kinds of image op share. */
final class ImageRules {
  private ImageRules() {}

  /** Returns the image type of an image or a sampled image. */
  static ImageType imageIn(Type type) {
    return (ImageType) (type instanceof SampledImageType sampled ? sampled.imageType() : type);
  }

  /** Returns the number of coordinates that address one layer. */
  static int axes(ImageType image) {
    return switch (image.dim()) {
      case Dim1D, Buffer -> 1;
      case Dim2D, Rect, SubpassData, TileImageDataEXT -> 2;
      case Dim3D, Cube -> 3;
    };
  }

  /** Returns the number of coordinates that choose a layer. */
  static int layerAxes(ImageType image) {
    return image.arrayed() == ImageArrayedInfo.Arrayed ? 1 : 0;
  }

  /** Tests whether the dimensionality allows levels of detail. */
  static boolean hasLevels(ImageType image) {
    return switch (image.dim()) {
      case Dim1D, Dim2D, Dim3D, Cube -> true;
      case Rect, Buffer, SubpassData, TileImageDataEXT -> false;
    };
  }

  static boolean isMultisampled(ImageType image) {
    return image.sampling() == ImageSamplingInfo.MultiSampled;
  }

  static Diagnostic wrongDim(Operation op, ImageType image) {
    return op.error("cannot work on an image of dimensionality " + image.dim());
  }

  /** Checks the kind of a coordinate's components, and that there are enough of them. */
  static @Nullable Diagnostic coordinate(
      Operation op, Type coordinate, int needed, boolean floats, boolean integers) {
    boolean allowed = Components.element(coordinate) instanceof FloatType ? floats : integers;
    String kind = floats && integers ? "number" : floats ? "float" : "integer";
    return allowed && Components.count(coordinate) >= needed
        ? null
        : Checks.wrongType(op, "the coordinate", "at least " + counted(needed, kind), coordinate);
  }

  /** Checks that a texel is made of the image's sampled type, if the image states one. */
  static @Nullable Diagnostic texelComponents(Operation op, ImageType image, Type texel) {
    Type sampled = image.sampledType();
    return Components.element(texel) == sampled || !SpirvConstraints.isNumber(sampled)
        ? null
        : Checks.unrelatedType(
            op, "the texel", "components of the image's sampled type", sampled, texel);
  }

  /** Returns a phrase such as "2 floats". */
  static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
