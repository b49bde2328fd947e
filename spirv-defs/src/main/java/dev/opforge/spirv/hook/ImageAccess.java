package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.OpView;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageArrayedInfo;
import dev.opforge.spirv.enums.ImageOperands;
import dev.opforge.spirv.enums.ImageSamplerUseInfo;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of an op whose first two operands are an image and a coordinate. */
final class ImageAccess {
  private final Operation op;
  private final ImageUse use;
  private final ImageType image;
  private final boolean projective;
  private final boolean sparse;

  private ImageAccess(Operation op, ImageUse use) {
    this.op = op;
    this.use = use;
    this.image = ImageRules.imageIn(op.operand(0).type());
    this.projective = op.kind().has("Projective");
    this.sparse = op.kind().has("Sparse");
  }

  static @Nullable Diagnostic verify(
      OpView op, ImageUse use, @Nullable ImageOperands mask, List<Value> arguments) {
    ImageAccess access = new ImageAccess(op.op(), use);
    Diagnostic error = access.verifyImage();
    if (error == null) {
      error = access.verifyTexel();
    }
    if (error == null) {
      error = access.verifyCoordinate();
    }
    if (error == null) {
      error = new ImageOperandRules(op.op(), use, access.image, mask, arguments).verify();
    }
    return error;
  }

  private @Nullable Diagnostic verifyImage() {
    if (!allows(image.dim())) {
      return ImageRules.wrongDim(op, image);
    }
    if (use.hasSampler() && ImageRules.isMultisampled(image)) {
      return op.error("cannot sample a multisampled image");
    }
    if (projective && image.arrayed() == ImageArrayedInfo.Arrayed) {
      return op.error("cannot project onto an arrayed image");
    }
    boolean needsSampler = image.samplerUse() == ImageSamplerUseInfo.NeedSampler;
    if (use == ImageUse.FETCH && !needsSampler) {
      return op.error("needs an image marked NeedSampler; use 'spirv.ImageRead' for others");
    }
    return use.isStorage() && needsSampler
        ? op.error("cannot work on an image marked NeedSampler")
        : null;
  }

  private boolean allows(Dim dim) {
    return switch (dim) {
      case Dim2D, Rect -> true;
      case Dim1D, Dim3D -> use != ImageUse.GATHER;
      case Cube -> use != ImageUse.FETCH && !projective;
      case Buffer -> use != ImageUse.GATHER && !projective;
      case SubpassData -> use == ImageUse.READ && !sparse;
      case TileImageDataEXT -> false;
    };
  }

  private @Nullable Diagnostic verifyTexel() {
    Type texel = (use == ImageUse.WRITE ? op.operand(2) : op.result()).type();
    if (sparse != texel instanceof StructType) {
      String expected = sparse ? "a struct of a residency code and a texel" : "a texel alone";
      return Checks.wrongType(op, "result", expected, texel);
    }
    if (sparse) {
      texel = Composites.members(texel).get(1);
    }
    int channels = use.compares() ? 1 : 4;
    if (!use.isStorage() && Components.count(texel) != channels) {
      return Checks.wrongType(op, "the texel", ImageRules.counted(channels, "number"), texel);
    }
    return ImageRules.texelComponents(op, image, texel);
  }

  private @Nullable Diagnostic verifyCoordinate() {
    // In a storage cube, the third coordinate chooses the face and the layer at once.
    int needed =
        use.isStorage() && image.dim() == Dim.Cube
            ? 3
            : ImageRules.axes(image) + ImageRules.layerAxes(image) + (projective ? 1 : 0);
    boolean integers = !use.hasSampler() || (use == ImageUse.EXPLICIT_SAMPLE && !projective);
    return ImageRules.coordinate(op, op.operand(1).type(), needed, use != ImageUse.FETCH, integers);
  }
}
