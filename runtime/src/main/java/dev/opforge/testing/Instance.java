package dev.opforge.testing;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A valid use of an op.
 *
 * @param module the verified whole
 * @param op the op's first occurrence in it
 */
public record Instance(ModuleOp module, Operation op) {
  private static final String GIVEN = "// given ";

  /** Parses an example in the first of a host's surroundings in which it is valid. */
  static Instance parse(Context context, TestHost host, OpKind kind, String example) {
    String firstLine = example.lines().findFirst().orElse("");
    String given = firstLine.startsWith(GIVEN) ? firstLine.substring(GIVEN.length()) : "";
    Set<String> errors = new LinkedHashSet<>();
    for (String text : host.surround(given, example)) {
      try {
        ModuleOp module = Text.parse(context, text);
        List<Operation> found = occurrences(module, kind);
        if (!found.isEmpty()) {
          return new Instance(module, found.get(0));
        }
        errors.add("it does not use the op");
      } catch (DiagnosticException e) {
        errors.add(e.diagnostics().get(0).message());
      }
    }
    throw new AssertionError(
        "this example of "
            + kind
            + " is valid nowhere:\n"
            + example
            + "\n- "
            + String.join("\n- ", errors));
  }

  /** Returns the ops of one kind in an op. */
  public static List<Operation> occurrences(Operation root, OpKind kind) {
    return root.collect(Operation.class).stream()
        .filter(op -> op.kind().name().equals(kind.name()))
        .toList();
  }

  /** Tells whether the op can be printed without resort to the generic form. */
  boolean printsInCustomForm() {
    return !Text.print(module).contains("\"" + op.kind().name() + "\"(");
  }
}
