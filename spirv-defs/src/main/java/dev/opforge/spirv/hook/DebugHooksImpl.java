package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.pass.SpirvStripDebugPass;
import dev.opforge.spirv.transform.DebugStripper;

final class DebugHooksImpl implements DebugHooks {
  @Override
  public void spirvStripDebug(Operation root, SpirvStripDebugPass pass) {
    root.collect(SpirvModuleOp.class).forEach(DebugStripper::strip);
  }
}
