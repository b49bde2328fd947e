package dev.opforge.generator.format;

import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and checks assembly formats. Each method returns null after reporting a fault. */
public final class Formats {
  private static final Map<String, String> AFTER_TERMINATOR =
      Map.of(
          Lookahead.BLOCK,
          "the next block",
          "}",
          "the end of the region",
          "loc",
          "the op's location");

  private static final List<String> OP_STARTS =
      List.of(Lookahead.VALUE, Lookahead.STRING, Lookahead.OP_NAME);

  /** What may follow a type or attribute; an op's format puts no {@code <} there. */
  private static final List<String> AFTER_DATA =
      List.of(
          ",",
          ":",
          "=",
          ">",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "->",
          "?",
          "+",
          "-",
          "*",
          Lookahead.ANY_WORD,
          Lookahead.VALUE,
          Lookahead.BLOCK,
          Lookahead.NUMBER,
          Lookahead.STRING,
          Lookahead.SYMBOL,
          Lookahead.HASH,
          Lookahead.BANG);

  /**
   * What an op's format depends on, beside its parts.
   *
   * @param isTerminator whether no op follows it
   * @param infersResults whether a hook gives the result types
   * @param bareOpNames the ops that text may name without their dialect
   */
  public record Setting(boolean isTerminator, boolean infersResults, Set<String> bareOpNames) {}

  private Formats() {}

  /** Returns an op's format. */
  public static @Nullable Format forOp(
      Scalar source, Origin origin, Signature signature, Setting setting, Problems problems) {
    FormatText text = new FormatText(source);
    List<Element> elements = parse(text, signature, true, problems);
    if (elements == null) {
      return null;
    }
    new Placement(text, problems).check(elements);
    if (!problems.reportedAny()) {
      Map<String, String> follow = new HashMap<>(AFTER_TERMINATOR);
      if (!setting.isTerminator) {
        OP_STARTS.forEach(token -> follow.put(token, "the next op"));
      }
      new Ambiguity(text, setting.bareOpNames, problems).check(elements, follow);
      new Adjacency(text, true, problems).check(elements);
    }
    Completeness.checkOp(elements, signature, setting.infersResults, text.position(), problems);
    return problems.reportedAny() ? null : new Format(source.text(), elements, origin);
  }

  /** Returns the format of a type or attribute. */
  public static @Nullable Format forData(
      Scalar source,
      Origin origin,
      List<Part.Attribute> parameters,
      boolean isType,
      Problems problems) {
    FormatText text = new FormatText(source);
    Signature signature = new Signature(List.copyOf(parameters), List.of(), List.of(), List.of());
    List<Element> elements = parse(text, signature, false, problems);
    if (elements == null) {
      return null;
    }
    new Placement(text, problems).check(elements);
    if (!problems.reportedAny()) {
      checkDataIsClear(text, elements, isType, problems);
    }
    Completeness.requireShown(signature.arguments(), elements, text.position(), problems);
    return problems.reportedAny() ? null : new Format(source.text(), elements, origin);
  }

  private static void checkDataIsClear(
      FormatText text, List<Element> elements, boolean isType, Problems problems) {
    Map<String, String> follow = new HashMap<>();
    AFTER_DATA.forEach(token -> follow.put(token, "the text after it"));
    new Ambiguity(text, Set.of(), problems).check(elements, follow);
    new Adjacency(text, false, problems).check(elements);
    // A parser remembers a type by its text up to the closing '>', so no more may hang on a '<'.
    List<Element> flat = Format.flatten(elements);
    for (int i = 1; isType && i < flat.size(); i++) {
      if (flat.get(i) instanceof Format.Group group
          && Starts.of(group).contains("<")
          && flat.subList(0, i).stream().anyMatch(Formats::mayCloseBracket)) {
        problems.add(
            text.positionOf(group),
            "an optional group cannot start with `<` after a closing bracket; put a keyword first");
      }
    }
    for (Element element : flat) {
      if (element instanceof Format.Struct struct
          && struct.parameters().stream()
              .anyMatch(parameter -> ",".equals(parameter.kind.openSeparator()))) {
        problems.add(
            text.positionOf(element),
            "struct cannot tell its commas from those of a bit enum; list the parameters one by one");
      }
    }
  }

  private static boolean mayCloseBracket(Element element) {
    return element instanceof Format.Literal literal
        ? literal.text().equals(">")
        : element instanceof Format.Variable && Starts.of(element).contains("<");
  }

  private static @Nullable List<Element> parse(
      FormatText text, Signature signature, boolean forOp, Problems problems) {
    List<String> known = signature.parts().stream().map(part -> "$" + part.name()).toList();
    for (Scalar variable : text.variables()) {
      if (!known.contains(variable.text())) {
        problems.unknown(variable.position(), "variable", variable.text(), known);
      }
    }
    try {
      return problems.reportedAny() ? null : new FormatParser(text, signature, forOp).parse();
    } catch (FormatException e) {
      problems.add(e.position, "in the format, " + e.getMessage());
      return null;
    }
  }
}
