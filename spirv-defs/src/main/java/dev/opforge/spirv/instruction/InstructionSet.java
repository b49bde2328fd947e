package dev.opforge.spirv.instruction;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Type;
import org.jspecify.annotations.Nullable;

/** The registry of a dialect, seen by opcode. Implementations are generated. */
public interface InstructionSet {
  /** Returns the op with an opcode in an extended set or, if that is null, in the core; or null. */
  @Nullable OpKind findInstruction(@Nullable String set, int opcode);

  /** Tells whether {@link #decodeType} knows an opcode. */
  default boolean declaresType(int opcode) {
    return false;
  }

  /** Reads what follows a type's id, or returns null if the opcode is unknown. */
  default @Nullable Type decodeType(int opcode, InstructionReader in) {
    return null;
  }
}
