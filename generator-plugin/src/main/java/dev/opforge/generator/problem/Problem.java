package dev.opforge.generator.problem;

/** An error in a definition. */
public record Problem(Position position, String message) {
  @Override
  public String toString() {
    return position + ": error: " + message;
  }
}
