package dev.opforge.generator.problem;

/** An error in a definition. */
public record Problem(Position position, String message) {
  private static final int LONGEST = 2000;

  /** Leaves out the middle of a message that quotes something huge. */
  public Problem {
    if (message.length() > LONGEST) {
      message =
          message.substring(0, LONGEST / 4)
              + " ... "
              + message.substring(message.length() - LONGEST / 4);
    }
  }

  @Override
  public String toString() {
    return position + ": error: " + message;
  }
}
