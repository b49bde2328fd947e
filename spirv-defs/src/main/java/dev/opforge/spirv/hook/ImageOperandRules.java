package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageOperands;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.ImageType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks which image operands an op has, and the values that follow them. */
final class ImageOperandRules {
  private static final int LEVELS = ImageOperands.Lod.value() | ImageOperands.Grad.value();
  private static final int OFFSETS =
      ImageOperands.ConstOffset.value()
          | ImageOperands.Offset.value()
          | ImageOperands.ConstOffsets.value()
          | ImageOperands.Offsets.value();
  private static final int EXTENSIONS =
      ImageOperands.SignExtend.value() | ImageOperands.ZeroExtend.value();

  private final Operation op;
  private final ImageUse use;
  private final ImageType image;
  private final int mask;
  private final List<Value> arguments;
  private int nextArgument;
  private @Nullable Diagnostic error;

  ImageOperandRules(
      Operation op,
      ImageUse use,
      ImageType image,
      @Nullable ImageOperands mask,
      List<Value> arguments) {
    this.op = op;
    this.use = use;
    this.image = image;
    this.mask = mask == null ? 0 : mask.value();
    this.arguments = arguments;
  }

  /** Returns the first error. The number of arguments is known to be right. */
  @Nullable Diagnostic verify() {
    if (use.hasExplicitLod() && Integer.bitCount(mask & LEVELS) != 1) {
      return op.error("needs exactly one of the image operands Lod and Grad");
    }
    if (Integer.bitCount(mask & OFFSETS) > 1) {
      return op.error(
          "may have only one of the image operands ConstOffset, Offset, ConstOffsets and Offsets");
    }
    if (Integer.bitCount(mask & EXTENSIONS) > 1) {
      return op.error("may have only one of the image operands SignExtend and ZeroExtend");
    }
    if (ImageRules.isMultisampled(image) && !has(ImageOperands.Sample)) {
      return op.error("needs the image operand Sample for a multisampled image");
    }
    if (mask != 0) {
      verifyInBitOrder();
    }
    return error;
  }

  private void verifyInBitOrder() {
    boolean levels = ImageRules.hasLevels(image) && !ImageRules.isMultisampled(image);
    boolean flat = image.dim() != Dim.Cube;
    boolean gather = use == ImageUse.GATHER;
    int axes = ImageRules.axes(image);
    // Vendor extensions give gathers a Bias or Lod, and storage accesses a Lod.
    if (has(ImageOperands.Bias, use.hasImplicitLod() || gather, levels)) {
      numbers(ImageOperands.Bias, 1, true);
    }
    if (has(ImageOperands.Lod, !use.hasImplicitLod(), levels)) {
      numbers(ImageOperands.Lod, 1, use.hasSampler());
    }
    if (has(ImageOperands.Grad, use.hasExplicitLod(), true)) {
      numbers(ImageOperands.Grad, axes, true);
      numbers(ImageOperands.Grad, axes, true);
    }
    if (has(ImageOperands.ConstOffset, true, flat)) {
      constant(ImageOperands.ConstOffset);
      numbers(ImageOperands.ConstOffset, axes, false);
    }
    if (has(ImageOperands.Offset, true, flat)) {
      numbers(ImageOperands.Offset, axes, false);
    }
    if (has(ImageOperands.ConstOffsets, gather, flat)) {
      constant(ImageOperands.ConstOffsets);
      fourOffsets(ImageOperands.ConstOffsets);
    }
    if (has(ImageOperands.Sample, !use.hasSampler(), ImageRules.isMultisampled(image))) {
      numbers(ImageOperands.Sample, 1, false);
    }
    if (has(ImageOperands.MinLod, use.hasImplicitLod() || has(ImageOperands.Grad), levels)) {
      numbers(ImageOperands.MinLod, 1, true);
    }
    if (has(ImageOperands.MakeTexelAvailable, use == ImageUse.WRITE, true)) {
      scope(ImageOperands.MakeTexelAvailable);
    }
    if (has(ImageOperands.MakeTexelVisible, use == ImageUse.READ, true)) {
      scope(ImageOperands.MakeTexelVisible);
    }
    if (has(ImageOperands.Offsets, gather, flat)) {
      fourOffsets(ImageOperands.Offsets);
    }
  }

  private boolean has(ImageOperands operand) {
    return (mask & operand.value()) != 0;
  }

  /** Tests for an operand, and refuses it where it does not suit the op or the image. */
  private boolean has(ImageOperands operand, boolean suitsOp, boolean suitsImage) {
    if (has(operand) && !(suitsOp && suitsImage)) {
      fail("cannot have the image operand " + operand + (suitsOp ? " for '" + image + "'" : ""));
    }
    return has(operand);
  }

  private void numbers(ImageOperands operand, int count, boolean floats) {
    Type type = arguments.get(nextArgument++).type();
    boolean rightKind =
        floats
            ? SpirvConstraints.isFloat32Components(type)
            : SpirvConstraints.isInteger32Components(type);
    if (!rightKind || Components.count(type) != count) {
      wrongType(
          operand, ImageRules.counted(count, floats ? "32-bit float" : "32-bit integer"), type);
    }
  }

  private void fourOffsets(ImageOperands operand) {
    Type type = arguments.get(nextArgument++).type();
    if (!(type instanceof ArrayType array
        && Composites.partCount(array) == 4
        && SpirvConstraints.isInteger32x2(array.elementType()))) {
      wrongType(operand, "an array of four pairs of 32-bit integers", type);
    }
  }

  private void scope(ImageOperands operand) {
    if (!has(ImageOperands.NonPrivateTexel)) {
      fail("needs the image operand NonPrivateTexel along with " + operand);
    }
    numbers(operand, 1, false);
  }

  private void constant(ImageOperands operand) {
    if (!ConstantOperands.isConstant(arguments.get(nextArgument))) {
      fail("needs a constant for the image operand " + operand);
    }
  }

  private void wrongType(ImageOperands operand, String expected, Type actual) {
    fail("image operand " + operand + " must be " + expected + ", but is '" + actual + "'");
  }

  private void fail(String message) {
    if (error == null) {
      error = op.error(message);
    }
  }
}
