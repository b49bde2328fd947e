package dev.opforge.spirv.target;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.GroupOperation;
import dev.opforge.spirv.op.SpirvModuleOp;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a module uses only what its {@code requires} allows. Real modules bend the grammar's
 * rules, so this refuses only what {@code spirv-val} refuses too.
 */
public final class AvailabilityCheck {
  private AvailabilityCheck() {}

  /** Returns the first use that a verified module does not allow, or null. */
  public static @Nullable Diagnostic check(SpirvModuleOp module) {
    return check(module, Map.of(), true);
  }

  /**
   * Checks only some types, declared at these places, and the ops of module level; that is quick.
   */
  public static @Nullable Diagnostic checkDeclarations(
      SpirvModuleOp module, Map<Type, Location> types) {
    return check(module, types, false);
  }

  private static @Nullable Diagnostic check(
      SpirvModuleOp module, Map<Type, Location> types, boolean withBodies) {
    VceAttr vce = module.vceTriple();
    if (vce == null) {
      return module.error("needs 'requires #spirv.vce<...>'; the pass spirv-update-vce can add it");
    }
    FirstUnmet unmet = new FirstUnmet(TargetEnvironment.of(vce));
    for (Capability capability : vce.capabilities()) {
      unmet.add(Needs.ofCapability(capability), capability);
    }
    for (Extension extension : vce.extensions()) {
      unmet.add(Needs.ofExtension(extension), extension);
    }
    OpNeeds needs = new OpNeeds(unmet, Needs.Rigor.VALIDATOR);
    FormNeeds forms = new FormNeeds(unmet, module);
    Restrictions restrictions = new Restrictions(unmet.environment);
    SmallScalars smallScalars = new SmallScalars();
    for (Operation op = module;
        op != null;
        op = withBodies || op == module ? Walk.next(op, module) : op.next()) {
      if (withBodies) {
        needs.visit(op);
      } else {
        needs.visitWithoutBlocks(op);
      }
      forms.visit(op);
      for (int i = 0; unmet.hasStorageOnlyType && i < op.operandCount(); i++) {
        Type type = op.operand(i).type();
        if (SmallScalars.computesWith(op, type)) {
          for (Availability need : SmallScalars.forArithmetic(smallScalars.within(type))) {
            unmet.add(need, type);
          }
        }
      }
      if (unmet.message != null) {
        return op.error(unmet.message);
      }
      String misuse = withBodies ? restrictions.whyNot(op) : null;
      if (misuse != null) {
        return op.error(misuse);
      }
    }
    for (Map.Entry<Type, Location> declared : types.entrySet()) {
      needs.visit(declared.getKey());
      if (unmet.message != null) {
        return new Diagnostic(declared.getValue(), "this declaration " + unmet.message);
      }
    }
    return null;
  }

  private static final class FirstUnmet implements Needs {
    private final TargetEnvironment environment;
    private @Nullable String message;

    /** Whether a shader declares a small scalar that it may store, but not compute with. */
    private boolean hasStorageOnlyType;

    FirstUnmet(TargetEnvironment environment) {
      this.environment = environment;
    }

    @Override
    public void add(Availability availability, @Nullable Object subject) {
      String missing = message == null ? environment.whyNot(availability) : null;
      if (missing != null && !isGivenByAmd(availability, subject)) {
        message = Needs.describe(subject) + missing + "; the module's 'requires' lacks that";
      }
      Capability arithmetic =
          availability == SmallScalars.DECLARES_INT8
                  || availability == SmallScalars.DECLARES_INT16
                  || availability == SmallScalars.DECLARES_FLOAT16
              ? availability.capabilities().get(0)
              : null;
      hasStorageOnlyType |=
          arithmetic != null
              && !environment.allows(arithmetic)
              && environment.allows(Capability.Shader)
              && !isGivenByAmd(availability, subject);
    }

    /** AMD's extensions are older than the capabilities for what they give. */
    private boolean isGivenByAmd(Availability availability, @Nullable Object subject) {
      if (availability == SmallScalars.DECLARES_FLOAT16) {
        return environment.allows(Extension.SPV_AMD_gpu_shader_half_float)
            || environment.allows(Extension.SPV_AMD_gpu_shader_half_float_fetch);
      }
      if (availability == SmallScalars.DECLARES_INT16) {
        return environment.allows(Extension.SPV_AMD_gpu_shader_int16);
      }
      boolean isPlainScan =
          subject instanceof GroupOperation operation
              && operation.value() <= GroupOperation.ExclusiveScan.value();
      return (isPlainScan || availability.capabilities().contains(Capability.Groups))
          && environment.allows(Extension.SPV_AMD_shader_ballot);
    }
  }
}
