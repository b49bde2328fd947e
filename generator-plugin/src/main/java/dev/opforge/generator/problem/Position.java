package dev.opforge.generator.problem;

import java.util.Comparator;

/**
 * A place in a definition file; lines and columns count from 1.
 *
 * @param file how errors name the file
 * @param line the line where a piece of YAML starts
 * @param column its column
 * @param passed for a place inside a scalar, its text up to and including that place; else empty
 */
public record Position(String file, int line, int column, String passed)
    implements Comparable<Position> {
  /** The place of something that stands in for what is missing. Nothing is reported here. */
  public static final Position NOWHERE = new Position("", 0, 0);

  private static final Comparator<Position> ORDER =
      Comparator.comparing(Position::file)
          .thenComparingInt(Position::line)
          .thenComparingInt(Position::column);

  /** Creates the place where a piece of YAML starts. */
  public Position(String file, int line, int column) {
    this(file, line, column, "");
  }

  /** Returns the place of one character of the text that starts here. */
  public Position within(String text, int index) {
    String before = passed.isEmpty() ? "" : passed.substring(0, passed.length() - 1);
    return new Position(
        file, line, column, before + text.substring(0, Math.min(index + 1, text.length())));
  }

  @Override
  public int compareTo(Position other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
