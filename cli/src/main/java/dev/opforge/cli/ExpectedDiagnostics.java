package dev.opforge.cli;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Location;
import dev.opforge.text.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Compares the errors in a text with those that its {@code expected-error} comments state. */
final class ExpectedDiagnostics {
  private static final Pattern COMMENT =
      Pattern.compile(
          "expected-(?<severity>error|warning|remark|note)(?<regex>-re)? *+"
              + "(?:@(?<place>[-+]\\d{1,9}|above|below|unknown))? *+\\{\\{(?<message>.*)}}");
  private static final Pattern EMBEDDED_REGEX = Pattern.compile("\\{\\{(.*?)}}");
  private static final int NO_LINE = -1;

  private record Expectation(
      Location comment, int line, String severity, String text, Pattern message) {}

  private final Source source;
  private final List<String> lines;
  private final List<Expectation> expectations = new ArrayList<>();
  private final List<Diagnostic> mismatches = new ArrayList<>();

  private ExpectedDiagnostics(Source source) {
    this.source = source;
    lines = List.of(source.text().split("\n", -1));
  }

  /** Returns an error for each one that was not expected, and for each expected in vain. */
  static List<Diagnostic> mismatches(Source source, List<Diagnostic> actual) {
    ExpectedDiagnostics expected = new ExpectedDiagnostics(source);
    expected.readComments();
    expected.compare(actual);
    return expected.mismatches;
  }

  private void readComments() {
    for (int i = 0; i < lines.size(); i++) {
      Matcher comment = COMMENT.matcher(lines.get(i));
      if (!comment.find()) {
        continue;
      }
      Location at = new Location.InText(source.name(), source.firstLine() + i, comment.start() + 1);
      String text = comment.group("message");
      try {
        Pattern message =
            Pattern.compile(comment.group("regex") == null ? Pattern.quote(text) : regex(text));
        expectations.add(
            new Expectation(
                at, target(i, comment.group("place")), comment.group("severity"), text, message));
      } catch (PatternSyntaxException e) {
        mismatches.add(new Diagnostic(at, "invalid regular expression: " + e.getDescription()));
      }
    }
  }

  private static String regex(String text) {
    StringBuilder regex = new StringBuilder();
    Matcher embedded = EMBEDDED_REGEX.matcher(text);
    int literalStart = 0;
    for (; embedded.find(); literalStart = embedded.end()) {
      regex.append(Pattern.quote(text.substring(literalStart, embedded.start())));
      regex.append("(?:").append(embedded.group(1)).append(')');
    }
    return regex + Pattern.quote(text.substring(literalStart));
  }

  private int target(int index, @Nullable String place) {
    if (place == null) {
      return source.firstLine() + index;
    }
    return switch (place) {
      case "unknown" -> NO_LINE;
      case "above" -> nearestWithoutComment(index, -1);
      case "below" -> nearestWithoutComment(index, 1);
      default -> source.firstLine() + index + Integer.parseInt(place);
    };
  }

  private int nearestWithoutComment(int from, int step) {
    int index = from;
    while (index >= 0 && index < lines.size() && COMMENT.matcher(lines.get(index)).find()) {
      index += step;
    }
    return source.firstLine() + index;
  }

  private void compare(List<Diagnostic> actual) {
    for (Diagnostic diagnostic : actual) {
      if (!consume(diagnostic)) {
        mismatches.add(
            new Diagnostic(diagnostic.location(), "unexpected error: " + diagnostic.message()));
      }
    }
    for (Expectation unmet : expectations) {
      mismatches.add(
          new Diagnostic(
              unmet.comment(),
              "expected " + unmet.severity() + " \"" + unmet.text() + "\" was not produced"));
    }
  }

  private boolean consume(Diagnostic diagnostic) {
    int line = diagnostic.location().origin() instanceof Location.InText at ? at.line() : NO_LINE;
    for (Iterator<Expectation> open = expectations.iterator(); open.hasNext(); ) {
      Expectation expected = open.next();
      if (expected.line() == line
          && expected.severity().equals("error")
          && expected.message().matcher(diagnostic.message()).find()) {
        open.remove();
        return true;
      }
    }
    return false;
  }
}
