package dev.opforge.tests.filecheck;

import dev.opforge.tests.filecheck.Directive.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The part of LLVM's FileCheck that our tests use: {@code CHECK} with {@code -NEXT}, {@code -SAME},
 * {@code -EMPTY}, {@code -NOT}, {@code -DAG}, {@code -LABEL} and {@code -COUNT-n}.
 */
public final class FileCheck {
  private final String file;
  private final List<Directive> directives = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();
  private String input = "";

  /** Reads the directives with some prefixes from a file's text. */
  public FileCheck(String file, String text, List<String> prefixes) {
    this.file = file;
    Pattern directive =
        Pattern.compile(
            "(?<![\\w-])(?:"
                + String.join("|", prefixes)
                + ")(?:-COUNT-(\\d+)|(-(?:NEXT|SAME|EMPTY|NOT|DAG|LABEL)))?:(.*)");
    List<String> lines = squeeze(text).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher found = directive.matcher(lines.get(i));
      if (found.find()) {
        int count = found.group(1) == null ? 1 : Integer.parseInt(found.group(1));
        String kind = Objects.requireNonNullElse(found.group(2), "");
        directives.addAll(
            Collections.nCopies(count, new Directive(i + 1, kind, found.group(3).strip())));
      }
    }
    if (directives.isEmpty()) {
      throw new AssertionError(file + " has no directive with a prefix among " + prefixes);
    }
  }

  private static String squeeze(String text) {
    return text.replace("\r\n", "\n").replaceAll("[ \t]+", " ");
  }

  /** Asserts that a text matches. Labels are found first, and fence the directives between them. */
  public void check(String text) {
    input = squeeze(text);
    if (input.isEmpty()) {
      throw new AssertionError(file + ": the input of FileCheck is empty");
    }
    int position = 0;
    int first = 0;
    for (int i = 0; i < directives.size(); i++) {
      if (directives.get(i).kind().equals("-LABEL")) {
        int end = require(directives.get(i), position, input.length()).end();
        checkSection(directives.subList(first, i + 1), position, end);
        position = end;
        first = i + 1;
      }
    }
    checkSection(directives.subList(first, directives.size()), position, input.length());
  }

  private void checkSection(List<Directive> section, int start, int end) {
    List<Directive> forbidden = new ArrayList<>();
    int position = start;
    for (int i = 0; i < section.size(); ) {
      Directive directive = section.get(i);
      int next = i + 1;
      if (directive.kind().equals("-NOT")) {
        forbidden.add(directive);
      } else {
        boolean unordered = directive.kind().equals("-DAG");
        while (unordered && next < section.size() && section.get(next).kind().equals("-DAG")) {
          next++;
        }
        Match match =
            unordered
                ? matchUnordered(section.subList(i, next), position, end)
                : matchInOrder(directive, position, end);
        checkAbsent(forbidden, position, match.start());
        forbidden.clear();
        position = match.end();
      }
      i = next;
    }
    checkAbsent(forbidden, position, end);
  }

  private Match matchInOrder(Directive directive, int from, int to) {
    Match match = require(directive, from, to);
    long linesApart = input.substring(from, match.start()).chars().filter(c -> c == '\n').count();
    boolean misplaced =
        switch (directive.kind()) {
          case "-NEXT" -> linesApart != 1;
          case "-SAME", "-EMPTY" -> linesApart != 0;
          default -> false;
        };
    if (misplaced) {
      throw failure(directive, "matches on another line", from);
    }
    return match;
  }

  /** Returns the stretch that the matches of a group cover; no two of them overlap. */
  private Match matchUnordered(List<Directive> group, int from, int to) {
    List<Match> taken = new ArrayList<>();
    for (Directive directive : group) {
      Match match = require(directive, from, to);
      while (taken.stream().anyMatch(match::overlaps)) {
        match =
            require(
                directive,
                taken.stream().filter(match::overlaps).findFirst().orElseThrow().end(),
                to);
      }
      taken.add(match);
    }
    taken.sort(Comparator.comparingInt(Match::start));
    return new Match(taken.get(0).start(), taken.get(taken.size() - 1).end());
  }

  private void checkAbsent(List<Directive> forbidden, int from, int to) {
    for (Directive directive : forbidden) {
      Optional<Match> match = directive.find(input, from, to, variables);
      if (match.isPresent()) {
        throw failure(directive, "matches", match.get().start());
      }
    }
  }

  private Match require(Directive directive, int from, int to) {
    return directive
        .find(input, from, to, variables)
        .orElseThrow(() -> failure(directive, "has no match", from));
  }

  private AssertionError failure(Directive directive, String what, int position) {
    String following =
        input.substring(position).lines().limit(25).collect(Collectors.joining("\n"));
    return new AssertionError(
        "%s:%d: CHECK%s: %s%n%s; the input from there on:%n%s"
            .formatted(
                file, directive.line(), directive.kind(), directive.pattern(), what, following));
  }
}
