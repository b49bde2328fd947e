package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.pass.SpirvLowerAbiAttrsPass;

/** Finds the modules whose entry points are to be made. */
final class AbiHooksImpl implements AbiHooks {
  @Override
  public void spirvLowerAbiAttrs(Operation root, SpirvLowerAbiAttrsPass pass) {
    Modules.transformAll(root, module -> new AbiLowering(module).run());
  }
}
