package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.Position;
import org.jspecify.annotations.Nullable;

/** A piece of text in a definition. Two are equal if their texts are. */
public record Scalar(String text, Position position) implements Node, Comparable<Scalar> {
  /** A hash map orders the keys that collide. */
  @Override
  public int compareTo(Scalar other) {
    return text.compareTo(other.text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scalar scalar && scalar.text.equals(text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }

  /** Returns a stretch of this text, with its own place. */
  public Scalar part(int start, int end) {
    return new Scalar(text.substring(start, end), position.within(text, start));
  }
}
