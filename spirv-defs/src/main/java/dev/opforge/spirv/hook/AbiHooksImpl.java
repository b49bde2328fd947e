package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.pass.SpirvLowerAbiAttrsPass;

/** Finds the modules whose entry points are to be made. */
final class AbiHooksImpl implements AbiHooks {
  @Override
  public void spirvLowerAbiAttrs(Operation root, SpirvLowerAbiAttrsPass pass) {
    for (Operation op = root; op != null; ) {
      if (op instanceof SpirvModuleOp module) {
        new AbiLowering(module).run();
        op = Walk.after(op, root);
      } else {
        op = Walk.next(op, root);
      }
    }
  }
}
