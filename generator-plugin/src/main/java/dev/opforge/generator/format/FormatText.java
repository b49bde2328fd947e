package dev.opforge.generator.format;

import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.yaml.Scalar;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tokens of a format, and the place in the YAML of each element that was read from them. */
final class FormatText {
  private static final Pattern TOKEN = Pattern.compile("`[^`]*`|\\$\\w+|[A-Za-z_][\\w-]*|\\S");

  private final Scalar source;
  private final List<MatchResult> tokens;
  private final IdentityHashMap<Element, Integer> starts = new IdentityHashMap<>();
  private int next;

  FormatText(Scalar source) {
    this.source = source;
    tokens = TOKEN.matcher(source.text()).results().toList();
  }

  /** Returns the place of the format as a whole. */
  Position position() {
    return source.position();
  }

  Position positionOf(Element element) {
    Integer token = starts.get(element);
    return token == null ? position() : positionOf(token);
  }

  Position positionOf(int token) {
    return source
        .position()
        .within(
            source.text(),
            token < tokens.size() ? tokens.get(token).start() : source.text().length());
  }

  /** Notes the token with which an element starts. */
  <E extends Element> E place(int token, E element) {
    starts.putIfAbsent(element, token);
    return element;
  }

  /** Returns each {@code $name}. */
  List<Scalar> variables() {
    return IntStream.range(0, tokens.size())
        .filter(i -> tokens.get(i).group().startsWith("$"))
        .mapToObj(i -> new Scalar(tokens.get(i).group(), positionOf(i)))
        .toList();
  }

  /** Returns the number of the next token. */
  int index() {
    return next;
  }

  /** Returns the next token, which is empty at the end. */
  String peek() {
    return next < tokens.size() ? tokens.get(next).group() : "";
  }

  String take() {
    return tokens.get(next++).group();
  }

  boolean at(String token) {
    return peek().equals(token);
  }

  boolean accept(String token) {
    boolean found = at(token);
    next += found ? 1 : 0;
    return found;
  }

  void expect(String token) throws FormatException {
    if (!accept(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  FormatException unexpected(String expected) {
    return error(
        next,
        "unexpected " + (at("") ? "end" : "'" + peek() + "'") + "; write " + expected + " here");
  }

  FormatException error(int token, String message) {
    return new FormatException(positionOf(token), message);
  }
}
