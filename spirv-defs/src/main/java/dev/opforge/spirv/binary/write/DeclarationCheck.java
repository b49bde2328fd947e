package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.binary.DecorationTarget;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.AnnotateOp;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.GlobalConstantOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.Interfaces;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.SpirvType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses misplaced decorations, and the structs and variables that no valid module has. */
final class DeclarationCheck {
  private static final int UNKNOWN = -1;

  private final Assembler out;

  /** The structs that have been searched for Booleans. */
  private final Set<StructType> searched = new HashSet<>();

  DeclarationCheck(Assembler out) {
    this.out = out;
  }

  /** Checks a decoration of what the current op stands for. */
  void checkTarget(Decoration decoration) {
    DecorationTarget target = DecorationTarget.of(decoration);
    int opcode = target == null ? UNKNOWN : opcodeOf(out.current);
    if (target != null && opcode != UNKNOWN && !target.allows(opcode)) {
      throw misplaced(decoration, "", target);
    }
    boolean isVariable = opcode == Opcode.OpVariable;
    if (decoration == Decoration.Component
        && isVariable
        && !(out.current instanceof GlobalVariableOp global
            && Interfaces.isInputOrOutput(global))) {
      throw out.error("cannot have the decoration Component, which is for inputs and outputs");
    }
    if (decoration == Decoration.FPRoundingMode
        && out.environment.allows(Capability.Shader)
        && !(out.current instanceof FConvertOp)) {
      throw out.error("cannot have a rounding mode, which in a shader only 'spirv.FConvert' can");
    }
  }

  void checkParameter(Decoration decoration, Type type) {
    DecorationTarget target = DecorationTarget.of(decoration);
    if (target != null && !target.allows(Opcode.OpFunctionParameter)) {
      throw misplaced(decoration, " on a parameter", target);
    }
    if (target != null && target.needsPointer() && Pointers.storageClass(type) == null) {
      throw out.error(
          "cannot have the decoration " + decoration + " on a parameter that is no pointer");
    }
  }

  private DiagnosticException misplaced(
      Decoration decoration, String where, DecorationTarget target) {
    return out.error(
        "cannot have the decoration " + decoration + where + ", which is only for " + target);
  }

  /** Returns the opcode of the instruction that an op's decorations go to, or of one like it. */
  private static int opcodeOf(Operation op) {
    if (op instanceof AnnotateTypeOp annotation) {
      return opcodeOf(annotation.type());
    }
    if (op instanceof AnnotateOp annotation) {
      return annotation.target() == null ? Opcode.OpLabel : Opcode.OpPhi;
    }
    if (op instanceof GlobalVariableOp || op instanceof GlobalConstantOp) {
      return op instanceof GlobalVariableOp ? Opcode.OpVariable : Opcode.OpConstant;
    }
    Instruction instruction = Instruction.of(op.kind());
    if (instruction == null) {
      return UNKNOWN;
    }
    return instruction.set() == null ? instruction.opcode() : Opcode.OpExtInst;
  }

  private static int opcodeOf(Type type) {
    if (type instanceof StructType) {
      return Opcode.OpTypeStruct;
    }
    if (type instanceof ArrayType
        || type instanceof RuntimeArrayType
        || type instanceof PointerType) {
      return Opcode.OpTypeArray;
    }
    return type instanceof SpirvType ? UNKNOWN : Opcode.OpTypeInt;
  }

  void checkStruct(StructType struct) {
    for (StructDecoration each : struct.decorations()) {
      DecorationTarget target = DecorationTarget.of(each.decoration());
      if (target != null
          && !target.allows(Opcode.OpTypeStruct)
          && !out.annotations.isGrouped(each.decoration())) {
        throw misplaced(each.decoration(), " on '" + struct + "'", target);
      }
    }
    if (struct.has(Decoration.Block) && struct.has(Decoration.BufferBlock)) {
      throw refuse(struct, "has both Block and BufferBlock");
    }
    int builtIns = 0;
    for (StructMember member : struct.members()) {
      checkMember(struct, member);
      builtIns += has(member, Decoration.BuiltIn) ? 1 : 0;
    }
    if (builtIns > 0 && builtIns < struct.members().size()) {
      throw refuse(struct, "mixes built-in members with others");
    }
  }

  private void checkMember(StructType struct, StructMember member) {
    for (StructDecoration each : member.decorations()) {
      DecorationTarget target = DecorationTarget.of(each.decoration());
      if (target != null && !target.allowsMember()) {
        throw misplaced(each.decoration(), " on a member of '" + struct + "'", target);
      }
    }
    if (has(member, Decoration.RowMajor) && has(member, Decoration.ColMajor)) {
      throw refuse(struct, "has a member with both RowMajor and ColMajor");
    }
  }

  private static boolean has(StructMember member, Decoration decoration) {
    for (StructDecoration each : member.decorations()) {
      if (each.decoration().equals(decoration)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasBuiltIns(StructType struct) {
    return !struct.members().isEmpty() && has(struct.members().get(0), Decoration.BuiltIn);
  }

  private DiagnosticException refuse(StructType struct, String reason) {
    return out.error("uses '" + struct + "', which " + reason);
  }

  /** Checks a variable whose type has been written. */
  void checkVariable(GlobalVariableOp variable) {
    StorageClass storage = Pointers.storageClass(variable.type());
    boolean isShared =
        storage == StorageClass.Uniform
            || storage == StorageClass.StorageBuffer
            || storage == StorageClass.PushConstant
            || (Interfaces.isInputOrOutput(variable) && variable.attribute("built_in") == null);
    if (isShared && holdsBoolean(Pointers.pointee(variable.type()))) {
      throw out.error("cannot keep a Boolean in " + storage + " storage, since it has no size");
    }
  }

  private boolean holdsBoolean(@Nullable Type type) {
    if (type instanceof ArrayType array) {
      return holdsBoolean(array.elementType());
    }
    if (type instanceof RuntimeArrayType array) {
      return holdsBoolean(array.elementType());
    }
    if (type instanceof StructType struct && !hasBuiltIns(struct) && searched.add(struct)) {
      for (Type member : struct.memberTypes()) {
        if (holdsBoolean(member)) {
          return true;
        }
      }
    }
    return type != null && ShapedType.elementTypeOrSelf(type) == IntegerType.I1;
  }

  /** Checks a variable that the current entry point lists. */
  void checkInterface(GlobalVariableOp variable) {
    if (!(Pointers.pointee(variable.type()) instanceof StructType struct)) {
      return;
    }
    boolean isBlock =
        struct.has(Decoration.Block) || BinaryFormat.structLackingBlock(variable.type()) != null;
    if (hasBuiltIns(struct) && !isBlock) {
      throw out.error(
          "lists @"
              + variable.symName()
              + ", whose struct of built-ins needs the decoration Block");
    }
    if (Pointers.storageClass(variable.type()) == StorageClass.Workgroup
        && struct.has(Decoration.Block)
        && !out.environment.allows(Capability.WorkgroupMemoryExplicitLayoutKHR)) {
      throw out.error(
          "lists @"
              + variable.symName()
              + ", a Block in Workgroup storage, which needs the capability "
              + Capability.WorkgroupMemoryExplicitLayoutKHR);
    }
  }
}
