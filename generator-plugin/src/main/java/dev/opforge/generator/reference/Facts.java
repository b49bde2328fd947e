package dev.opforge.generator.reference;

import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that the pages of ops, types and attributes share. */
final class Facts {
  private Facts() {}

  static void addInstruction(Table facts, @Nullable Instruction instruction) {
    if (instruction != null) {
      facts.fact(
          "Instruction",
          Cell.words(
              Cell.code(instruction.name()),
              Cell.text("(" + instruction.set() + ", opcode " + instruction.opcode() + ")")));
    }
  }

  static void addAvailability(
      Table facts, @Nullable AvailabilityDef availability, Function<String, Cell> capability) {
    if (availability != null) {
      facts.fact("Versions", Cell.text(versions(availability)));
      facts.fact(
          "Capability",
          Cell.join(
              " or ",
              availability.capabilities().stream().map(name -> capability.apply(name.text()))));
      facts.fact(
          "Extension", Cell.join(" or ", availability.extensions().stream().map(Cell::code)));
    }
  }

  static String versions(AvailabilityDef availability) {
    String least = Objects.toString(availability.minVersion(), "");
    if (least.equals("none")) {
      return "only through an extension or capability";
    }
    if (availability.maxVersion() != null) {
      return (least.isEmpty() ? "up" : least) + " to " + availability.maxVersion();
    }
    return least.isEmpty() ? "" : least + " and later";
  }

  /** Says what an attribute or parameter must be. */
  static Cell constraint(Part.Attribute attribute) {
    ValueKind kind = attribute.kind;
    Cell what = Cell.code(kind.name());
    if (kind.constraint() != null) {
      what = Cell.text(kind.constraint().summary());
    } else if (kind.enumModel() != null) {
      what = Cell.link(kind.enumModel().name(), kind.enumModel().className());
    }
    Scalar fallback = attribute.definition.defaultValue();
    return Cell.join(
        "; ",
        Stream.of(
            what,
            choice("one of", attribute.cases.stream().map(each -> each.name().text()).toList()),
            choice("refers to", attribute.symbolKinds),
            fallback == null
                ? Cell.EMPTY
                : Cell.words(Cell.text("default"), Cell.code("" + fallback)),
            attribute.orValue == null
                ? Cell.EMPTY
                : Cell.text("or a value that is " + attribute.orValue.summary())));
  }

  private static Cell choice(String lead, List<String> names) {
    return names.isEmpty()
        ? Cell.EMPTY
        : Cell.words(Cell.text(lead), Cell.join(", ", names.stream().map(Cell::code)));
  }

  /** Returns a noun such as "optional operand". */
  static Cell sort(Part part, String noun) {
    return Cell.text(
        part.isSingle() ? noun : part.arity().name().toLowerCase(Locale.ROOT) + " " + noun);
  }

  /** Adds a definition's own words to those about its constraint. */
  static Cell withSummary(Cell constraint, PartDef definition) {
    return Cell.join(". ", Stream.of(constraint, Cell.optional(definition.summary())));
  }
}
