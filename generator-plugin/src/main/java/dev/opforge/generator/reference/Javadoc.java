package dev.opforge.generator.reference;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.definition.EnumDef;
import dev.opforge.generator.definition.PassDef;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Pass;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Javadoc of generated classes. Whatever a definition's text holds, the comment shows it. */
public final class Javadoc {
  private Javadoc() {}

  /** Returns a comment's text that shows a plain text. */
  public static String escape(String text) {
    return Html.escape(text);
  }

  /** Returns the comment of a definition that has a summary and perhaps a description. */
  public static CodeBlock of(Object summary, @Nullable Scalar description) {
    return CodeBlock.of(
        "$L\n$L", Cell.text(summary).html(), Markdown.render(Objects.toString(description, "")));
  }

  /** Returns the comment of an op's class. */
  public static CodeBlock of(Op op) {
    return comment(OpPage.of(op));
  }

  /** Returns the comment of the class of a type or attribute. */
  public static CodeBlock of(Data data) {
    return comment(page(data));
  }

  /** Returns the comment of a pass's class. */
  public static CodeBlock of(Pass pass) {
    Table options = new Table("Options", "Name", "Type", "Default", "Meaning");
    for (Pass.Option option : pass.options()) {
      Cell fallback = option.defaultText().isEmpty() ? Cell.EMPTY : Cell.code(option.defaultText());
      options.add(
          Cell.code(option.name()),
          Cell.text(option.type()),
          fallback,
          Cell.text(option.summary()));
    }
    PassDef definition = pass.definition();
    return comment(
        new Page(
            "--" + pass.name(),
            definition.summary().text(),
            Objects.toString(definition.description(), ""),
            "",
            List.of(options),
            List.of()));
  }

  /** Returns the comment of a registry, which leads to the index pages. */
  public static CodeBlock of(Unit unit) {
    CodeBlock.Builder comment =
        of(
            Objects.toString(unit.header().summary(), "The dialect " + unit.dialect() + "."),
            unit.header().description())
            .toBuilder();
    return comment.add("\n@see $T\n", IndexPages.name(unit)).build();
  }

  /** Returns the comment of an enum's case. */
  public static CodeBlock of(EnumModel.Case each, String value) {
    EnumDef.CaseDef definition = each.definition();
    Table facts = new Table("");
    facts.fact("Also called", Cell.join(", ", definition.aliases().stream().map(Cell::code)));
    facts.fact("Parameters", Cell.join(", ", definition.parameters().stream().map(Cell::code)));
    Facts.addAvailability(facts, definition.availability(), Cell::code);
    Stream<Cell> sentences = facts.rows().stream().map(row -> Cell.join(": ", row.stream()));
    Cell all = Cell.join("; ", Stream.concat(Stream.of(Cell.text("Value " + value)), sentences));
    return CodeBlock.of("$L.\n", Cell.words(Cell.optional(definition.summary()), all).html());
  }

  static Page page(Data data) {
    DataDef definition = data.definition();
    Table parameters = new Table("Parameters", "Name", "Sort", "Constraint");
    for (Part.Attribute parameter : data.parameters()) {
      parameters.add(
          Cell.code(parameter.name()),
          Facts.sort(parameter, "parameter"),
          Facts.withSummary(Facts.constraint(parameter), parameter.definition));
    }
    Table facts = new Table("Facts");
    Facts.addInstruction(facts, data.instruction());
    Facts.addAvailability(facts, definition.availability(), Cell::code);
    facts.fact("Defined in", Cell.code(data.origin().path()));
    Format format = data.format();
    return new Page(
        data.prefix(),
        definition.summary().text(),
        Objects.toString(definition.description(), ""),
        format == null ? "" : Outline.of(data.prefix(), format),
        List.of(parameters, facts),
        definition.examples());
  }

  private static CodeBlock comment(Page page) {
    return CodeBlock.of("$L", Html.render(page));
  }
}
