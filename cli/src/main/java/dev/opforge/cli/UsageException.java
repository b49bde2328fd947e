package dev.opforge.cli;

import org.jspecify.annotations.Nullable;

/** A command line that makes no sense. */
final class UsageException extends Exception {
  private static final long serialVersionUID = 1;

  UsageException(@Nullable String message) {
    super(message);
  }
}
