package dev.opforge.generator.problem;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a definition file, which tell what its YAML parser cannot. */
final class SourceText {
  private static final Pattern KEY = Pattern.compile("(?<![\\w.-])([\\w.-]++)[\"']? *+:");

  private final List<String> lines;

  SourceText(byte[] content) {
    lines =
        new String(content, StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "").lines().toList();
  }

  /** Follows a scalar's text through its quotes, escapes and line breaks to a place inside it. */
  Position resolve(Position place) {
    Position start = new Position(place.file(), place.line(), place.column());
    int[] wanted = place.passed().codePoints().filter(c -> !Character.isWhitespace(c)).toArray();
    int matched = 0;
    for (int line = place.line(); line <= lines.size() && matched < wanted.length; line++) {
      int[] text = lines.get(line - 1).codePoints().toArray();
      for (int i = line == place.line() ? place.column() - 1 : 0; i < text.length; i++) {
        if (matched == 0 && (text[i] == '|' || text[i] == '>')) {
          break;
        } else if (text[i] == wanted[matched]) {
          if (++matched == wanted.length) {
            return new Position(place.file(), line, i + 1);
          }
        } else if (" \t\"'\\".indexOf(text[i]) < 0) {
          return start;
        }
      }
    }
    return start;
  }

  /** Returns, going by indentation, the definition that a line belongs to; empty if none. */
  String definitionAt(int line) {
    String name = "";
    int least = Integer.MAX_VALUE;
    for (int i = Math.min(line, lines.size()) - 1; i >= 0; i--) {
      String text = lines.get(i).stripLeading();
      int indent = lines.get(i).length() - text.length();
      Matcher key = KEY.matcher(text);
      if (indent < least && key.lookingAt()) {
        if (indent == 0) {
          String noun = Problems.nounOf(key.group(1));
          return noun == null || name.isEmpty() ? "" : noun + " '" + name + "'";
        }
        least = indent;
        name = key.group(1);
      }
    }
    return "";
  }

  /** Returns every word that looks like a key. */
  List<String> keys() {
    return lines.stream()
        .flatMap(line -> KEY.matcher(line).results())
        .map(key -> key.group(1))
        .toList();
  }
}
