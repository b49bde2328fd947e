package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageOperands;
import dev.opforge.spirv.enums.ImageSamplerUseInfo;
import dev.opforge.spirv.op.DrefGatherOp;
import dev.opforge.spirv.op.ExplicitDrefSampleOp;
import dev.opforge.spirv.op.ExplicitSampleOp;
import dev.opforge.spirv.op.FetchOp;
import dev.opforge.spirv.op.GatherOp;
import dev.opforge.spirv.op.ImageQueryLevelsOp;
import dev.opforge.spirv.op.ImageQueryLodOp;
import dev.opforge.spirv.op.ImageQuerySamplesOp;
import dev.opforge.spirv.op.ImageQuerySizeLodOp;
import dev.opforge.spirv.op.ImageQuerySizeOp;
import dev.opforge.spirv.op.ImageWriteOp;
import dev.opforge.spirv.op.ImplicitDrefSampleOp;
import dev.opforge.spirv.op.ImplicitSampleOp;
import dev.opforge.spirv.op.SampledImageOp;
import dev.opforge.spirv.op.StorageReadOp;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.Out;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules and syntax of image ops. */
final class ImageHooksImpl implements ImageHooks {
  @Override
  public boolean isTexelResult(Type type) {
    List<Type> members = Composites.members(type);
    return members.size() == 2
        ? SpirvConstraints.isInteger(members.get(0))
            && SpirvConstraints.isNumberScalarOrVector(members.get(1))
        : SpirvConstraints.isNumberScalarOrVector(type);
  }

  @Override
  public @Nullable Type imageOf(Context context, Type type) {
    return type instanceof SampledImageType sampled ? sampled.imageType() : null;
  }

  @Override
  public void parseImageOperands(OpParser parser, Out<ImageOperands> mask) {
    if (parser.accept("[")) {
      mask.set(ImageOperands.KIND.parseQuoted(parser));
      parser.expect("]");
    }
  }

  @Override
  public void printImageOperands(OpPrinter printer, @Nullable ImageOperands mask) {
    if (mask != null) {
      printer.print("[\"").print(mask.toString()).print("\"]");
    }
  }

  @Override
  public @Nullable Diagnostic verifySampledImage(SampledImageOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.image().type());
    ImageType wrapped = ImageRules.imageIn(op.result().type());
    if (!sameButDepth(image, wrapped)) {
      return Checks.unrelatedType(
          op, "the result's image", "the type of the operand", image, wrapped);
    }
    return image.samplerUse() == ImageSamplerUseInfo.NoSampler || image.dim() == Dim.SubpassData
        ? Checks.wrongType(op, "operand 'image'", "an image that can be sampled", image)
        : null;
  }

  private static boolean sameButDepth(ImageType a, ImageType b) {
    return a.sampledType() == b.sampledType()
        && a.dim() == b.dim()
        && a.arrayed() == b.arrayed()
        && a.sampling() == b.sampling()
        && a.samplerUse() == b.samplerUse()
        && a.format() == b.format()
        && a.access() == b.access();
  }

  @Override
  public @Nullable Diagnostic verifyImplicitSample(ImplicitSampleOp op, SymbolTables symbols) {
    return ImageAccess.verify(
        op, ImageUse.IMPLICIT_SAMPLE, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyExplicitSample(ExplicitSampleOp op, SymbolTables symbols) {
    return ImageAccess.verify(
        op, ImageUse.EXPLICIT_SAMPLE, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyImplicitDrefSample(
      ImplicitDrefSampleOp op, SymbolTables symbols) {
    return ImageAccess.verify(
        op, ImageUse.IMPLICIT_COMPARE, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyExplicitDrefSample(
      ExplicitDrefSampleOp op, SymbolTables symbols) {
    return ImageAccess.verify(
        op, ImageUse.EXPLICIT_COMPARE, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyGather(GatherOp op, SymbolTables symbols) {
    return ImageAccess.verify(op, ImageUse.GATHER, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyDrefGather(DrefGatherOp op, SymbolTables symbols) {
    return ImageAccess.verify(op, ImageUse.GATHER, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyFetch(FetchOp op, SymbolTables symbols) {
    return ImageAccess.verify(op, ImageUse.FETCH, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyRead(StorageReadOp op, SymbolTables symbols) {
    return ImageAccess.verify(op, ImageUse.READ, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyWrite(ImageWriteOp op, SymbolTables symbols) {
    return ImageAccess.verify(op, ImageUse.WRITE, op.imageOperands(), op.operandArguments());
  }

  @Override
  public @Nullable Diagnostic verifyQuerySize(ImageQuerySizeOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.image().type());
    if (ImageRules.hasLevels(image)) {
      if (!ImageRules.isMultisampled(image)
          && image.samplerUse() == ImageSamplerUseInfo.NeedSampler) {
        return op.error("cannot measure a single-sampled texture; use 'spirv.ImageQuerySizeLod'");
      }
    } else if (image.dim() != Dim.Buffer && image.dim() != Dim.Rect) {
      return ImageRules.wrongDim(op, image);
    }
    return verifySize(op, image);
  }

  @Override
  public @Nullable Diagnostic verifyQuerySizeLod(ImageQuerySizeLodOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.image().type());
    if (!ImageRules.hasLevels(image)) {
      return ImageRules.wrongDim(op, image);
    }
    return ImageRules.isMultisampled(image)
        ? op.error("cannot measure a multisampled image; use 'spirv.ImageQuerySize'")
        : verifySize(op, image);
  }

  private static @Nullable Diagnostic verifySize(Operation op, ImageType image) {
    int extents =
        (image.dim() == Dim.Cube ? 2 : ImageRules.axes(image)) + ImageRules.layerAxes(image);
    Type result = op.result().type();
    return Components.count(result) == extents
        ? null
        : Checks.wrongType(op, "result", ImageRules.counted(extents, "integer"), result);
  }

  @Override
  public @Nullable Diagnostic verifyQueryLod(ImageQueryLodOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.sampledImage().type());
    if (!ImageRules.hasLevels(image)) {
      return ImageRules.wrongDim(op, image);
    }
    return ImageRules.coordinate(op, op.coordinate().type(), ImageRules.axes(image), true, false);
  }

  @Override
  public @Nullable Diagnostic verifyQueryLevels(ImageQueryLevelsOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.image().type());
    return ImageRules.hasLevels(image) ? null : ImageRules.wrongDim(op, image);
  }

  @Override
  public @Nullable Diagnostic verifyQuerySamples(ImageQuerySamplesOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.image().type());
    return image.dim() == Dim.Dim2D && ImageRules.isMultisampled(image)
        ? null
        : Checks.wrongType(op, "operand 'image'", "two-dimensional and multisampled", image);
  }
}
