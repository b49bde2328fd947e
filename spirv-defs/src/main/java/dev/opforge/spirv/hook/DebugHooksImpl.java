package dev.opforge.spirv.hook;

final class DebugHooksImpl implements DebugHooks {
  @Override
  public void spirvStripDebug(Operation root, SpirvStripDebugPass pass) {
    root.collect(SpirvModuleOp.class).forEach(DebugStripper::strip);
  }
}
