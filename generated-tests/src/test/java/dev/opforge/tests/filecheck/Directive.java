package dev.opforge.tests.filecheck;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code CHECK} line: text with {@code {{REGEX}}}, {@code [[NAME:REGEX]]} and {@code [[NAME]]}.
 *
 * @param kind what follows the prefix, such as {@code -NEXT}; empty for a plain check
 */
record Directive(int line, String kind, String pattern) {
  private static final Pattern SPECIAL =
      Pattern.compile(
          "\\{\\{(?<regex>.*?}*)}}|\\[\\[(?<name>\\$?\\w+)(?::(?<definition>(?:\\[[^]]*]|.)*?))?]]");

  /** Where a directive matched. */
  record Match(int start, int end) {
    boolean overlaps(Match other) {
      return start < other.end && other.start < end;
    }
  }

  /** Finds the first match in a stretch of the input, and records the variables that it defines. */
  Optional<Match> find(String input, int from, int to, Map<String, String> variables) {
    List<String> defined = new ArrayList<>();
    Matcher matcher =
        compile(variables, defined).matcher(input).region(from, to).useAnchoringBounds(false);
    if (!matcher.find()) {
      return Optional.empty();
    }
    for (int i = 0; i < defined.size(); i++) {
      variables.put(defined.get(i), matcher.group("v" + i));
    }
    return Optional.of(new Match(matcher.start(), matcher.end()));
  }

  private Pattern compile(Map<String, String> variables, List<String> defined) {
    if (kind.equals("-EMPTY")) {
      return Pattern.compile("\n(?=\n)");
    }
    StringBuilder regex = new StringBuilder();
    int literalStart = 0;
    for (Matcher special = SPECIAL.matcher(pattern); special.find(); literalStart = special.end()) {
      regex.append(Pattern.quote(pattern.substring(literalStart, special.start())));
      String name = special.group("name");
      if (name == null) {
        regex.append("(?:" + special.group("regex") + ")");
      } else if (special.group("definition") != null) {
        regex.append("(?<v" + defined.size() + ">" + special.group("definition") + ")");
        defined.add(name);
      } else if (defined.contains(name)) {
        regex.append("\\k<v" + defined.lastIndexOf(name) + ">");
      } else if (variables.containsKey(name)) {
        regex.append(Pattern.quote(variables.get(name)));
      } else {
        throw new AssertionError("line " + line + " uses the undefined variable " + name);
      }
    }
    return Pattern.compile(
        regex + Pattern.quote(pattern.substring(literalStart)), Pattern.MULTILINE);
  }
}
