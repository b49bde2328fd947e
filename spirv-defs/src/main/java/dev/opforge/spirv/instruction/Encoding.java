package dev.opforge.spirv.instruction;

import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;

/** The binary form of the arguments of the ops that share it. Implementations are generated. */
public interface Encoding {
  /** Writes what follows the opcode and the result. */
  void encode(InstructionWriter out, Operation op);

  /** Reads what {@link #encode} writes. */
  void decode(InstructionReader in, OperationState state);
}
