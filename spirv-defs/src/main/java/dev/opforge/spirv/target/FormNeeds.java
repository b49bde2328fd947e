package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.ImageSamplerUseInfo;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.BitcastOp;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.CopyMemoryOp;
import dev.opforge.spirv.op.CopyMemorySizedOp;
import dev.opforge.spirv.op.DotOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExtInstImportOp;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.op.GlobalSpecConstantOperationOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.GroupNonUniformBroadcastOp;
import dev.opforge.spirv.op.GroupNonUniformQuadBroadcastOp;
import dev.opforge.spirv.op.ImageReadOp;
import dev.opforge.spirv.op.ImageSparseReadOp;
import dev.opforge.spirv.op.ImageWriteOp;
import dev.opforge.spirv.op.IntegerDotOp;
import dev.opforge.spirv.op.SaturatingDotOp;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.op.SpecConstantOperationOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.UConvertOp;
import dev.opforge.spirv.op.UndefOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.StructType;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Finds what the forms of an instruction need beyond the instruction itself. */
final class FormNeeds {
  private static final Availability VERSION_1_4 = Availability.since(Version.V1_4);
  private static final Availability VERSION_1_5 = Availability.since(Version.V1_5);

  private final Needs needs;
  private final boolean isKernel;
  private final boolean isLogical;
  private final SymbolTables symbols = new SymbolTables();
  private final Set<String> sets = new HashSet<>();

  FormNeeds(Needs needs, SpirvModuleOp module) {
    this.needs = needs;
    isKernel = module.memoryModel() == MemoryModel.OpenCL;
    isLogical = module.addressingModel() == AddressingModel.Logical;
  }

  /** Visits an op, but not those inside it. */
  void visit(Operation op) {
    if (op instanceof SelectOp) {
      Type result = op.result().type();
      if ((result instanceof StructType || SmallScalars.elementOf(result) != null)
          && op.operand(0).type() == IntegerType.I1) {
        needs.add(VERSION_1_4, "one condition for a composite");
      }
      visitChoice(result);
    } else if (op.successorCount() > 0) {
      for (int i = 0; isLogical && i < op.operandCount(); i++) {
        visitChoice(op.operand(i).type());
      }
    } else if (op instanceof DotOp
        && ShapedType.elementTypeOrSelf(op.operand(0).type()) == FloatType.BF16) {
      needs.addAnyOf("a dot product of 'bf16'", Capability.BFloat16DotProductKHR);
    } else if (op instanceof IntegerDotOp || op instanceof SaturatingDotOp) {
      visitDotProduct(op.operand(0).type());
    } else if (op instanceof ImageReadOp
        || op instanceof ImageSparseReadOp
        || op instanceof ImageWriteOp) {
      if (op.operand(0).type() instanceof ImageType image
          && image.samplerUse() == ImageSamplerUseInfo.NoSampler) {
        TypeNeeds.visitShape(needs, image);
      }
    } else if (op instanceof BitcastOp) {
      visitBitcast(op.operand(0).type(), op.result().type());
      visitBitcast(op.result().type(), op.operand(0).type());
    } else if ((op instanceof CopyMemoryOp || op instanceof CopyMemorySizedOp)
        && op.attribute("source_memory_access") != null) {
      needs.add(VERSION_1_4, "separate options for the source");
    } else if ((op instanceof GroupNonUniformBroadcastOp
            || op instanceof GroupNonUniformQuadBroadcastOp)
        && !ConstantOperands.isConstant(op.operand(1))
        && !(op.operand(1).definingOp() instanceof UndefOp)) {
      needs.add(VERSION_1_5, "an invocation that is no constant");
    } else if (op instanceof UConvertOp && !isKernel && isSpecialized(op)) {
      needs.add(
          VERSION_1_4.orWithAnyOf(Extension.SPV_AMD_gpu_shader_int16),
          "an unsigned conversion of a specialization constant");
    } else if (op instanceof VariableOp || op instanceof GlobalVariableOp) {
      visitVariable(op);
    } else if (op instanceof EntryPointOp entry) {
      visitInterface(entry);
    } else if (op instanceof ExtInstOp
        || op instanceof GlobalExtInstOp
        || op instanceof ExtInstImportOp) {
      visitExtendedSet(op);
    } else if (op.kind().has("OrdersMemory")
        && op.operandCount() > 0
        && op.operand(0).type() instanceof PointerType pointer) {
      visitAtomic(op, pointer.pointee());
    }
  }

