package dev.opforge.generator.format;

/** A fault in the syntax of a format, after which the rest of it cannot be read. */
final class FormatException extends Exception {
  private static final long serialVersionUID = 1;

  FormatException(String message) {
    super(message);
  }
}
