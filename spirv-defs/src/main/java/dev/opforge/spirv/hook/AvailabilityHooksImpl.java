package dev.opforge.spirv.hook;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.pass.SpirvUpdateVcePass;
import dev.opforge.spirv.target.VceDeduction;

/** The pass that deduces what modules require. */
final class AvailabilityHooksImpl implements AvailabilityHooks {
  @Override
  public void spirvUpdateVce(Operation root, SpirvUpdateVcePass pass) {
    Modules.transformAll(root, VceDeduction::update);
  }
}
