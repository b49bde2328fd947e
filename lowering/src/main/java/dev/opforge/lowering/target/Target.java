package dev.opforge.lowering.target;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.lowering.gpu.op.GpuModuleOp;
import dev.opforge.lowering.memref.enums.AtomicKind;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.spirv.attr.ResourceLimitsAttr;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.target.TargetEnvironment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a lowering may use, and the choices that follow from that. */
public final class Target {
  private final TargetEnvAttr attribute;
  private final TargetEnvironment environment;
  private final Set<String> capabilities = new HashSet<>();
  private final boolean isShader;
  private final boolean wideIndex;

  /** Creates a target whose indices have 64 bits or 32. */
  public Target(TargetEnvAttr attribute, boolean wideIndex) {
    this.attribute = attribute;
    this.wideIndex = wideIndex;
    environment = TargetEnvironment.of(attribute.vce());
    isShader = !isKernel(environment);
    for (Capability capability : TargetEnvironment.withImplied(attribute.vce().capabilities())) {
      capabilities.add(capability.toString());
    }
    // One module is of one kind, even if its device could run both.
    capabilities.remove(isShader ? "Kernel" : "Shader");
  }

  /** Returns the environment in force at an op. Without one, it is that of Vulkan 1.1. */
  public static TargetEnvAttr attributeAt(Operation op) {
    TargetEnvAttr found = findAttribute(op);
    Context context = op.context();
    return found != null
        ? found
        : TargetEnvAttr.get(
            context,
            VceAttr.get(context, Version.V1_3, List.of(Capability.Shader), List.of()),
            ResourceLimitsAttr.get(context));
  }

  /**
   * Returns the nearest environment around an op, those that a {@code gpu.module} lists included.
   */
  public static @Nullable TargetEnvAttr findAttribute(Operation op) {
    for (Operation owner = op; owner != null; owner = owner.parentOp()) {
      if (owner.attribute(TargetEnvironment.ATTRIBUTE) instanceof TargetEnvAttr own) {
        return own;
      }
      if (owner instanceof GpuModuleOp && owner.attribute("targets") instanceof ArrayAttr targets) {
        for (Attribute listed : targets.elements()) {
          if (listed instanceof TargetEnvAttr target) {
            return target;
          }
        }
      }
    }
    return null;
  }

  /** Tells whether an environment is OpenCL's rather than Vulkan's. */
  public static boolean isKernel(TargetEnvironment environment) {
    return environment.allows(Capability.Kernel) && !environment.allows(Capability.Shader);
  }

  /** Returns the attribute that describes this target. */
  public TargetEnvAttr attribute() {
    return attribute;
  }

  /** Returns what the target offers. */
  public TargetEnvironment environment() {
    return environment;
  }

  /** Tells whether the result is for Vulkan rather than OpenCL. */
  public boolean isShader() {
    return isShader;
  }

  /** Returns the integer that an index becomes. */
  public IntegerType indexType() {
    return wideIndex ? IntegerType.I64 : IntegerType.I32;
  }

  /** Returns how the module's pointers are represented. */
  public AddressingModel addressingModel() {
    if (!isShader) {
      return wideIndex ? AddressingModel.Physical64 : AddressingModel.Physical32;
    }
    return has(Capability.PhysicalStorageBufferAddresses)
        ? AddressingModel.PhysicalStorageBuffer64
        : AddressingModel.Logical;
  }

  /** Tells whether the target has a capability. */
  public boolean has(Capability capability) {
    return environment.allows(capability);
  }

  /** Tells whether the target has the capability of a name. */
  public boolean has(String capability) {
    return capabilities.contains(capability);
  }

  /** Refuses to go on without a capability that something needs. */
  public void require(Capability capability, Object subject) {
    if (!has(capability)) {
      throw lacking(capability, subject);
    }
  }

  /** Returns the refusal for a capability that something, such as a type, needs. */
  public static ConversionException lacking(Capability capability, Object subject) {
    String what = subject instanceof Type ? "the type '" + subject + "'" : subject.toString();
    return new ConversionException(
        what + " needs the capability " + capability + ", which the target lacks");
  }

  /** Tells whether one instruction does an atomic update of a type's values. */
  public boolean hasAtomic(AtomicKind kind, Type type) {
    boolean wide = type == FloatType.F64;
    return switch (kind) {
      case addf ->
          type != FloatType.F16
              && has(wide ? Capability.AtomicFloat64AddEXT : Capability.AtomicFloat32AddEXT);
      case mulf, muli, maximumf, minimumf, maxnumf, minnumf -> false;
      default -> type instanceof IntegerType;
    };
  }
}
