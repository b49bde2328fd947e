package dev.opforge.generator.reference;

import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.Unit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Builds the page of an op. */
final class OpPage {
  private final Op op;

  private OpPage(Op op) {
    this.op = op;
  }

  static Page of(Op op) {
    OpPage page = new OpPage(op);
    return new Page(
        op.fullName(),
        op.summary(),
        Objects.toString(op.definition().description(), ""),
        Outline.of(op),
        List.of(page.parts(), page.facts()),
        op.definition().examples());
  }

  private Table facts() {
    Unit unit = op.origin().unit();
    Table facts = new Table("Facts");
    Facts.addInstruction(facts, op.instruction());
    Facts.addAvailability(
        facts,
        op.definition().availability(),
        name -> Cell.link(name, IndexPages.address(unit, IndexPages.BY_CAPABILITY, name)));
    if (op.instruction() != null && op.definition().availability() == null) {
      facts.fact("Availability", Cell.text("every version, with no capability or extension"));
    }
    Family family = op.family();
    facts.fact(
        "Family",
        family == null
            ? Cell.EMPTY
            : Cell.link(
                family.name().text(),
                IndexPages.address(unit, IndexPages.BY_FAMILY, family.name().text())));
    Stream<Cell> builtIn =
        op.traits().stream()
            .map(
                trait ->
                    new Cell(
                        trait, "{@link " + RuntimeTypes.TRAIT + "#" + trait + " " + trait + "}"));
    facts.fact(
        "Traits",
        Cell.join(
            ", ",
            Stream.concat(
                builtIn, op.dialectTraits().stream().map(trait -> Cell.code(trait.name())))));
    facts.fact("Parent", Cell.join(" or ", op.parents().stream().map(Cell::code)));
    op.dialectTraits().forEach(trait -> facts.fact("Rule", Cell.text(trait.summary())));
    facts.fact(
        "Further rules",
        Cell.join(", ", op.hooks().verify().stream().map(hook -> Cell.code(hook.name()))));
    facts.fact("Not fully checked", Cell.optional(op.definition().unchecked()));
    Format format = op.format();
    facts.fact(
        "Assembly format",
        format == null
            ? Cell.text("hand-written")
            : format.text().isBlank() ? Cell.EMPTY : Cell.code(format.text()));
    facts.fact("Defined in", Cell.code(op.origin().path()));
    return facts;
  }

  private Table parts() {
    Table parts = new Table("Parts", "Name", "Sort", "Constraint");
    for (Part part : op.signature().parts()) {
      Cell name = Cell.code(part.name());
      if (part instanceof Part.Value value) {
        Cell terms = Cell.join("; ", value.terms.stream().map(term -> describe(term, value)));
        parts.add(
            name, Facts.sort(part, value.isResult ? "result" : "operand"), explained(terms, part));
      } else if (part instanceof Part.Attribute attribute) {
        parts.add(
            name, Facts.sort(part, "attribute"), explained(Facts.constraint(attribute), part));
      } else if (part instanceof Part.Region region) {
        parts.add(
            name,
            Facts.sort(part, "region"),
            Cell.text(region.sized ? "exactly one block" : "any number of blocks"));
      } else if (part instanceof Part.Successor successor) {
        Part.Value passed = successor.operands;
        parts.add(
            name,
            Facts.sort(part, "successor"),
            Cell.words(
                Cell.text("is passed"),
                passed == null ? Cell.text("nothing") : Cell.code(passed.name())));
      }
    }
    return parts;
  }

  private Cell explained(Cell constraint, Part part) {
    Part.Attribute mask = op.signature().maskOf(part);
    Cell role =
        mask == null
            ? Cell.EMPTY
            : Cell.words(Cell.text("what the cases of"), Cell.code(mask.name()), Cell.text("take"));
    return Facts.withSummary(
        Cell.join(
            "; ",
            Stream.of(
                constraint,
                role,
                Cell.text(Signature.definitionOf(part).constant() ? "a constant" : ""))),
        Signature.definitionOf(part));
  }

  private Cell describe(Term term, Part.Value value) {
    if (term instanceof Term.Meets meets) {
      return Cell.text(meets.constraint().summary());
    }
    if (term instanceof Term.Variable variable) {
      return value.equals(op.signature().binder(variable))
          ? Cell.text(variable.constraint().summary())
          : Cell.words(Cell.text("the type of"), subject(term));
    }
    return subject(term);
  }

  /** A relation's summary is a phrase such as "the element type of", which this completes. */
  private Cell subject(Term term) {
    if (term instanceof Term.Related related) {
      return Cell.words(Cell.text(related.relation().summary()), subject(related.to()));
    }
    return Cell.code(Objects.requireNonNull(op.signature().binder((Term.Variable) term)).name());
  }
}
