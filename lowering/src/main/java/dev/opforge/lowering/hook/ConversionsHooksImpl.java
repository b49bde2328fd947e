package dev.opforge.lowering.hook;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.pass.ConvertArithToSpirvPass;
import dev.opforge.lowering.pass.ConvertCfToSpirvPass;
import dev.opforge.lowering.pass.ConvertFuncToSpirvPass;
import dev.opforge.lowering.pass.ConvertGpuToSpirvPass;
import dev.opforge.lowering.pass.ConvertMathToSpirvPass;
import dev.opforge.lowering.pass.ConvertMemrefToSpirvPass;
import dev.opforge.lowering.pass.ConvertPtrToSpirvPass;
import dev.opforge.lowering.pass.ConvertScfToSpirvPass;
import dev.opforge.lowering.pass.MapMemrefSpirvStorageClassPass;
import dev.opforge.lowering.prepare.Structurer;
import dev.opforge.lowering.target.StorageClasses;
import dev.opforge.lowering.tospirv.ModuleLowering;
import dev.opforge.lowering.tospirv.ToSpirv;
import dev.opforge.rewrite.ConversionTarget;
import dev.opforge.spirv.enums.StorageClass;
import java.util.List;

/** Says which dialects each pass converts. */
final class ConversionsHooksImpl implements ConversionsHooks {
  @Override
  public void convertGpuToSpirv(Operation root, ConvertGpuToSpirvPass pass) {
    if (root instanceof GpuModuleOp) {
      throw new DiagnosticException(
          root.error("is replaced by " + pass.name() + ", so run that on the module around it"));
    }
    ModuleLowering.replaceAll(Walk.outermost(root, GpuModuleOp.class), pass.use64bitIndex());
  }

  @Override
  public void convertArithToSpirv(Operation root, ConvertArithToSpirvPass pass) {
    ToSpirv.convert(root, new ConversionTarget().illegal("arith"), false);
  }

  @Override
  public void convertMathToSpirv(Operation root, ConvertMathToSpirvPass pass) {
    ToSpirv.convert(root, new ConversionTarget().illegal("math"), false);
  }

  @Override
  public void convertCfToSpirv(Operation root, ConvertCfToSpirvPass pass) {
    ToSpirv.convert(root, new ConversionTarget().illegal("cf"), false);
  }

  @Override
  public void convertScfToSpirv(Operation root, ConvertScfToSpirvPass pass) {
    Structurer.dissolveExecuteRegions(root);
    ToSpirv.convert(
        root, new ConversionTarget().illegal("scf").optional("arith", "memref", "func"), false);
  }

  @Override
  public void convertFuncToSpirv(Operation root, ConvertFuncToSpirvPass pass) {
    ToSpirv.convert(root, new ConversionTarget().illegal("func"), false);
  }

  @Override
  public void convertMemrefToSpirv(Operation root, ConvertMemrefToSpirvPass pass) {
    ToSpirv.convert(root, new ConversionTarget().illegal("memref"), pass.use64bitIndex());
  }

  @Override
  public void convertPtrToSpirv(Operation root, ConvertPtrToSpirvPass pass) {
    StorageClass storageClass = StorageClass.KIND.byName(root.context(), pass.storageClass());
    if (storageClass == null) {
      throw new DiagnosticException(
          root.location(), "invalid SPIR-V storage class: " + pass.storageClass());
    }
    if (storageClass != StorageClass.PhysicalStorageBuffer) {
      throw new DiagnosticException(
          root.location(),
          "unsupported SPIR-V storage class: "
              + storageClass
              + "; only PhysicalStorageBuffer has addresses");
    }
    ToSpirv.convert(root, new ConversionTarget().illegal("ptr"), false);
  }

  @Override
  public void mapMemrefSpirvStorageClass(Operation root, MapMemrefSpirvStorageClassPass pass) {
    if (!List.of("vulkan", "opencl").contains(pass.clientApi())) {
      throw new DiagnosticException(
          root.location(), "client-api is vulkan or opencl, not '" + pass.clientApi() + "'");
    }
    StorageClasses.mapAll(root, pass.clientApi().equals("opencl"));
  }
}
