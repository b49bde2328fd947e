package dev.opforge.lowering.prepare;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.lowering.func.op.FuncOp;
import dev.opforge.lowering.gpu.Kernels;
import dev.opforge.lowering.gpu.op.BarrierOp;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.target.Target;

/**
 * Removes from a module of kernels what SPIR-V cannot say: memrefs as values, and control flow
 * without structure. Afterwards every memref is a kernel's argument or an allocation, and has its
 * storage class. The result is fit for conversion only: floats may be loaded from integer memrefs.
 */
public final class Preparation {
  private Preparation() {}

  /** Prepares a verified module. */
  public static void run(GpuModuleOp module, Target target) {
    Block body = module.body().entry();
    for (Operation op : body) {
      if (!(op instanceof GpuFuncOp
          || op instanceof FuncOp
          || op.kind().dialect().equals("spirv"))) {
        throw new DiagnosticException(
            op.error("cannot be converted: it is in a module of kernels, but in no function"));
      }
      if (Kernels.isKernel(op)) {
        Allocations.allocateAttributions((GpuFuncOp) op);
      } else if (op instanceof GpuFuncOp) {
        // Calls go to func.func only, so nothing can reach this function.
        op.erase();
      } else if (op instanceof FuncOp && op.attribute(KernelInterface.ENTRY_POINT) != null) {
        throw new DiagnosticException(
            op.error("cannot be an entry point; make it a gpu.func, and mark that with 'kernel'"));
      }
    }
    Inliner.run(module);
    boolean synchronizes = !module.collect(BarrierOp.class).isEmpty();
    for (Operation function : body) {
      if (function instanceof GpuFuncOp || function instanceof FuncOp) {
        Allocations.hoist(function);
        MemRefChoices.resolve(function);
        Structurer.structure(function.region(0));
        Structurer.dissolveExecuteRegions(function);
        if (Kernels.isKernel(function)) {
          KernelInterface.describe((GpuFuncOp) function, target, synchronizes);
        }
        Allocations.assignStorage(function, target);
      }
    }
  }
}
