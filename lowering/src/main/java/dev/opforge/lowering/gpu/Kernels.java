package dev.opforge.lowering.gpu;

import dev.opforge.ir.Operation;
import dev.opforge.lowering.gpu.op.GpuFuncOp;

/** Tells kernels from the other functions of a device. */
public final class Kernels {
  /** The unit attribute that marks a kernel. */
  public static final String MARKER = "gpu.kernel";

  private Kernels() {}

  /** Tells whether an op is a function that a host can launch. */
  public static boolean isKernel(Operation op) {
    return op instanceof GpuFuncOp && op.attribute(MARKER) != null;
  }
}
