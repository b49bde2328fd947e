package dev.opforge.spirv.binary.read;

import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import java.util.HashMap;
import java.util.Map;

/** Checks what the decorations of a binary that has been read are applied to, and how often. */
final class TargetCheck {
  /** Extensions say for themselves which decorations their results can have. */
  private static final int FIRST_EXTENSION = 4096;

  private static final int WHOLE = -1;

  /** What a decoration can be applied to. Each of these decorations can be applied only once. */
  private enum Target {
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
    INTERFACE(
        "a variable or a member of a struct", true, Decoration.Location, Decoration.Invariant),
    BUILT_IN("a variable, a constant or a member of a struct", true, Decoration.BuiltIn),
    MEMORY(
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
    ANY("anything", true, Decoration.Offset);

    final String description;
    final boolean mayBeMember;

    /** A bit for each decoration, by its number. */
    private final long decorations;

    Target(String description, boolean mayBeMember, Decoration... listed) {
      this.description = description;
      this.mayBeMember = mayBeMember;
      long bits = 0;
      for (Decoration decoration : listed) {
        bits |= 1L << decoration.value();
      }
      decorations = bits;
    }

    boolean allows(int opcode) {
      boolean isVariable = opcode == Opcode.OpVariable || opcode == Opcode.OpUntypedVariableKHR;
      return switch (this) {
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
        case MEMORY -> isVariable || opcode == Opcode.OpFunctionParameter;
        case ANY -> true;
      };
    }
  }

  private static final Target[] TARGETS = Target.values();

  private final Cursor in;

  /** For each id or member, a bit for each decoration that it has. */
  private final Map<Long, Long> applied = new HashMap<>();

  private TargetCheck(Cursor in) {
    this.in = in;
  }

  static void check(Cursor in) {
    TargetCheck check = new TargetCheck(in);
    in.moveTo(BinaryFormat.HEADER_WORDS);
    do {
      if (in.opcode == Opcode.OpDecorate || in.opcode == Opcode.OpMemberDecorate) {
        check.check(
            in.word(),
            in.opcode == Opcode.OpDecorate ? WHOLE : in.word(),
            in.enumWord(Decoration.KIND));
      }
    } while (in.next() && in.opcode != Opcode.OpFunction);
  }

  private void check(int id, int member, Decoration decoration) {
    long bit =
        decoration.value() >= 0 && decoration.value() < Long.SIZE ? 1L << decoration.value() : 0;
    int definition = in.ids.opcodeOf(id);
    for (Target target : TARGETS) {
      if ((target.decorations & bit) == 0 || definition == Opcode.OpDecorationGroup) {
        continue;
      }
      if (member == WHOLE
          ? definition < FIRST_EXTENSION && !target.allows(definition)
          : !target.mayBeMember) {
        throw in.error(
            decoration
                + " cannot decorate "
                + describe(id, member)
                + ", only "
                + target.description);
      }
      long key = (long) id << Integer.SIZE | Integer.toUnsignedLong(member);
      long earlier = applied.getOrDefault(key, 0L);
      if ((earlier & bit) != 0) {
        throw in.error(describe(id, member) + " has the decoration " + decoration + " already");
      }
      applied.put(key, earlier | bit);
    }
  }

  private static String describe(int id, int member) {
    return member == WHOLE ? "%" + id : "member " + member + " of %" + id;
  }
}
