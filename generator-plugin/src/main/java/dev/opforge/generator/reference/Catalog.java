package dev.opforge.generator.reference;

import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Unit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file that {@code opforge ops} reads. Each entry is a line of name, instruction set, opcode,
 * summary and instruction, between tabs, and then its page, each line of which starts with a tab.
 */
public final class Catalog {
  /** The file's name, beside a unit's shipped definitions. */
  public static final String FILE = "catalog.txt";

  private final StringBuilder text = new StringBuilder();

  private Catalog() {}

  /** Returns the catalog of a unit's ops and of its other instructions. */
  public static String of(Unit unit) {
    Catalog catalog = new Catalog();
    unit.ops.forEach(op -> catalog.add(OpPage.of(op), op.instruction()));
    unit.types.stream()
        .filter(type -> type.instruction() != null)
        .forEach(type -> catalog.add(Javadoc.page(type), type.instruction()));
    for (Instruction instruction : unit.otherInstructions) {
      Table facts = new Table("Facts");
      Facts.addInstruction(facts, instruction);
      Facts.addAvailability(facts, instruction.availability(), Cell::code);
      catalog.add(
          new Page(
              instruction.name(),
              instruction.summary(),
              model(instruction).text(),
              "",
              List.of(facts),
              List.of()),
          instruction);
    }
    return catalog.text.toString();
  }

  static Cell model(Instruction instruction) {
    return instruction.modelledAs().isEmpty()
        ? Cell.EMPTY
        : Cell.text("Modelled as " + instruction.modelledAs() + ".");
  }

  private void add(Page page, @Nullable Instruction instruction) {
    String summary = page.summary();
    Stream<Object> fields =
        instruction == null
            ? Stream.of(page.title(), "-", "-", summary, "-")
            : Stream.of(
                page.title(), instruction.set(), instruction.opcode(), summary, instruction.name());
    text.append(fields.map(field -> Cell.text(field).text()).collect(Collectors.joining("\t")))
        .append('\n');
    page.plainText().lines().forEach(line -> text.append('\t').append(line).append('\n'));
  }
}
