package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.Position;
import org.jspecify.annotations.Nullable;

/** A piece of text in a definition. Two are equal if their texts are. */
public record Scalar(String text, Position position) implements Node {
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
}
