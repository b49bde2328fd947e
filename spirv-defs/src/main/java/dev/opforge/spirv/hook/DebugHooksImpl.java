package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.pass.SpirvStripDebugPass;
import dev.opforge.spirv.transform.DebugStripper;

final class DebugHooksImpl implements DebugHooks {
  @Override
  public void spirvStripDebug(Operation root, SpirvStripDebugPass pass) {
    Modules.transformAll(root, DebugStripper::strip);
  }
}
