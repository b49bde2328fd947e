package dev.opforge.generator.model;

import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.problem.Position;
import org.jspecify.annotations.Nullable;

/**
 * The place of an op, a type or something else in an instruction set.
 *
 * @param name its name in the set's specification
 * @param set {@link #CORE}, or an extended set
 * @param opcode its number
 * @param structural whether the module's reader and writer handle it themselves
 * @param summary what it does
 * @param modelledAs what stands for it in the IR
 * @param availability when it may be used
 * @param position where its opcode is given
 */
public record Instruction(
    String name,
    String set,
    int opcode,
    boolean structural,
    String summary,
    String modelledAs,
    @Nullable AvailabilityDef availability,
    Position position) {
  /** The set of the instructions that need no import. */
  public static final String CORE = "core";
}
