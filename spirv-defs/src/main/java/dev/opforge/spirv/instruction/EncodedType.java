package dev.opforge.spirv.instruction;

/** A type whose parameters are its instruction's operands. Implementations are generated. */
public interface EncodedType {
  /** Returns the instruction that declares this type. */
  Instruction instruction();

  /** Writes what follows the type's id. */
  void encode(InstructionWriter out);
}
