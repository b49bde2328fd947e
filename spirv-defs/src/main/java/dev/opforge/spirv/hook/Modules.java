package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;

/** What the module around an op says. */
final class Modules {
  private Modules() {}

  /** Tells whether an op lies in a module that has a capability, listed or implied. */
  static boolean declares(Operation op, Capability capability) {
    SpirvModuleOp module = op.enclosing(SpirvModuleOp.class);
    VceAttr vce = module == null ? null : module.vceTriple();
    return vce != null && TargetEnvironment.of(vce).allows(capability);
  }
}
