package dev.opforge.lowering.tospirv;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.prepare.Preparation;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.Casts;
import dev.opforge.rewrite.Conversion;
import dev.opforge.rewrite.ConversionTarget;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.spirv.type.Pointers;
import java.util.ArrayList;
import java.util.List;

/** Replaces a module of kernels by a SPIR-V module whose entry points are yet to be made. */
public final class ModuleLowering {
  private final GpuModuleOp kernels;
  private final Target target;
  private final SpirvModuleOp module;

  /** Puts an empty SPIR-V module before a module of kernels. */
  private ModuleLowering(GpuModuleOp kernels, boolean wideIndex) {
    this.kernels = kernels;
    TargetEnvAttr attribute = Target.attributeAt(kernels);
    TargetEnvironment environment = TargetEnvironment.of(attribute.vce());
    target =
        new Target(
            attribute,
            wideIndex || (Target.isKernel(environment) && environment.allows(Capability.Int64)));
    if (!target.has(target.isShader() ? Capability.Shader : Capability.Addresses)) {
      throw new DiagnosticException(
          kernels.error("needs a target with the capability Shader, or with Kernel and Addresses"));
    }
    MemoryModel memoryModel = target.isShader() ? MemoryModel.GLSL450 : MemoryModel.OpenCL;
    Builder builder =
        new Builder(kernels.context())
            .moveTo(kernels.block(), kernels)
            .setLocation(kernels.location());
    module =
        SpirvModuleOp.create(
            builder, target.addressingModel(), memoryModel, null, "__spv__" + kernels.symName());
    module.setAttribute(TargetEnvironment.ATTRIBUTE, attribute);
  }

  /** Replaces some modules, several at once, and returns the new ones. */
  public static List<SpirvModuleOp> replaceAll(List<GpuModuleOp> modules, boolean wideIndex) {
    List<ModuleLowering> lowerings = new ArrayList<>();
    for (GpuModuleOp kernels : modules) {
      lowerings.add(new ModuleLowering(kernels, wideIndex));
    }
    // The modules may share a block, so only their insides change on several threads.
    Parallel.forEach(lowerings, ModuleLowering::convertBody);
    List<SpirvModuleOp> results = new ArrayList<>();
    for (ModuleLowering lowering : lowerings) {
      lowering.kernels.erase();
      results.add(lowering.module);
    }
    return results;
  }

  private void convertBody() {
    Preparation.run(kernels, target);
    module.body().takeBlocksFrom(kernels.body());
    ConversionTarget legality =
        new ConversionTarget()
            .legal("spirv")
            .illegal("func", "arith", "math", "cf", "scf", "memref", "ptr", "gpu");
    Conversion<SpirvRewriter> conversion =
        new Conversion<>(
            legality, ToSpirv.PATTERNS, new SpirvRewriter(module.context(), target, true));
    for (Operation function : module.body().entry()) {
      conversion.apply(function);
    }
    finish();
  }

  /** Makes sure that only SPIR-V is left, and drops an addressing model that nothing needs. */
  private void finish() {
    List<Operation> foreign = new ArrayList<>();
    boolean usesAddresses = false;
    for (Operation op = module; op != null; op = Walk.next(op, module)) {
      if (!op.kind().dialect().equals("spirv")) {
        foreign.add(op);
      }
      usesAddresses |=
          op.resultCount() == 1
              && Pointers.storageClass(op.result().type()) == StorageClass.PhysicalStorageBuffer;
    }
    if (!foreign.isEmpty()) {
      // Passes for single dialects may have run before this one.
      Casts.reconcile(module);
    }
    for (Operation op : foreign) {
      if (!op.isErased()) {
        throw new DiagnosticException(op.error("cannot be converted: there is no pattern for it"));
      }
    }
    if (target.isShader() && !usesAddresses) {
      module.setAddressingModel(AddressingModel.Logical);
    }
  }
}
