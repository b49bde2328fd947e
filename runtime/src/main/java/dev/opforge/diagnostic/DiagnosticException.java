package dev.opforge.diagnostic;

import dev.opforge.ir.Location;
import java.util.List;
import java.util.StringJoiner;

/** Bad input: what every reader, verifier, pass and writer throws. */
public final class DiagnosticException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  /** Reports several errors, of which there is at least one. */
  public DiagnosticException(List<Diagnostic> diagnostics) {
    super(describe(diagnostics));
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** Reports one error. */
  public DiagnosticException(Diagnostic diagnostic) {
    this(List.of(diagnostic));
  }

  /** Reports one error. */
  public DiagnosticException(Location location, String message) {
    this(new Diagnostic(location, message));
  }

  /** Returns the errors, in the order in which they were found. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  private static String describe(List<Diagnostic> diagnostics) {
    StringJoiner lines = new StringJoiner("\n");
    for (Diagnostic diagnostic : diagnostics) {
      lines.add(diagnostic.toString());
    }
    return lines.toString();
  }
}
