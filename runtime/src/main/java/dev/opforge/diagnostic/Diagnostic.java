package dev.opforge.diagnostic;

import dev.opforge.ir.Location;

/**
 * An error in some input.
 *
 * @param location where the error is
 * @param message what is wrong
 */
public record Diagnostic(Location location, String message) {
  private static final int LONGEST = 4000;

  /** Leaves out the middle of a message that quotes something huge. */
  public Diagnostic {
    if (message.length() > LONGEST) {
      message =
          message.substring(0, LONGEST / 4)
              + " ... "
              + message.substring(message.length() - LONGEST / 4);
    }
  }

  /** Returns {@code FILE:LINE:COLUMN: error: MESSAGE}, or the like for other locations. */
  @Override
  public String toString() {
    Location origin = location.origin();
    if (origin instanceof Location.InText at) {
      return at.file() + ":" + at.line() + ":" + at.column() + ": error: " + message;
    }
    if (origin instanceof Location.InBinary at) {
      String instruction = at.instruction().isEmpty() ? "" : " (" + at.instruction() + ")";
      return at.file() + ": error: word " + at.wordOffset() + instruction + ": " + message;
    }
    return "error: " + message;
  }
}
