package dev.opforge.spirv.instruction;

import dev.opforge.dialect.OpKind;
import dev.opforge.spirv.target.Availability;
import org.jspecify.annotations.Nullable;

/**
 * The SPIR-V instruction behind an op or type.
 *
 * @param name its name in the specification, such as {@code OpIAdd}
 * @param set its extended instruction set, or null for a core instruction
 * @param opcode its number in that set, or -1 for an op that is no one instruction
 * @param availability when it may be used
 * @param encoding how an op's arguments are written, or null if it is part of a module's structure
 */
public record Instruction(
    String name,
    @Nullable String set,
    int opcode,
    Availability availability,
    @Nullable Encoding encoding) {
  /** Returns the instruction behind a kind of op, or null. */
  public static @Nullable Instruction of(OpKind kind) {
    return kind.backendData() instanceof Instruction instruction ? instruction : null;
  }
}
