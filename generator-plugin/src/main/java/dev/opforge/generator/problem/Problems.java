package dev.opforge.generator.problem;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Collects errors, so that one run reports them all. */
public final class Problems {
  private final Set<Problem> found;
  private final String subject;
  private int reported;

  /** Creates an empty collection. */
  public Problems() {
    this(new LinkedHashSet<>(), "");
  }

  private Problems(Set<Problem> found, String subject) {
    this.found = found;
    this.subject = subject;
  }

  /** Returns a view whose messages start with a definition, such as op 'IAdd'. */
  public Problems about(String noun, Object name) {
    return new Problems(found, noun + " '" + name + "': ");
  }

  /** Adds an error. */
  public void add(Position position, String message) {
    reported++;
    found.add(new Problem(position, subject + message));
  }

  /** Adds the error that a name is unknown, with the likeliest of the known ones. */
  public void unknown(Position position, String noun, String name, Collection<String> known) {
    add(position, "unknown " + noun + " '" + name + "'; " + suggestion(noun, name, known));
  }

  /** Tells whether an error was added through this view. */
  public boolean reportedAny() {
    return reported > 0;
  }

  /** Returns all errors, by file and line. */
  public List<Problem> all() {
    return found.stream().sorted(Comparator.comparing(Problem::position)).toList();
  }

  private static String suggestion(String noun, String name, Collection<String> known) {
    String nearest = null;
    int least = Math.max(2, name.length() / 2) + 1;
    for (String candidate : new TreeSet<>(known)) {
      int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    if (nearest != null) {
      return "did you mean '" + nearest + "'?";
    }
    return known.isEmpty() || known.size() > 30
        ? "define that " + noun + " first"
        : "use one of " + String.join(", ", new TreeSet<>(known));
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= Math.min(from.length(), 200); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
