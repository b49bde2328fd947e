package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.ImageFormat;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.CopyObjectOp;
import dev.opforge.spirv.op.DotOp;
import dev.opforge.spirv.op.ElementAccessChainOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.GroupNonUniformBroadcastOp;
import dev.opforge.spirv.op.GroupNonUniformQuadBroadcastOp;
import dev.opforge.spirv.op.ImageReadOp;
import dev.opforge.spirv.op.ImageSparseReadOp;
import dev.opforge.spirv.op.ImageWriteOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.MemberAccessChainOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.SConvertOp;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.op.SpecConstantOperationOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.op.UConvertOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what ops need for the way in which they use their operands, which no table lists. */
final class UsageNeeds {
  private static final Availability VERSION_1_4 = Availability.since(Version.V1_4);

  private final Needs needs;
  private final SpirvModuleOp module;
  private final SymbolTables symbols = new SymbolTables();
  private final SmallScalars smallScalars = new SmallScalars();

  UsageNeeds(Needs needs, SpirvModuleOp module) {
    this.needs = needs;
    this.module = module;
  }

  /** Visits an op, but not those inside it. */
  void visit(Operation op) {
    visitValues(op);
    visitNewerForms(op);
    Instruction instruction = Instruction.of(op.kind());
    List<Capability> enabling = instruction == null ? List.of() : instruction.availability().capabilities();
    if (op.kind().has("OrdersMemory") && op.operandCount() > 0) {
      visitAtomic(Pointers.pointee(op.operand(0).type()), enabling);
    }
    if (enabling.contains(Capability.DotProduct)) {
      visitDotProduct(op.operand(0).type());
    } else if (op instanceof DotOp && ShapedType.elementTypeOrSelf(op.operand(0).type()) == FloatType.BF16) {
      needs.addAnyOf("a dot product of 'bf16'", Capability.BFloat16DotProductKHR);
    } else if (op instanceof ImageReadOp || op instanceof ImageSparseReadOp) {
      visitStorageImage(op, Capability.StorageImageReadWithoutFormat);
    } else if (op instanceof ImageWriteOp) {
      visitStorageImage(op, Capability.StorageImageWriteWithoutFormat);
    } else if (op instanceof MemberAccessChainOp chain) {
      visitSelectedBuiltIns(chain);
    }
    if (module.memoryModel() == MemoryModel.Vulkan) {
      for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
        if (op.attribute(slot) == Scope.Device) {
          needs.addAnyOf(Scope.Device, Capability.VulkanMemoryModelDeviceScope);
        }
      }
    }
  }

  private boolean isKernel() {
    return module.memoryModel() == MemoryModel.OpenCL;
  }

  private void visitValues(Operation op) {
    if (op instanceof GlobalVariableOp variable) {
      visitVariable(variable.type());
    } else if (op instanceof VariableOp) {
      visitVariable(op.result().type());
    }
    visitComputed(GlobalValues.typeOf(op));
    boolean onlyMoves =
        op instanceof LoadOp || op instanceof StoreOp || op instanceof CopyObjectOp
            || op instanceof UConvertOp || op instanceof SConvertOp || op instanceof FConvertOp;
    List<Type> types = new ArrayList<>(op.operandTypes());
    types.addAll(op.resultTypes());
    for (Type type : types) {
      if (!onlyMoves || type instanceof StructType || type instanceof ArrayType) {
        visitComputed(type);
      }
    }
    if (op instanceof LoadOp || op instanceof StoreOp) {
      visitAddress(op.operand(0).type());
    }
    if (op instanceof SelectOp || op instanceof LoadOp || op instanceof ConstantOp || op instanceof FunctionCallOp || op instanceof ElementAccessChainOp) {
      op.resultTypes().forEach(this::visitVariablePointer);
    }
    for (Region region : op.regions()) {
      for (Block block : region) {
        for (Type type : block.argumentTypes()) {
          visitComputed(type);
          if (!block.isEntry() || Pointers.storageClass(type) == StorageClass.StorageBuffer) {
            visitVariablePointer(type);
          }
        }
      }
    }
  }

  private void visitComputed(@Nullable Type type) {
    for (Availability need : SmallScalars.forArithmetic(smallScalars.within(type))) {
      needs.add(need, type);
    }
  }

  private void visitAddress(Type pointer) {
    if (Pointers.storageClass(pointer) == StorageClass.PhysicalStorageBuffer) {
      visitVariable(pointer);
    }
  }

  private void visitVariable(Type type) {
    if (type instanceof PointerType pointer && !isKernel()) {
      for (Availability need : smallScalars.forStorage(pointer.pointee(), pointer.storageClass())) {
        needs.add(need, type);
      }
      if (pointer.pointee() instanceof RuntimeArrayType && pointer.storageClass() != StorageClass.PhysicalStorageBuffer) {
        needs.addAnyOf("a runtime array of descriptors", Capability.RuntimeDescriptorArray);
      }
    }
  }

  private void visitVariablePointer(Type type) {
    StorageClass storageClass = isKernel() ? null : Pointers.storageClass(type);
    if (storageClass == StorageClass.StorageBuffer) {
      needs.addAnyOf("a variable pointer", Capability.VariablePointersStorageBuffer);
    } else if (storageClass == StorageClass.Workgroup) {
      needs.addAnyOf("a variable pointer", Capability.VariablePointers);
    }
  }

  /** Old instructions that later versions let do more. */
  private void visitNewerForms(Operation op) {
    if (op instanceof SelectOp) {
      Type result = op.result().type();
      boolean composite = result instanceof StructType || SmallScalars.elementOf(result) != null;
      if (composite && !(op.operand(0).type() instanceof VectorType)) {
        needs.add(VERSION_1_4, "one condition for a composite");
      }
    } else if (op.attribute("source_memory_access") != null) {
      needs.add(VERSION_1_4, "separate options for the source");
    } else if (op instanceof UConvertOp && op.parentOp() instanceof SpecConstantOperationOp && !isKernel()) {
      needs.add(VERSION_1_4, "an unsigned conversion of a specialization constant");
    } else if (op instanceof VariableOp && op.attribute("non_writable") != null) {
      needs.add(VERSION_1_4, Decoration.NonWritable);
    } else if ((op instanceof GroupNonUniformBroadcastOp || op instanceof GroupNonUniformQuadBroadcastOp)
        && !(op.operand(1).definingOp() instanceof ConstantOp || op.operand(1).definingOp() instanceof ReferenceOfOp)) {
      needs.add(Availability.since(Version.V1_5), "an invocation that is no constant");
    } else if (op instanceof EntryPointOp entry) {
      for (String name : entry.interfaceAttr()) {
        if (symbols.lookup(op, name) instanceof GlobalVariableOp variable && !Interfaces.isInputOrOutput(variable)) {
          needs.add(VERSION_1_4, "an interface with more than inputs and outputs");
        }
      }
    }
  }

  private void visitAtomic(@Nullable Type value, List<Capability> enabling) {
    if (value instanceof IntegerType integer && integer.width() == Long.SIZE) {
      needs.addAnyOf("a 64-bit atomic", Capability.Int64Atomics);
    }
    // The op lists one capability per kind of float, and the names tell which is which.
    String marker = value instanceof FloatType real ? "Float" + real.width() : "Vector";
    for (Capability capability : enabling) {
      String name = capability.toString();
      if (value != null && name.contains(marker) && name.contains("Vector") == value instanceof VectorType) {
        needs.addAnyOf(value, capability);
      }
    }
  }

  private void visitDotProduct(Type factor) {
    if (!(factor instanceof VectorType vector)) {
      needs.addAnyOf("packed vectors", Capability.DotProductInput4x8BitPacked);
    } else if (vector.length() == 4 && smallScalars.within(vector) == SmallScalars.INT8) {
      needs.addAnyOf(factor, Capability.DotProductInput4x8Bit, Capability.DotProductInputAll);
    } else {
      needs.addAnyOf(factor, Capability.DotProductInputAll);
    }
  }

  private void visitStorageImage(Operation op, Capability withoutFormat) {
    if (op.operand(0).type() instanceof ImageType image && image.format() == ImageFormat.Unknown && image.dim() != Dim.SubpassData && !isKernel()) {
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
      Operation source = index.definingOp() instanceof ReferenceOfOp reference ? symbols.lookup(reference, reference.specConst()) : index.definingOp();
      StructMember member = struct.members().get(source != null && source.attribute("value") instanceof IntegerAttr number ? (int) number.value() : 0);
      for (StructDecoration each : member.decorations()) {
        if (EnumNeeds.parameterOf(each.decoration(), each.value()) instanceof BuiltIn builtIn) {
          needs.add(builtIn.availability(), builtIn);
        }
      }
      type = member.type();
    }
  }
}
