package dev.opforge.generator.spirv;

import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks that no opcode is given twice, in one project or across those of a dialect. */
final class OpcodeCheck {
  private record Claim(String owner, Position position, boolean structural) {}

  private final Problems problems;
  private final Map<String, Claim> claims = new HashMap<>();

  private OpcodeCheck(Problems problems) {
    this.problems = problems;
  }

  static void check(Unit unit, List<Unit> allUnits, Problems problems) {
    OpcodeCheck check = new OpcodeCheck(problems);
    allUnits.stream()
        .filter(other -> other.imported() && other.dialect().equals(unit.dialect()))
        .flatMap(other -> other.files.stream())
        .forEach(check::addImported);
    unit.types.forEach(type -> check.add("type", type.name(), type.instruction()));
    unit.attributes.forEach(
        attribute -> check.add("attribute", attribute.name(), attribute.instruction()));
    unit.otherInstructions.forEach(
        instruction -> check.add("instruction", instruction.name(), instruction));
    unit.ops.forEach(op -> check.add("op", op.name().text(), op.instruction()));
  }

  /** A dependency's definitions are read as written, since linking them all would take long. */
  private void addImported(Origin origin) {
    FileDef file = origin.file();
    String set = Objects.toString(file.instructionSet(), Instruction.CORE);
    file.ops().forEach((name, op) -> addImported("op '" + name + "'", set, op.opcode()));
    file.types()
        .forEach(
            (name, type) -> addImported("type '" + name + "'", Instruction.CORE, type.opcode()));
    file.attributes()
        .forEach(
            (name, attribute) ->
                addImported("attribute '" + name + "'", Instruction.CORE, attribute.opcode()));
    file.instructions()
        .forEach(
            (name, instruction) ->
                addImported("instruction 'Op" + name + "'", set, instruction.opcode()));
  }

  private void addImported(String owner, String set, @Nullable Scalar opcode) {
    Long number = opcode == null ? null : Linker.number(opcode, 0, Integer.MAX_VALUE, problems);
    if (opcode != null && number != null) {
      claims.putIfAbsent(set + " " + number, new Claim(owner, opcode.position(), false));
    }
  }

  /** Structural ops may share an opcode, as local and global variables do. */
  private void add(String noun, String name, @Nullable Instruction instruction) {
    if (instruction == null) {
      return;
    }
    Claim earlier =
        claims.putIfAbsent(
            instruction.set() + " " + instruction.opcode(),
            new Claim(noun + " '" + name + "'", instruction.position(), instruction.structural()));
    if (earlier != null && !(earlier.structural && instruction.structural())) {
      problems
          .about(noun, name)
          .add(
              instruction.position(),
              "duplicate opcode "
                  + instruction.opcode()
                  + ", which "
                  + earlier.owner
                  + " has at "
                  + earlier.position
                  + "; correct one of the two");
    }
  }
}