  private void visitDotProduct(Type factor) {
    if (!(factor instanceof VectorType vector)) {
      needs.addAnyOf("packed vectors", Capability.DotProductInput4x8BitPacked);
    } else if (vector.length() == 4
        && vector.elementType() instanceof IntegerType part
        && part.width() == Byte.SIZE) {
      needs.addAnyOf(factor, Capability.DotProductInput4x8Bit, Capability.DotProductInputAll);
    } else {
      needs.addAnyOf(factor, Capability.DotProductInputAll);
    }
  }

  /** Visits a value that depends on a condition or on the path taken. */
  private void visitChoice(Type type) {
    if (isLogical && Pointers.storageClass(type) != null) {
      needs.addAnyOf(
          "a variable pointer",
          Capability.VariablePointersStorageBuffer,
          Capability.VariablePointers);
    }
  }

  private static boolean isSpecialized(Operation op) {
    return op.parentOp() instanceof SpecConstantOperationOp
        || op.parentOp() instanceof GlobalSpecConstantOperationOp;
  }

  private void visitBitcast(Type one, Type other) {
    if (Pointers.storageClass(one) != null
        && other instanceof VectorType vector
        && Pointers.storageClass(vector.elementType()) == null) {
      needs.add(
          VERSION_1_5.orWithAnyOf(
              Extension.SPV_KHR_physical_storage_buffer, Extension.SPV_EXT_physical_storage_buffer),
          "a vector as an address");
    }
  }

  private void visitVariable(Operation op) {
    boolean isOwn =
        !(op instanceof GlobalVariableOp global)
            || Pointers.storageClass(global.type()) == StorageClass.Private;
    if (isOwn && op.extraAttributes().get("non_writable") != null) {
      needs.add(VERSION_1_4, Decoration.NonWritable);
    }
  }

  private void visitInterface(EntryPointOp entry) {
    for (String name : entry.interfaceAttr()) {
      if (symbols.lookup(entry, name) instanceof GlobalVariableOp variable
          && !Interfaces.isInputOrOutput(variable)) {
        needs.add(VERSION_1_4, "an interface with more than inputs and outputs");
      }
    }
  }

  private void visitExtendedSet(Operation op) {
    if (op.attribute("forward_refs") != null) {
      needs.add(
          Objects.requireNonNull(Opcode.availabilityOf(Opcode.OpExtInstWithForwardRefsKHR)),
          "a forward reference");
    }
    if (op.attribute("set_name") instanceof StringAttr set
        && sets.add(set.value())
        && set.value().startsWith("NonSemantic.")) {
      needs.add(
          Availability.since(Version.V1_6).orWithAnyOf(Extension.SPV_KHR_non_semantic_info),
          "a non-semantic instruction set");
    }
  }

  private void visitAtomic(Operation op, Type value) {
    if (value instanceof IntegerType integer) {
      if (integer.width() == Long.SIZE) {
        needs.addAnyOf("a 64-bit atomic", Capability.Int64Atomics);
      }
      return;
    }
    // The op lists one capability per kind of float, and their names tell which is which.
    Instruction instruction = Objects.requireNonNull(Instruction.of(op.kind()));
    String marker = value instanceof FloatType real ? "Float" + real.width() : "Vector";
    for (Capability capability : instruction.availability().capabilities()) {
      String name = capability.toString();
      if (name.contains(marker) && name.contains("Vector") == (value instanceof VectorType)) {
        needs.addAnyOf(value, capability);
      }
    }
  }
}
