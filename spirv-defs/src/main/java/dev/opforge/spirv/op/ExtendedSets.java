package dev.opforge.spirv.op;

import dev.opforge.dialect.Dialect;
import dev.opforge.dialect.EnumKind;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Context;
import dev.opforge.spirv.enums.DebugInstruction;
import dev.opforge.spirv.enums.OpenCLDebugInstruction;
import dev.opforge.spirv.enums.ShaderDebugInstruction;
import dev.opforge.spirv.instruction.InstructionSet;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.instruction.SpirvEnum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of the extended instruction sets that have no ops of their own. */
public final class ExtendedSets {
  private ExtendedSets() {}

  /** Returns the instructions of a set of debug information, or null for any other set. */
  public static @Nullable EnumKind<? extends SpirvEnum> debugInstructions(String set) {
    if (set.startsWith("NonSemantic.Shader.DebugInfo.")) {
      return ShaderDebugInstruction.KIND;
    }
    return set.equals("OpenCL.DebugInfo.100")
        ? OpenCLDebugInstruction.KIND
        : set.equals("DebugInfo") ? DebugInstruction.KIND : null;
  }

  /** Returns an instruction of a set of debug information, or null. */
  public static @Nullable SpirvEnum debugInstruction(Context context, String set, int number) {
    EnumKind<? extends SpirvEnum> instructions = debugInstructions(set);
    return instructions == null ? null : instructions.byValue(context, number);
  }

  /**
   * Tells whether an argument is a literal rather than an id, given the instruction if it is known.
   */
  public static boolean isLiteral(@Nullable SpirvEnum instruction, int index) {
    List<Parameter> parameters = instruction == null ? List.of() : instruction.parameters();
    if (parameters.isEmpty()) {
      return false;
    }
    return index < parameters.size()
        ? !parameters.get(index).isId()
        : parameters.get(parameters.size() - 1).variadic();
  }

  /**
   * Returns the op that stands for an instruction of a set or, if that is null, the core; or null.
   */
  public static @Nullable OpKind findOp(Context context, @Nullable String set, int opcode) {
    List<Dialect> dialects = context.dialects();
    for (int i = 0; i < dialects.size(); i++) {
      OpKind kind =
          dialects.get(i) instanceof InstructionSet instructions
              ? instructions.findInstruction(set, opcode)
              : null;
      if (kind != null) {
        return kind;
      }
    }
    return null;
  }
}
