package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.problem.Problems;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Refuses a format whose parser, with one token of lookahead, could misread its printer. */
final class Ambiguity {
  private static final Pattern TYPE_KEYWORD =
      Pattern.compile("[su]?i\\d+|b?f\\d\\w*|index|none|vector|tensor|memref");

  private final FormatText text;
  private final Set<String> bareOpNames;
  private final Problems problems;

  Ambiguity(FormatText text, Set<String> bareOpNames, Problems problems) {
    this.text = text;
    this.bareOpNames = bareOpNames;
    this.problems = problems;
  }

  /** Checks a format after which some tokens may come; each maps to words for what it starts. */
  void check(List<Element> elements, Map<String, String> follow) {
    checkSequence(elements, follow, Set.of());
  }

  /** Returns the tokens that can start some elements, or follow them if they print nothing. */
  private Map<String, String> checkSequence(
      List<Element> elements, Map<String, String> follow, Set<Part> present) {
    Map<String, String> next = follow;
    for (int i = elements.size() - 1; i >= 0; i--) {
      next = checkElement(elements.get(i), next, present);
    }
    return next;
  }

  private Map<String, String> checkElement(
      Element element, Map<String, String> follow, Set<Part> present) {
    if (element instanceof Format.Whitespace) {
      return follow;
    }
    if (element instanceof Format.Group group) {
      checkSequence(group.then(), follow, Starts.inside(group, present));
      return checkOptional(group, checkSequence(group.otherwise(), follow, present));
    }
    if (element instanceof Format.Clauses clauses) {
      Map<String, String> any = follow;
      for (Format.Group clause : clauses.groups()) {
        any = checkOptional(clause, any);
      }
      for (Format.Group clause : clauses.groups()) {
        checkSequence(clause.then(), any, Starts.inside(clause, present));
      }
      return any;
    }
    checkChoice(element, continuations(element), follow, "go on with");
    return Starts.mayBeEmpty(element, present)
        ? checkOptional(element, follow)
        : startsOr(element, Map.of());
  }

  private Map<String, String> checkOptional(Element element, Map<String, String> follow) {
    checkChoice(element, Starts.of(element), follow, "start with");
    return startsOr(element, follow);
  }

  private static Map<String, String> startsOr(Element element, Map<String, String> follow) {
    Map<String, String> both = new TreeMap<>(follow);
    Starts.of(element).forEach(token -> both.put(token, Format.describe(element)));
    return both;
  }

  /** The tokens that a parser would take as more of an element that is in fact complete. */
  private static Set<String> continuations(Element element) {
    if (element instanceof Format.Types types) {
      boolean isList =
          types.values().size() > 1
              || types.values().stream().anyMatch(value -> value.arity() == Arity.VARIADIC);
      return types.values().isEmpty() ? Set.of() : isList ? Set.of(",", "<") : Set.of("<");
    }
    if (element instanceof Format.FunctionalType) {
      return Set.of("<");
    }
    if (element instanceof Format.Struct struct) {
      return struct.parameters().stream().anyMatch(parameter -> parameter.kind.endsOpenly())
          ? Set.of(",", "<")
          : Set.of(",");
    }
    if (!(element instanceof Format.Variable variable)) {
      return Set.of();
    }
    if (!(variable.part() instanceof Part.Attribute attribute)) {
      return variable.part().arity() == Arity.VARIADIC ? Set.of(",") : Set.of();
    }
    String separator =
        variable.style() == Format.Style.PLAIN ? attribute.kind.openSeparator() : null;
    return separator != null
        ? Set.of(separator)
        : attribute.kind.endsOpenly() ? Set.of("<") : Set.of();
  }

  private void checkChoice(
      Element element, Set<String> taken, Map<String, String> follow, String verb) {
    for (String token : new TreeSet<>(taken)) {
      for (Map.Entry<String, String> other : new TreeMap<>(follow).entrySet()) {
        if (overlap(token, other.getKey()) || overlap(other.getKey(), token)) {
          String shown = Lookahead.isLiteral(token) ? "`" + token + "`" : token;
          String rival =
              other.getValue().equals(shown)
                  ? ", which also follows it"
                  : ", which can also start " + other.getValue();
          problems.add(
              text.positionOf(element),
              "the format is ambiguous: "
                  + Format.describe(element)
                  + " can "
                  + verb
                  + " "
                  + shown
                  + rival
                  + "; give one of them a keyword of its own, or change the order");
          return;
        }
      }
    }
  }

  private boolean overlap(String token, String other) {
    return switch (token) {
      case Lookahead.ANY_WORD -> Lookahead.isWord(other);
      case Lookahead.NUMBER -> token.equals(other) || other.equals("-");
      case Lookahead.TYPE_WORD -> token.equals(other) || TYPE_KEYWORD.matcher(other).matches();
      case Lookahead.OP_NAME ->
          Lookahead.isLiteral(other)
              ? bareOpNames.contains(other) || other.contains(".")
              : other.equals(Lookahead.TYPE_WORD)
                  && bareOpNames.stream().anyMatch(TYPE_KEYWORD.asMatchPredicate());
      default -> token.equals(other);
    };
  }
}
