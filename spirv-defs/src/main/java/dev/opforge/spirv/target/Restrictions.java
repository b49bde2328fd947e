package dev.opforge.spirv.target;

import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.MemorySemantics;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.ControlBarrierOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.GroupNonUniformRotateKHROp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.MemoryBarrierOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.type.Pointers;
import org.jspecify.annotations.Nullable;

/** What no binary may hold whatever it requires, though MLIR's text allows it. */
final class Restrictions {
  private static final int RELEASING =
      MemorySemantics.Release.value() | MemorySemantics.AcquireRelease.value();

  private final TargetEnvironment environment;

  Restrictions(TargetEnvironment environment) {
    this.environment = environment;
  }

  /** Returns what is wrong with an op, or null. */
  @Nullable String whyNot(Operation op) {
    if (op instanceof LoadOp load) {
      return checkAccess(load.ptr(), load.memoryAccess());
    }
    if (op instanceof StoreOp store) {
      return checkAccess(store.ptr(), store.memoryAccess());
    }
    if (op instanceof GlobalVariableOp variable) {
      return checkVariable(variable);
    }
    if (op instanceof SpirvModuleOp module) {
      return checkMemoryModel(module);
    }
    if (op.kind().attributeCount() == 0) {
      return null;
    }
    if (op.attribute(0) == Scope.Workgroup
        && op.kind().name().startsWith("spirv.GroupNonUniform")
        && !(op instanceof GroupNonUniformRotateKHROp)) {
      return "can be written only with the scope Subgroup";
    }
    return op.kind().has("OrdersMemory") ? checkOrdering(op) : null;
  }

  private static @Nullable String checkAccess(Value pointer, @Nullable MemoryAccess access) {
    StorageClass storage = Pointers.storageClass(pointer.type());
    if (storage == StorageClass.PhysicalStorageBuffer
        && !has(access, MemoryAccess.Aligned.value())) {
      return "goes through a PhysicalStorageBuffer pointer, so it needs the option Aligned";
    }
    boolean isPrivate = storage == StorageClass.Function || storage == StorageClass.Private;
    return isPrivate && has(access, MemoryAccess.NonPrivatePointer.value())
        ? "cannot have the option NonPrivatePointer for " + storage + " storage"
        : null;
  }

  private static @Nullable String checkVariable(GlobalVariableOp variable) {
    StorageClass storage = Pointers.storageClass(variable.type());
    if (storage == StorageClass.PhysicalStorageBuffer) {
      return "cannot be in PhysicalStorageBuffer storage, which only addresses lead to";
    }
    boolean isFilled = storage == StorageClass.Input || storage == StorageClass.PushConstant;
    return isFilled && variable.initializer() != null
        ? "cannot have an initializer in " + storage + " storage"
        : null;
  }

  private @Nullable String checkMemoryModel(SpirvModuleOp module) {
    if (module.memoryModel() == MemoryModel.Vulkan) {
      return null;
    }
    if (environment.allows(Capability.VulkanMemoryModel)) {
      return "has the capability VulkanMemoryModel, so its memory model must be Vulkan";
    }
    return environment.allows(Capability.Shader)
            && environment.allows(Capability.CooperativeMatrixKHR)
        ? "is a shader with cooperative matrices, so its memory model must be Vulkan"
        : null;
  }

  private @Nullable String checkOrdering(Operation op) {
    if (op instanceof ControlBarrierOp || op instanceof MemoryBarrierOp) {
      return has(op.attribute("memory_semantics"), MemorySemantics.Volatile.value())
          ? "cannot be Volatile, which is for atomics"
          : null;
    }
    if (has(op.attribute("unequal_semantics"), RELEASING)) {
      return "writes nothing if the values differ, so it cannot release then";
    }
    return op.operandCount() > 0
            && Pointers.storageClass(op.operand(0).type()) == StorageClass.Function
            && environment.allows(Capability.Shader)
        ? "cannot work on Function storage in a shader"
        : null;
  }

  private static boolean has(@Nullable Attribute mask, int bits) {
    return mask instanceof EnumAttr flags && (flags.value() & bits) != 0;
  }
}
