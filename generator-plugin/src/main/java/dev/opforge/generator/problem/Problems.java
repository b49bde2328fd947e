package dev.opforge.generator.problem;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects errors, so that one run reports them all, and each of them once. */
public final class Problems {
  private static final int MOST_SUBJECTS = 4;

  /** A suggestion compares a name with all known ones, which thousands of errors cannot each do. */
  private static final int MOST_COMPARISONS = 200_000;

  /** Each error with the definitions that have it; ops share those of their family. */
  private final Map<Problem, Set<String>> found;

  private final Map<String, SourceText> sources;
  private final Set<String> excused;
  private final String subject;
  private boolean reported;

  /** Creates an empty collection. */
  public Problems() {
    found = new LinkedHashMap<>();
    sources = new HashMap<>();
    excused = new HashSet<>();
    subject = "";
  }

  private Problems(Problems whole, String subject) {
    found = whole.found;
    sources = whole.sources;
    excused = whole.excused;
    this.subject = subject;
  }

  /** Returns what errors call a definition under one of a file's keys, or null if it has none. */
  public static @Nullable String nounOf(String section) {
    return switch (section) {
      case "ops",
          "constraints",
          "relations",
          "traits",
          "enums",
          "types",
          "attributes",
          "instructions" ->
          section.substring(0, section.length() - 1);
      case "families" -> "family";
      case "passes" -> "pass";
      case "dialectAttributes" -> "dialect attribute";
      default -> null;
    };
  }

  /**
   * Lets errors point into a file's scalars, and name its definitions even if it cannot be read.
   */
  public void addSource(String file, byte[] content) {
    sources.put(file, new SourceText(content));
  }

  /** Returns a view whose messages start with a definition, such as op 'IAdd'. */
  public Problems about(String noun, Object name) {
    return new Problems(this, noun + " '" + name + "'");
  }

  /** Adds an error. */
  public void add(Position position, String message) {
    reported = true;
    if (position.line() == Position.NOWHERE.line() || isFull()) {
      return;
    }
    if (found.size() == DefinitionLimits.PROBLEMS) {
      found.put(
          new Problem(
              position,
              "there are more errors than the limit of "
                  + DefinitionLimits.PROBLEMS
                  + "; fix these first"),
          Set.of());
      return;
    }
    SourceText source = sources.get(position.file());
    found
        .computeIfAbsent(
            new Problem(source == null ? position : source.resolve(position), message),
            key -> new LinkedHashSet<>())
        .add(subject.isEmpty() && source != null ? source.definitionAt(position.line()) : subject);
  }

  /** Adds the error that a name is unknown, with the likeliest of the known ones. */
  public void unknown(Position position, String noun, String name, Collection<String> known) {
    reported = true;
    if (noun.equals("key") || !isExcused(name)) {
      boolean affordable = !isFull() && (long) found.size() * known.size() <= MOST_COMPARISONS;
      add(
          position,
          "unknown "
              + noun
              + " '"
              + name
              + "'"
              + (affordable ? "; " + Suggestions.advice(noun, name, known) : ""));
    }
  }

  /** Notes that an error has lost the definition of a name, so that its uses are not errors too. */
  public void excuse(String name) {
    excused.add(name);
  }

  /** Excuses all that a file which cannot be read seems to define. */
  public void excuseFile(String file) {
    excused.addAll(Objects.requireNonNull(sources.get(file)).keys());
  }

  /** Tells whether an error has lost the definition of a name, of its variable or of its kind. */
  public boolean isExcused(String name) {
    return excused.contains(name) || excused.contains(name.replaceAll("^\\$|Attr$", ""));
  }

  /** Tells whether further errors are dropped, so that finding good words for them is pointless. */
  public boolean isFull() {
    return found.size() > DefinitionLimits.PROBLEMS;
  }

  /** Tells whether an error was added through this view. */
  public boolean reportedAny() {
    return reported;
  }

  /** Returns all errors, by file and line. */
  public List<Problem> all() {
    return found.entrySet().stream()
        .map(entry -> describe(entry.getKey(), List.copyOf(entry.getValue())))
        .sorted(Comparator.comparing(Problem::position))
        .toList();
  }

  private static Problem describe(Problem problem, List<String> subjects) {
    String names = String.join(", ", subjects.subList(0, Math.min(subjects.size(), MOST_SUBJECTS)));
    String rest =
        subjects.size() > MOST_SUBJECTS
            ? " and " + (subjects.size() - MOST_SUBJECTS) + " more"
            : "";
    return names.isEmpty()
        ? problem
        : new Problem(problem.position(), names + rest + ": " + problem.message());
  }
}
