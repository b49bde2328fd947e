package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;
import java.util.function.Consumer;

/** The SPIR-V modules around an op and inside it. */
final class Modules {
  private Modules() {}

  /** Changes the modules among an op and all inside it, several at once. */
  static void transformAll(Operation root, Consumer<SpirvModuleOp> transformation) {
    Parallel.forEach(Walk.outermost(root, SpirvModuleOp.class), transformation);
  }

  /** Tells whether an op lies in a module that has a capability, listed or implied. */
  static boolean declares(Operation op, Capability capability) {
    SpirvModuleOp module = op.enclosing(SpirvModuleOp.class);
    VceAttr vce = module == null ? null : module.vceTriple();
    return vce != null && TargetEnvironment.of(vce).allows(capability);
  }
}
