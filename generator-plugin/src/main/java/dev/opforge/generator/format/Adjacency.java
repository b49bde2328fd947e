package dev.opforge.generator.format;

import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.problem.Problems;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a format that could print two tokens so that they read as one. */
final class Adjacency {
  private final FormatText text;
  private final boolean forOp;
  private final Problems problems;

  Adjacency(FormatText text, boolean forOp, Problems problems) {
    this.text = text;
    this.forOp = forOp;
    this.problems = problems;
  }

  /** An ending that some token would join. */
  private enum End {
    WORD,
    /** A colon directly after a symbol, to which another would add a nested name. */
    COLON,
    MINUS;

    boolean joins(String token) {
      return switch (this) {
        case WORD ->
            Lookahead.isWord(token) || token.equals(Lookahead.NUMBER) || token.startsWith("-");
        case COLON -> token.equals(":");
        case MINUS -> token.equals(">");
      };
    }
  }

  void check(List<Element> elements) {
    check(elements, Set.of(End.WORD), Set.of(), null);
  }

  private Set<End> check(
      List<Element> elements, Set<End> start, Set<Part> present, @Nullable Element opener) {
    Set<End> end = start;
    Element previous = null;
    for (Element element : elements) {
      if (element instanceof Format.Group group) {
        end = check(group, end, present);
      } else if (element instanceof Format.Clauses clauses) {
        for (Format.Group clause : clauses.groups()) {
          end = check(clause, end, present);
        }
      } else {
        // In a type, the x of 4x4xf32 may touch a number before it and anything after it.
        boolean isTimes =
            !forOp
                && element instanceof Format.Literal literal
                && literal.text().equals("x")
                && !(previous == null && element.equals(opener));
        boolean afterNumber =
            previous instanceof Format.Variable
                && Starts.of(previous).equals(Set.of(Lookahead.NUMBER));
        checkJoin(element, isTimes && afterNumber ? Set.of() : end);
        end = isTimes ? Set.of() : endOf(element, end, present);
      }
      previous = element instanceof Format.Whitespace ? previous : element;
    }
    return end;
  }

  private Set<End> check(Format.Group group, Set<End> start, Set<Part> present) {
    return Starts.union(
        check(group.then(), start, Starts.inside(group, present), Starts.firstOf(group)),
        check(group.otherwise(), start, present, null));
  }

  private void checkJoin(Element element, Set<End> before) {
    Set<String> first = isSpaced(element) ? Set.of() : Starts.of(element);
    if (before.stream().anyMatch(end -> first.stream().anyMatch(end::joins))) {
      problems.add(
          text.positionOf(element),
          Format.describe(element) + " could touch what comes before it; put ` ` between them");
    }
  }

  private static Set<End> endOf(Element element, Set<End> before, Set<Part> present) {
    if (element instanceof Format.Whitespace || element instanceof Format.Custom) {
      return Set.of();
    }
    if (element instanceof Format.Literal literal) {
      return switch (literal.text()) {
        case ":" -> literal.spaced() ? Set.of() : Set.of(End.COLON);
        case "-" -> Set.of(End.MINUS);
        default -> Lookahead.isWord(literal.text()) ? Set.of(End.WORD) : Set.of();
      };
    }
    boolean closed =
        element instanceof Format.AttributeDictionary
            || Starts.of(element).isEmpty()
            || (element instanceof Format.Variable variable
                && variable.part() instanceof Part.Region);
    Set<End> own = closed ? Set.of() : Set.of(End.WORD);
    return Starts.mayBeEmpty(element, present) ? Starts.union(own, before) : own;
  }

  private static boolean isSpaced(Element element) {
    return element instanceof Format.AttributeDictionary
        || (element instanceof Format.Literal literal && literal.spaced())
        || (element instanceof Format.Variable variable && variable.spaced())
        || (element instanceof Format.Types types && types.spaced())
        || (element instanceof Format.FunctionalType function && function.spaced())
        || (element instanceof Format.Struct struct && struct.spaced());
  }
}
