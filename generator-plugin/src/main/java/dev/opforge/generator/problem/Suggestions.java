package dev.opforge.generator.problem;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Guesses what was meant by a name that is unknown. */
public final class Suggestions {
  private static final int LONGEST_LIST = 30;
  private static final int LONGEST_NAME = 200;

  private Suggestions() {}

  /** Returns the known name that the fewest edits lead to, or null if that takes too many. */
  public static @Nullable String nearest(String name, Collection<String> known, int mostEdits) {
    Function<String, String> lower = text -> text.toLowerCase(Locale.ROOT);
    return name.length() > LONGEST_NAME
        ? null
        : known.stream()
            .map(
                candidate ->
                    Map.entry(candidate, distance(lower.apply(name), lower.apply(candidate))))
            .filter(entry -> entry.getValue() <= mostEdits)
            .min(
                Map.Entry.<String, Integer>comparingByValue()
                    .thenComparing(entry -> !abbreviates(name, entry.getKey()))
                    .thenComparing(Map.Entry::getKey))
            .map(Map.Entry::getKey)
            .orElse(null);
  }

  static String advice(String noun, String name, Collection<String> known) {
    String habit = OdsHabits.advice(noun, name);
    if (habit != null) {
      return habit;
    }
    // ODS puts the dialect before each name, as in SPIRV_Bool.
    String plain =
        known.contains(name.substring(name.indexOf('_') + 1))
            ? name.substring(name.indexOf('_') + 1)
            : name;
    List<String> longer =
        known.stream().filter(candidate -> abbreviates(plain, candidate)).toList();
    String nearest = nearest(plain, known, 1);
    nearest = nearest != null ? nearest : nearest(plain, longer, plain.length());
    nearest = nearest != null ? nearest : nearest(plain, known, (plain.length() + 1) / 3);
    if (nearest != null) {
      return "did you mean '" + nearest + "'?";
    }
    return known.isEmpty() || known.size() > LONGEST_LIST
        ? "define that " + noun + " first"
        : "use one of " + String.join(", ", new TreeSet<>(known));
  }

  /** Tells whether leaving out letters turns one name into another, as AnyPointer into AnyPtr. */
  private static boolean abbreviates(String brief, String full) {
    int matched = 0;
    for (int i = 0; i < full.length() && matched < brief.length(); i++) {
      matched += full.charAt(i) == brief.charAt(matched) ? 1 : 0;
    }
    return matched == brief.length();
  }

  /** Counts the letters to add, remove, replace or swap with a neighbour. */
  private static int distance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[from.length()][to.length()];
  }
}
