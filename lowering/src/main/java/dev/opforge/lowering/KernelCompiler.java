package dev.opforge.lowering;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.gpu.Kernels;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.tospirv.ModuleLowering;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.pass.SpirvLowerAbiAttrsPass;
import dev.opforge.spirv.target.VceDeduction;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.util.List;

/**
 * Compiles a {@code gpu.module} to a SPIR-V binary, for the {@code spirv.target_env} in force at it
 * or else for Vulkan 1.1.
 *
 * <pre>{@code
 * byte[] binary = KernelCompiler.compile(Files.readString(path));
 * }</pre>
 *
 * <p>Bad input, and all that the target cannot do, gives a {@link DiagnosticException}.
 */
public final class KernelCompiler {
  private KernelCompiler() {}

  /** Returns the binary for a text that holds one {@code gpu.module}. */
  public static byte[] compile(String text) {
    return compileVerified(Text.parse(new Context(new LoweringDialect()), text));
  }

  /**
   * Returns the binary for the one {@code gpu.module} in an op, which it replaces as {@link #lower}
   * does.
   */
  public static byte[] compile(Operation root) {
    return Spirv.writeVerified(lower(root));
  }

  /** Like {@link #compile(Operation)}, for an op that has not changed since it was verified. */
  public static byte[] compileVerified(Operation root) {
    return Spirv.writeVerified(lowerVerified(root));
  }

  /**
   * Replaces the one {@code gpu.module} in an op by a complete {@code spirv.module}, and returns
   * that.
   */
  public static SpirvModuleOp lower(Operation root) {
    Verifier.verify(root);
    return lowerVerified(root);
  }

  private static SpirvModuleOp lowerVerified(Operation root) {
    root.context().load(new LoweringDialect());
    SpirvModuleOp module = ModuleLowering.replaceAll(List.of(onlyModuleIn(root)), false).get(0);
    new SpirvLowerAbiAttrsPass().run(module);
    Verifier.verify(module);
    UniversalLimits.check(module);
    VceDeduction.update(module);
    return module;
  }

  private static GpuModuleOp onlyModuleIn(Operation root) {
    GpuModuleOp found = null;
    for (Operation op = root;
        op != null;
        op = op == found ? Walk.after(op, root) : Walk.next(op, root)) {
      if (op instanceof GpuModuleOp module) {
        if (found != null) {
          throw new DiagnosticException(
              op.error("is a second module of kernels, but a binary holds only one"));
        }
        found = module;
      }
    }
    if (found == null) {
      throw new DiagnosticException(root.location(), "there is no gpu.module to compile");
    }
    for (Operation op : found.body().entry()) {
      if (Kernels.isKernel(op)) {
        return found;
      }
    }
    throw new DiagnosticException(found.error("has no kernel; mark a gpu.func with 'kernel'"));
  }
}
