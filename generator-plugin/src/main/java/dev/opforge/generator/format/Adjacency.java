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

  /** How the text so far may end. */
  private record End(boolean inWord, boolean inColon) {
    static final End CLOSED = new End(false, false);
    static final End WORD = new End(true, false);

    End or(End other) {
      return new End(inWord || other.inWord, inColon || other.inColon);
    }
  }

  void check(List<Element> elements) {
    check(elements, End.WORD, Set.of(), null);
  }

  private End check(List<Element> elements, End start, Set<Part> present, @Nullable Element opener) {
    End end = start;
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
        boolean isTimes = !forOp && element instanceof Format.Literal literal && literal.text().equals("x") && !(previous == null && element.equals(opener));
        boolean afterNumber = previous != null && Starts.of(previous).equals(Set.of(Lookahead.NUMBER));
        checkJoin(element, isTimes && afterNumber ? End.CLOSED : end);
        end = isTimes ? End.CLOSED : endOf(element, end, present);
      }
      previous = element instanceof Format.Whitespace ? previous : element;
    }
    return end;
  }

  private End check(Format.Group group, End start, Set<Part> present) {
    return check(group.then(), start, Starts.inside(group, present), Starts.firstOf(group)).or(check(group.otherwise(), start, present, null));
  }

  private void checkJoin(Element element, End before) {
    Set<String> first = isSpaced(element) ? Set.of() : Starts.of(element);
    if ((before.inColon && first.contains(":"))
        || (before.inWord && first.stream().anyMatch(token -> Lookahead.isWord(token) || token.equals(Lookahead.NUMBER) || token.equals("->")))) {
      problems.add(text.positionOf(element), Format.describe(element) + " could touch what comes before it; put ` ` between them");
    }
  }

  private static End endOf(Element element, End before, Set<Part> present) {
    if (element instanceof Format.Whitespace || element instanceof Format.Custom) {
      return End.CLOSED;
    }
    if (element instanceof Format.Literal literal) {
      return new End(Lookahead.isWord(literal.text()), literal.text().equals(":") && !literal.spaced());
    }
    boolean closed =
        element instanceof Format.AttributeDictionary
            || Starts.of(element).isEmpty()
            || (element instanceof Format.Variable variable && variable.part() instanceof Part.Region);
    End own = closed ? End.CLOSED : End.WORD;
    return Starts.mayBeEmpty(element, present) ? own.or(before) : own;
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
