package dev.opforge.generator.reference;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Shows an assembly format as the text that it reads, with double brackets around optional parts.
 */
final class Outline {
  private final StringBuilder text = new StringBuilder();

  private Outline() {}

  static String of(Op op) {
    Format format = op.format();
    if (format == null) {
      return "";
    }
    String results =
        op.signature().results().stream().map(Outline::variable).collect(Collectors.joining(", "));
    return of((results.isEmpty() ? "" : results + " = ") + op.fullName(), format);
  }

  static String of(String start, Format format) {
    Outline outline = new Outline();
    outline.text.append(start);
    format.elements().forEach(outline::add);
    return outline.text.toString();
  }

  private void add(Format.Element element) {
    if (element instanceof Format.Literal literal) {
      add(literal.spaced(), literal.text());
    } else if (element instanceof Format.Whitespace) {
      add(true, "");
    } else if (element instanceof Format.Variable variable
        && variable.style() != Format.Style.IMPLIED) {
      String name = variable(variable.part());
      add(
          variable.spaced(),
          variable.style() == Format.Style.QUOTED ? "\"" + variable.part().name() + "\"" : name);
    } else if (element instanceof Format.Types types) {
      add(types.spaced(), types(types.values()));
    } else if (element instanceof Format.FunctionalType function) {
      add(
          function.spaced(),
          "("
              + types(function.inputs())
              + ") -> "
              + (function.results().isEmpty() ? "()" : types(function.results())));
    } else if (element instanceof Format.AttributeDictionary dictionary) {
      add(true, dictionary.withKeyword() ? "⟦attributes {...}⟧" : "⟦{...}⟧");
    } else if (element instanceof Format.Custom custom) {
      add(
          custom.spaced(),
          custom.name()
              + "("
              + Format.shownParts(custom.arguments()).stream()
                  .map(Outline::variable)
                  .collect(Collectors.joining(", "))
              + ")");
    } else if (element instanceof Format.Struct struct) {
      add(
          struct.spaced(),
          struct.parameters().stream()
              .map(part -> part.name() + " = ...")
              .collect(Collectors.joining(", ")));
    } else if (element instanceof Format.Clauses clauses) {
      clauses.groups().forEach(this::add);
    } else if (element instanceof Format.Group group) {
      addGroup(group);
    }
  }

  private void addGroup(Format.Group group) {
    int start = text.length();
    group.then().forEach(this::add);
    if (!group.otherwise().isEmpty()) {
      add(true, "|");
      group.otherwise().forEach(this::add);
    }
    text.insert(text.indexOf(" ", start) == start ? start + 1 : start, '⟦').append('⟧');
  }

  private void add(boolean spaced, String piece) {
    text.append(spaced && text.charAt(text.length() - 1) != ' ' ? " " : "").append(piece);
  }

  private static String types(List<Part.Value> values) {
    return values.stream()
        .map(value -> "type(" + value.name() + ")")
        .collect(Collectors.joining(", "));
  }

  private static String variable(Part part) {
    String name = part.name();
    if (part instanceof Part.Attribute attribute) {
      EnumModel model = attribute.kind.enumModel();
      return model != null && model.isAngled() && !attribute.kind.bare() ? "<" + name + ">" : name;
    }
    String one =
        part instanceof Part.Region
            ? "{" + name + "}"
            : part instanceof Part.Successor ? "^" + name : "%" + name;
    return part.arity() == Arity.VARIADIC ? one + "..." : one;
  }
}
