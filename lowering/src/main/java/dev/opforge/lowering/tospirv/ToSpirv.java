package dev.opforge.lowering.tospirv;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.prepare.Preparation;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.Casts;
import dev.opforge.rewrite.Conversion;
import dev.opforge.rewrite.ConversionTarget;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.spirv.type.Pointers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs the patterns of all dialects, each op for the target that is in force at it. */
public final class ToSpirv {
  private static final PatternSet<SpirvRewriter> PATTERNS = new PatternSet<>();

  static {
    ArithLowering.addTo(PATTERNS);
    MathLowering.addTo(PATTERNS);
    ControlFlowLowering.addTo(PATTERNS);
    FunctionLowering.addTo(PATTERNS);
    MemRefLowering.addTo(PATTERNS);
    PtrLowering.addTo(PATTERNS);
    GpuLowering.addTo(PATTERNS);
  }

  private ToSpirv() {}

  /** Converts the ops inside an op that a conversion target lists. */
  public static void convert(Operation root, ConversionTarget legality, boolean wideIndex) {
    legality.legal("spirv");
    Map<TargetEnvAttr, Conversion<SpirvRewriter>> conversions = new HashMap<>();
    Function<TargetEnvAttr, Conversion<SpirvRewriter>> create =
        target ->
            new Conversion<>(
                legality,
                PATTERNS,
                new SpirvRewriter(root.context(), new Target(target, wideIndex), false));
    if (!root.kind().has(Trait.SymbolTable)) {
      create.apply(Target.attributeAt(root)).applyInside(root);
      return;
    }
    for (Operation op = Walk.next(root, root); op != null; ) {
      if (op.kind().has(Trait.SymbolTable)) {
        op = Walk.next(op, root);
      } else {
        Operation following = Walk.after(op, root);
        conversions.computeIfAbsent(Target.attributeAt(op), create).apply(op);
        op = following;
      }
    }
  }

  /** Replaces a module of kernels by a SPIR-V module whose entry points are yet to be made. */
  public static SpirvModuleOp convertModule(GpuModuleOp kernels, boolean wideIndex) {
    TargetEnvAttr attribute = Target.attributeAt(kernels);
    TargetEnvironment environment = TargetEnvironment.of(attribute.vce());
    Target target =
        new Target(
            attribute,
            wideIndex || (Target.isKernel(environment) && environment.allows(Capability.Int64)));
    if (!target.has(target.isShader() ? Capability.Shader : Capability.Addresses)) {
      throw new DiagnosticException(
          kernels.error("needs a target with the capability Shader, or with Kernel and Addresses"));
    }
    Preparation.run(kernels, target);
    MemoryModel memoryModel = target.isShader() ? MemoryModel.GLSL450 : MemoryModel.OpenCL;
    Builder builder =
        new Builder(kernels.context())
            .moveTo(kernels.block(), kernels)
            .setLocation(kernels.location());
    SpirvModuleOp module =
        SpirvModuleOp.create(
            builder, target.addressingModel(), memoryModel, null, "__spv__" + kernels.symName());
    module.setAttribute(TargetEnvironment.ATTRIBUTE, attribute);
    module.body().takeBlocksFrom(kernels.body());
    kernels.erase();
    ConversionTarget legality =
        new ConversionTarget()
            .legal("spirv")
            .illegal("func", "arith", "math", "cf", "scf", "memref", "ptr", "gpu");
    Conversion<SpirvRewriter> conversion =
        new Conversion<>(legality, PATTERNS, new SpirvRewriter(module.context(), target, true));
    for (Operation function : module.body().entry()) {
      conversion.apply(function);
    }
    finish(module, target);
    return module;
  }

  /** Makes sure that only SPIR-V is left, and drops an addressing model that nothing needs. */
  private static void finish(SpirvModuleOp module, Target target) {
    List<Operation> foreign = new ArrayList<>();
    boolean usesAddresses = false;
    for (Operation op = module; op != null; op = Walk.next(op, module)) {
      if (!op.kind().name().startsWith("spirv.")) {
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
