package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Refuses a format whose parser, with one token of lookahead, could misread its printer. */
final class Ambiguity {
  private static final Pattern TYPE_KEYWORD = Pattern.compile("[su]?i\\d+|b?f\\d\\w*|index|none|vector|tensor|memref");

  private final Position position;
  private final Set<String> bareOpNames;
  private final boolean forOp;
  private final Problems problems;

  Ambiguity(Position position, Set<String> bareOpNames, boolean forOp, Problems problems) {
    this.position = position;
    this.bareOpNames = bareOpNames;
    this.forOp = forOp;
    this.problems = problems;
  }

  void check(List<Element> elements, Set<String> follow) {
    checkSequence(elements, follow, Set.of());
    checkGlue(elements, true, Set.of());
  }

  /** Returns the tokens that can start some elements, or follow them if they print nothing. */
  private Set<String> checkSequence(List<Element> elements, Set<String> follow, Set<Part> present) {
    Set<String> next = follow;
    for (int i = elements.size() - 1; i >= 0; i--) {
      next = checkElement(elements.get(i), next, present);
    }
    return next;
  }

  private Set<String> checkElement(Element element, Set<String> follow, Set<Part> present) {
    if (element instanceof Format.Whitespace) {
      return follow;
    }
    if (element instanceof Format.Group group) {
      Set<String> without = checkSequence(group.otherwise(), follow, present);
      checkSequence(group.then(), follow, Starts.inside(group, present));
      checkChoice(Starts.of(group), without, "the optional group around $" + group.anchor().name(), "start with");
      return Starts.union(Starts.of(group), without);
    }
    if (element instanceof Format.Clauses clauses) {
      return checkClauses(clauses, follow, present);
    }
    checkChoice(continuations(element), follow, describe(element), "go on with");
    if (!Starts.mayBeEmpty(element, present)) {
      return Starts.of(element);
    }
    checkChoice(Starts.of(element), follow, describe(element) + ", which may be absent,", "start with");
    return Starts.union(Starts.of(element), follow);
  }

  private Set<String> checkClauses(Format.Clauses clauses, Set<String> follow, Set<Part> present) {
    Set<String> any = follow;
    for (Format.Group clause : clauses.groups()) {
      checkChoice(Starts.of(clause), any, "the clause of $" + clause.anchor().name(), "start with");
      any = Starts.union(any, Starts.of(clause));
    }
    for (Format.Group clause : clauses.groups()) {
      checkSequence(clause.then(), any, Starts.inside(clause, present));
    }
    return any;
  }

  /** The tokens that a parser would take as more of an element that is in fact complete. */
  private static Set<String> continuations(Element element) {
    if (element instanceof Format.Types types) {
      boolean isList = types.values().size() > 1 || types.values().stream().anyMatch(value -> value.arity() == Arity.VARIADIC);
      return types.values().isEmpty() ? Set.of() : isList ? Set.of(",", "<") : Set.of("<");
    }
    if (element instanceof Format.FunctionalType) {
      return Set.of("<");
    }
    if (element instanceof Format.Struct) {
      return Set.of(",");
    }
    if (!(element instanceof Format.Variable variable)) {
      return Set.of();
    }
    if (!(variable.part() instanceof Part.Attribute attribute)) {
      return variable.part().arity() == Arity.VARIADIC ? Set.of(",") : Set.of();
    }
    EnumModel model = attribute.kind.enumModel();
    if (model != null) {
      boolean open = model.definition().bits() && variable.style() == Format.Style.PLAIN && (attribute.kind.bare() || !model.isAngled());
      return open ? Set.of(model.separator().strip()) : Set.of();
    }
    return endsOpenly(attribute.kind) ? Set.of("<") : Set.of();
  }

  /** Whether the text may end in a type or mnemonic, which would take a following bracket. */
  private static boolean endsOpenly(ValueKind kind) {
    return switch (kind.name()) {
      case "AnyAttr", "TypedAttr", "IntegerAttr", "ElementsAttr", "FunctionTypeAttr" -> true;
      default -> kind.category() == ValueKind.Category.TYPE || (!ValueKind.BUILT_IN.containsKey(kind.name()) && !kind.first().contains("<"));
    };
  }

