package dev.opforge.tests.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes formats that are complete, but care nothing for ambiguity or spacing. */
final class RandomFormat {
  /** Punctuation, and words that also mean something else in the text. */
  private static final List<String> LITERALS =
      List.of(
          ",",
          ",",
          ",",
          ":",
          ":",
          "=",
          "<",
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
          "to",
          "to",
          "as",
          "from",
          "with",
          "of",
          "by",
          "x",
          "x",
          "loc",
          "attributes",
          "i32",
          "f32",
          "index",
          "vector",
          "true",
          "unit",
          "dense",
          "next",
          "module",
          "a.b",
          "up",
          "e5");

  /**
   * Something that a format has to show.
   *
   * @param text a variable or directive
   * @param mayAnchor whether it can be absent, so that it can stand in a group
   * @param needsGroup whether it has to stand in one
   */
  record Item(String text, boolean mayAnchor, boolean needsGroup) {}

  private final Dice dice;
  private final boolean forOp;

  RandomFormat(Dice dice, boolean forOp) {
    this.dice = dice;
    this.forOp = forOp;
  }

  String of(List<Item> items) {
    Deque<Item> groupable = new ArrayDeque<>();
    List<String> pieces = new ArrayList<>();
    for (Item item : dice.shuffled(items)) {
      if (item.needsGroup || (item.mayAnchor && dice.oneIn(2))) {
        groupable.add(item);
      } else {
        pieces.add(item.text);
      }
    }
    while (!groupable.isEmpty()) {
      pieces.add(forOp && dice.oneIn(4) ? clauses(groupable) : group(groupable));
    }
    return dice.shuffled(pieces).stream()
            .map(piece -> filler() + piece)
            .collect(Collectors.joining(" "))
        + " "
        + filler();
  }

  private String group(Deque<Item> rest) {
    String then =
        "("
            + (dice.oneIn(4) ? "" : literal())
            + filler()
            + rest.pop().text
            + "^ "
            + more(rest)
            + ")";
    if (!dice.oneIn(4)) {
      return then + "?";
    }
    String otherwise = "(" + filler() + more(rest) + ")";
    return (dice.oneIn(4) ? otherwise + " : " + then : then + " : " + otherwise) + "?";
  }

  private String clauses(Deque<Item> rest) {
    StringJoiner clauses = new StringJoiner(" | ", "oilist(", ")");
    do {
      clauses.add(literal() + filler() + rest.pop().text + " " + more(rest));
    } while (!rest.isEmpty() && !dice.oneIn(3));
    return clauses.toString();
  }

  private String more(Deque<Item> rest) {
    return rest.isEmpty() || !dice.oneIn(3)
        ? filler()
        : filler() + (dice.oneIn(2) ? group(rest) : rest.pop().text) + " " + filler();
  }

  private String filler() {
    String space = dice.oneIn(8) ? dice.pick("`` ", "`` ", "` ` ", forOp ? "`\\n` " : "`` ") : "";
    return dice.oneIn(2) ? space : space + literal() + (dice.oneIn(4) ? filler() : "");
  }

  private String literal() {
    return "`" + dice.pick(LITERALS) + "` ";
  }
}
