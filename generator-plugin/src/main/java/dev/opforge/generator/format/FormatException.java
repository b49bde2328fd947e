package dev.opforge.generator.format;

import dev.opforge.generator.problem.Position;

/** A fault in the syntax of a format, after which the rest of it cannot be read. */
final class FormatException extends Exception {
  private static final long serialVersionUID = 1;

  final transient Position position;

  FormatException(Position position, String message) {
    super(message);
    this.position = position;
  }
}
