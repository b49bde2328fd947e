package dev.opforge.generator.grammar;

import dev.opforge.generator.problem.Problem;
import java.util.List;
import java.util.stream.Collectors;

/** A grammar cannot be read, or its contents cannot be placed in the YAML. */
public final class GrammarException extends Exception {
  private static final long serialVersionUID = 1;

  GrammarException(String message) {
    super(message);
  }

  GrammarException(String message, List<Problem> problems) {
    super(
        problems.stream()
            .map(Problem::toString)
            .collect(Collectors.joining("\n", message + ":\n", "")));
  }

  GrammarException(String message, Throwable cause) {
    super(message, cause);
  }
}
