package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.RawAccessChainOperands;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.NVImageSampleFootprintOp;
import dev.opforge.spirv.op.NVRawAccessChainOp;
import dev.opforge.spirv.op.NVSamplerImageAddressingModeOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.verify.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of NVIDIA's footprints, bindless handles and raw access chains. */
final class NvHooksImpl implements NvHooks {
  @Override
  public @Nullable Diagnostic verifyAddressingMode(
      NVSamplerImageAddressingModeOp op, SymbolTables symbols) {
    return op.bitWidth() == 32 || op.bitWidth() == 64
        ? null
        : op.error("needs a width of 32 or 64, not " + op.bitWidth());
  }

  @Override
  public @Nullable Diagnostic verifyFootprint(NVImageSampleFootprintOp op, SymbolTables symbols) {
    ImageType image = ImageRules.imageIn(op.sampledImage().type());
    if ((image.dim() != Dim.Dim2D && image.dim() != Dim.Dim3D)
        || ImageRules.layerAxes(image) > 0
        || ImageRules.isMultisampled(image)) {
      return op.error("needs a 2D or 3D image that is neither arrayed nor multisampled");
    }
    long axes = Components.count(op.coordinate().type());
    List<Type> members = Composites.members(op.result().type());
    long[] lengths = {axes, axes, 2, 1, 1};
    boolean fits = members.size() == 1 + lengths.length && SpirvConstraints.isBool(members.get(0));
    for (int i = 0; fits && i < lengths.length; i++) {
      Type member = members.get(i + 1);
      fits =
          SpirvConstraints.isUnsignedScalarOrVector(member)
              && Components.count(member) == lengths[i];
    }
    return fits
        ? ImageRules.coordinate(op, op.coordinate().type(), ImageRules.axes(image), true, false)
        : Checks.wrongType(
            op,
            "result",
            "a struct of a Boolean and then " + Arrays.toString(lengths) + " unsigned integers",
            op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifyRawAccessChain(NVRawAccessChainOp op, SymbolTables symbols) {
    PointerType result = (PointerType) op.result().type();
    Type pointee = result.pointee();
    if (pointee instanceof ArrayType
        || pointee instanceof MatrixType
        || pointee instanceof StructType) {
      return op.error("cannot point to an array, a matrix or a struct");
    }
    RawAccessChainOperands robustness =
        Objects.requireNonNullElse(op.robustness(), RawAccessChainOperands.None);
    if (robustness.cases().size() > 1) {
      return op.error("is robust either per component or per element, not both");
    }
    if (robustness.value() != 0 && result.storageClass() == StorageClass.PhysicalStorageBuffer) {
      return op.error("cannot be robust in PhysicalStorageBuffer storage");
    }
    IntegerAttr stride = ConstantOperands.integer(op.byteStride());
    return stride != null
            && stride.value() == 0
            && robustness.has(RawAccessChainOperands.RobustnessPerElementNV)
        ? op.error("needs a stride other than 0 to be robust per element")
        : null;
  }
}