  private void checkChoice(Set<String> taken, Set<String> follow, String subject, String verb) {
    for (String token : new TreeSet<>(taken)) {
      for (String other : follow) {
        if (overlap(token, other) || overlap(other, token)) {
          String shown = Lookahead.isLiteral(token) ? "`" + token + "`" : token;
          problems.add(position, "the format is ambiguous: " + subject + " can " + verb + " " + shown
              + ", and so can what follows it; give one of them a keyword of its own, or change the order");
          return;
        }
      }
    }
  }

  private boolean overlap(String token, String other) {
    return switch (token) {
      case Lookahead.ANY_WORD -> Lookahead.isWord(other);
      case Lookahead.TYPE_WORD -> token.equals(other) || TYPE_KEYWORD.matcher(other).matches();
      case Lookahead.OP_NAME -> bareOpNames.contains(other) || (Lookahead.isLiteral(other) && other.contains("."));
      default -> token.equals(other);
    };
  }

  /** Checks that no two words touch, and returns whether the text may end in one. */
  private boolean checkGlue(List<Element> elements, boolean startsAfterWord, Set<Part> present) {
    boolean afterWord = startsAfterWord;
    Element previous = null;
    for (Element element : elements) {
      if (element instanceof Format.Group group) {
        afterWord = checkGlue(group, afterWord, present);
      } else if (element instanceof Format.Clauses clauses) {
        for (Format.Group clause : clauses.groups()) {
          afterWord = checkGlue(clause, true, present);
        }
      } else {
        afterWord = checkGlue(element, previous, afterWord, present);
      }
      previous = element;
    }
    return afterWord;
  }

  private boolean checkGlue(Format.Group group, boolean afterWord, Set<Part> present) {
    boolean then = checkGlue(group.then(), afterWord, Starts.inside(group, present));
    boolean otherwise = checkGlue(group.otherwise(), afterWord, present);
    return then || otherwise;
  }

  private boolean checkGlue(Element element, @Nullable Element previous, boolean afterWord, Set<Part> present) {
    if (element instanceof Format.Whitespace || element instanceof Format.Custom) {
      return false;
    }
    if (element instanceof Format.AttributeDictionary || Starts.of(element).isEmpty()) {
      return afterWord;
    }
    // In a type, the x of 4x4xf32 may touch a number before it and anything after it.
    boolean isTimes = !forOp && element instanceof Format.Literal literal && literal.text().equals("x");
    boolean afterNumber = previous != null && Starts.of(previous).equals(Set.of(Lookahead.NUMBER));
    boolean joins =
        Starts.of(element).stream().anyMatch(token -> Lookahead.isWord(token) || token.equals(Lookahead.NUMBER) || token.equals("->"));
    if (afterWord && joins && !isSpaced(element) && !(isTimes && afterNumber)) {
      problems.add(position, describe(element) + " could touch the word before it; put ` ` between them");
    }
    return element instanceof Format.Literal literal
        ? Lookahead.isWord(literal.text()) && !isTimes
        : !endsClosed(element) || (afterWord && Starts.mayBeEmpty(element, present));
  }

  private static boolean endsClosed(Element element) {
    return element instanceof Format.Variable variable && variable.part() instanceof Part.Region;
  }

  private static boolean isSpaced(Element element) {
    return (element instanceof Format.Literal literal && literal.spaced())
        || (element instanceof Format.Variable variable && variable.spaced())
        || (element instanceof Format.Types types && types.spaced())
        || (element instanceof Format.FunctionalType function && function.spaced())
        || (element instanceof Format.Struct struct && struct.spaced());
  }

  private static String describe(Element element) {
    if (element instanceof Format.Variable variable) {
      return "$" + variable.part().name();
    }
    if (element instanceof Format.Literal literal) {
      return "`" + literal.text() + "`";
    }
    if (element instanceof Format.AttributeDictionary) {
      return "attr-dict";
    }
    List<Part.Value> values = Format.shownTypes(List.of(element));
    return values.isEmpty() ? "a directive" : "the type of $" + values.get(values.size() - 1).name();
  }
}
