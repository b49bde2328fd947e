package dev.opforge.benchmarks;

import java.util.Locale;

/** Prints the rows of a Markdown table as they are measured. */
final class Report {
  private Report() {}

  static void heading(String... columns) {
    System.out.println(
        "\n| " + String.join(" | ", columns) + " |\n|" + " --- |".repeat(columns.length));
  }

  static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  /** Prints two times, and how many times as fast the second is. */
  static void speed(String work, double peer, double own, String target) {
    row(work, time(peer), time(own), ratio(peer / own), target);
  }

  static String time(double seconds) {
    return seconds < 1
        ? String.format(Locale.ROOT, "%.0f ms", seconds * 1000)
        : String.format(Locale.ROOT, "%.2f s", seconds);
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }
}
