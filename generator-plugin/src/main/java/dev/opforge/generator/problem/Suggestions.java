package dev.opforge.generator.problem;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Guesses what was meant by a name that is unknown. */
public final class Suggestions {
  private static final int LONGEST_LIST = 30;
  private static final int LONGEST_NAME = 200;

  private Suggestions() {}

  /** Returns the known name that the fewest edits lead to, or null if that takes too many. */
  public static @Nullable String nearest(String name, Collection<String> known, int mostEdits) {
    String nearest = null;
    int least = mostEdits + 1;
    for (String candidate : name.length() > LONGEST_NAME ? Set.<String>of() : new TreeSet<>(known)) {
      int distance = distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest;
  }

  static String advice(String noun, String name, Collection<String> known) {
    String habit = OdsHabits.advice(noun, name);
    if (habit != null) {
      return habit;
    }
    // ODS puts the dialect before each name, as in SPIRV_Bool.
    String plain = known.contains(name.substring(name.indexOf('_') + 1)) ? name.substring(name.indexOf('_') + 1) : name;
    String nearest = nearest(plain, known, plain.length() <= 2 ? 1 : Math.max(2, plain.length() / 2));
    if (nearest != null) {
      return "did you mean '" + nearest + "'?";
    }
    return known.isEmpty() || known.size() > LONGEST_LIST
        ? "define that " + noun + " first"
        : "use one of " + String.join(", ", new TreeSet<>(known));
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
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
