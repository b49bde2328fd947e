package dev.opforge.spirv.binary;

import dev.opforge.dialect.OpKind;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.IMulOp;
import dev.opforge.spirv.op.ISubOp;
import dev.opforge.spirv.op.SNegateOp;
import dev.opforge.spirv.op.ShiftLeftLogicalOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a decoration can be applied to. */
public enum DecorationTarget {
  MEMBER(
      "a member of a struct",
      true,
      Decoration.RowMajor,
      Decoration.ColMajor,
      Decoration.MatrixStride),
  STRUCT(
      "a struct",
      false,
      Decoration.Block,
      Decoration.BufferBlock,
      Decoration.GLSLShared,
      Decoration.GLSLPacked,
      Decoration.CPacked),
  STRIDED("an array or pointer type", false, Decoration.ArrayStride),
  SPECIALIZATION("a scalar specialization constant", false, Decoration.SpecId),
  VARIABLE(
      "a variable",
      false,
      Decoration.Binding,
      Decoration.DescriptorSet,
      Decoration.Index,
      Decoration.InputAttachmentIndex,
      Decoration.Constant),
  INTERFACE("a variable or a member of a struct", true, Decoration.Location, Decoration.Invariant),
  BUILT_IN("a variable, a constant or a member of a struct", true, Decoration.BuiltIn),
  INTERPOLATED(
      "a variable, a parameter or a member of a struct",
      true,
      Decoration.NoPerspective,
      Decoration.Flat,
      Decoration.Patch,
      Decoration.Centroid,
      Decoration.Sample,
      Decoration.Component,
      Decoration.XfbBuffer,
      Decoration.XfbStride,
      Decoration.Stream),
  ANY("anything", true, Decoration.Offset),
  MEMORY(
      "a variable, a parameter or a member of a struct",
      true,
      Decoration.Coherent,
      Decoration.Volatile,
      Decoration.Restrict,
      Decoration.NonReadable,
      Decoration.NonWritable,
      Decoration.PerPrimitiveEXT),
  POINTER(
      "a variable or a parameter",
      false,
      Decoration.Aliased,
      Decoration.AliasedPointer,
      Decoration.RestrictPointer),
  WRAPPING(
      "integer arithmetic that can overflow",
      false,
      Decoration.NoSignedWrap,
      Decoration.NoUnsignedWrap),
  PRECISION("a value or a member of a struct", true, Decoration.RelaxedPrecision),
  VALUE("a value", false, Decoration.Uniform),
  WHOLE(
      "an id, not a member",
      false,
      Decoration.Alignment,
      Decoration.FPFastMathMode,
      Decoration.FPRoundingMode,
      Decoration.FuncParamAttr,
      Decoration.MaxByteOffset,
      Decoration.NoContraction,
      Decoration.NonUniform,
      Decoration.SaturatedConversion);

  /** Extensions say for themselves which decorations their results can have. */
  private static final int FIRST_EXTENSION = 4096;

  private static final Map<Decoration, DecorationTarget> TARGETS = new HashMap<>();

  static {
    for (DecorationTarget target : values()) {
      for (Decoration decoration : target.decorations) {
        TARGETS.put(decoration, target);
      }
    }
  }

  private final String description;
  private final boolean allowsMember;

  @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
  private final List<Decoration> decorations;

  DecorationTarget(String description, boolean allowsMember, Decoration... decorations) {
    this.description = description;
    this.allowsMember = allowsMember;
    this.decorations = List.of(decorations);
  }

  /** Returns what a decoration can be applied to, or null if nothing is known about that. */
  public static @Nullable DecorationTarget of(Decoration decoration) {
    return TARGETS.get(decoration);
  }

  /**
   * Tells whether its decorations define a layout or an interface. Such a decoration has a number
   * below 64, is applied at most once, and is checked on reading too.
   */
  public boolean isEssential() {
    return compareTo(ANY) <= 0;
  }

  /** Tells whether its decorations can be applied to a member of a struct. */
  public boolean allowsMember() {
    return allowsMember;
  }

  /** Tells whether, where its decorations are on a parameter, that must be a pointer. */
  public boolean needsPointer() {
    return this == INTERPOLATED || this == MEMORY || this == POINTER;
  }

  /** Tells whether its decorations can be applied to the result of an instruction. */
  public boolean allows(int opcode) {
    boolean isVariable = opcode == Opcode.OpVariable;
    boolean isType = opcode >= Opcode.OpTypeVoid && opcode <= Opcode.OpTypeForwardPointer;
    return opcode >= FIRST_EXTENSION
        || switch (this) {
          case MEMBER -> false;
          case STRUCT -> opcode == Opcode.OpTypeStruct;
          case STRIDED ->
              opcode == Opcode.OpTypeArray
                  || opcode == Opcode.OpTypeRuntimeArray
                  || opcode == Opcode.OpTypePointer;
          case SPECIALIZATION ->
              opcode >= Opcode.OpSpecConstantTrue && opcode <= Opcode.OpSpecConstant;
          case VARIABLE, INTERFACE -> isVariable;
          case BUILT_IN ->
              isVariable || (opcode >= Opcode.OpConstantTrue && opcode <= Opcode.OpSpecConstantOp);
          case INTERPOLATED, MEMORY, POINTER -> isVariable || opcode == Opcode.OpFunctionParameter;
          case WRAPPING -> opcode == Opcode.OpExtInst || canWrap(opcode);
          case PRECISION -> !isType;
          case VALUE -> !isType && opcode != Opcode.OpLabel;
          case ANY, WHOLE -> true;
        };
  }

  private static boolean canWrap(int opcode) {
    for (OpKind kind :
        List.of(IAddOp.KIND, ISubOp.KIND, IMulOp.KIND, SNegateOp.KIND, ShiftLeftLogicalOp.KIND)) {
      if (Objects.requireNonNull(Instruction.of(kind)).opcode() == opcode) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return description;
  }
}
