package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageFormat;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.ImageReadOp;
import dev.opforge.spirv.op.ImageSparseReadOp;
import dev.opforge.spirv.op.ImageWriteOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.MemberAccessChainOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import org.jspecify.annotations.Nullable;

/** Finds what a client API wants declared for the way in which ops use their operands. */
final class UsageNeeds {
  private final Needs needs;
  private final MemoryModel memoryModel;
  private final VariablePointerNeeds variablePointers;
  private final int exemptScalars;
  private final SymbolTables symbols = new SymbolTables();
  private final SmallScalars smallScalars = new SmallScalars();

  UsageNeeds(Needs needs, SpirvModuleOp module, @Nullable TargetEnvironment target) {
    this.needs = needs;
    memoryModel = module.memoryModel();
    // Kernels may compute with halves under Float16Buffer alone.
    exemptScalars =
        isKernel() && target != null && !target.allows(Capability.Float16)
            ? SmallScalars.FLOAT16
            : 0;
    variablePointers = new VariablePointerNeeds(needs);
  }

  /** Visits an op, but not those inside it. */
  void visit(Operation op) {
    visitValues(op);
    if (!isKernel()) {
      variablePointers.visit(op);
    }
    if (op instanceof ImageReadOp || op instanceof ImageSparseReadOp) {
      visitStorageImage(op, Capability.StorageImageReadWithoutFormat);
    } else if (op instanceof ImageWriteOp) {
      visitStorageImage(op, Capability.StorageImageWriteWithoutFormat);
    } else if (op instanceof MemberAccessChainOp chain) {
      visitSelectedBuiltIns(chain);
    }
    if (memoryModel == MemoryModel.Vulkan) {
      for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
        if (op.attribute(slot) == Scope.Device) {
          needs.addAnyOf(Scope.Device, Capability.VulkanMemoryModelDeviceScope);
        }
      }
    }
  }

  private boolean isKernel() {
    return memoryModel == MemoryModel.OpenCL;
  }

  private void visitValues(Operation op) {
    if (op instanceof GlobalVariableOp variable) {
      visitVariable(variable.type());
    } else if (op instanceof VariableOp) {
      visitVariable(op.result().type());
    }
    visitComputed(GlobalValues.typeOf(op));
    for (int i = 0; i < op.operandCount(); i++) {
      visitUsed(op, op.operand(i).type());
    }
    for (int i = 0; i < op.resultCount(); i++) {
      visitUsed(op, op.result(i).type());
    }
    if ((op instanceof LoadOp || op instanceof StoreOp)
        && Pointers.storageClass(op.operand(0).type()) == StorageClass.PhysicalStorageBuffer) {
      visitVariable(op.operand(0).type());
    }
    if (op instanceof FuncOp function) {
      function.functionType().inputs().forEach(this::visitComputed);
    }
  }

  private void visitUsed(Operation op, Type type) {
    if (smallScalars.within(type) != 0 && SmallScalars.computesWith(op, type)) {
      visitComputed(type);
    }
  }

  private void visitComputed(@Nullable Type type) {
    int scalars = type == null ? 0 : smallScalars.within(type) & ~exemptScalars;
    if (scalars != 0) {
      for (Availability need : SmallScalars.forArithmetic(scalars)) {
        needs.add(need, type);
      }
    }
  }

  private void visitVariable(Type type) {
    if (type instanceof PointerType pointer && !isKernel()) {
      for (Availability need : smallScalars.forStorage(pointer.pointee(), pointer.storageClass())) {
        needs.add(need, type);
      }
      if (pointer.pointee() instanceof RuntimeArrayType
          && pointer.storageClass() != StorageClass.PhysicalStorageBuffer) {
        needs.addAnyOf("a runtime array of descriptors", Capability.RuntimeDescriptorArray);
      }
    }
  }

  private void visitStorageImage(Operation op, Capability withoutFormat) {
    if (op.operand(0).type() instanceof ImageType image
        && image.format() == ImageFormat.Unknown
        && image.dim() != Dim.SubpassData
        && !isKernel()) {
      needs.addAnyOf("an image of unknown format", withoutFormat);
    }
  }

  /** Some built-in members need their capability only where a chain selects them. */
  private void visitSelectedBuiltIns(MemberAccessChainOp chain) {
    Type type = Pointers.pointee(chain.basePtr().type());
    for (Value index : chain.indices()) {
      if (!(type instanceof StructType struct)) {
        type = SmallScalars.elementOf(type);
        continue;
      }
      Operation source =
          index.definingOp() instanceof ReferenceOfOp reference
              ? symbols.lookup(reference, reference.specConst())
              : index.definingOp();
      StructMember member =
          struct
              .members()
              .get(
                  source != null && source.attribute("value") instanceof IntegerAttr number
                      ? (int) number.value()
                      : 0);
      for (StructDecoration each : member.decorations()) {
        if (EnumNeeds.parameterOf(each.decoration(), each.value()) instanceof BuiltIn builtIn) {
          needs.add(builtIn.availability(), builtIn);
        }
      }
      type = member.type();
    }
  }
}
