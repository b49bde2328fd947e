package dev.opforge.tests.robustness;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Dialect;
import dev.opforge.generator.Generator;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.tests.support.Outside;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Source;
import dev.opforge.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/**
 * What must hold for any bytes. They are refused with located errors, or else what they hold
 * prints, parses back, and is written or refused likewise. A breach is an {@link AssertionError},
 * or whatever the product threw.
 */
final class Contract {
  /** How far an input got. */
  enum Outcome {
    REFUSED,
    /** It was read, but holds no module, or one that the writer refuses. */
    READ,
    WRITTEN
  }

  /** The outcome, and the error that ended it, if any did. */
  record Verdict(Outcome outcome, String error) {}

  private static final Dialect[] DIALECTS =
      ServiceLoader.load(Dialect.class).stream()
          .map(ServiceLoader.Provider::get)
          .toArray(Dialect[]::new);

  private Contract() {}

  static Context newContext() {
    return new Context(DIALECTS);
  }

  static Verdict ofBinary(byte[] binary) {
    SpirvModuleOp module;
    try {
      module = Spirv.read(binary);
    } catch (DiagnosticException refusal) {
      return located(refusal, Outcome.REFUSED, false);
    }
    return ofAccepted(module, false);
  }

  /** Definitions give either Java or located problems. */
  static Verdict ofDefinitions(byte[] yaml) {
    List<SourceFile> files = new ArrayList<>(Builtin.DEFINITIONS);
    files.add(new SourceFile("", "input.yaml", "input.yaml", yaml));
    Generator.Result result = Generator.run(files);
    if (result.problems().isEmpty() == result.sources().isEmpty()) {
      throw new AssertionError(
          "there are "
              + result.sources().size()
              + " sources and the problems "
              + result.problems());
    }
    return result.problems().isEmpty()
        ? new Verdict(Outcome.WRITTEN, "")
        : new Verdict(Outcome.REFUSED, result.problems().get(0).toString());
  }

  private static final class Builtin {
    static final List<SourceFile> DEFINITIONS = read();

    private static List<SourceFile> read() {
      try {
        byte[] yaml =
            Files.readAllBytes(Outside.PROJECT.resolve("runtime/src/main/ops/builtin.yaml"));
        return List.of(new SourceFile("runtime", "builtin.yaml", "builtin.yaml", yaml));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static Verdict ofText(byte[] text) {
    Source source = Source.of("input.mlir", text);
    // An op with loc(unknown) has no place to give.
    boolean hidesPlaces = source.text().contains("unknown");
    Operation root;
    try {
      root = Text.parse(newContext().allowUnregisteredDialects(true), source);
    } catch (DiagnosticException refusal) {
      refusal.diagnostics().forEach(source::render);
      return located(refusal, Outcome.REFUSED, hidesPlaces);
    }
    return ofAccepted(root, hidesPlaces);
  }

  private static Verdict ofAccepted(Operation root, boolean hidesPlaces) {
    try {
      parseBack(root);
    } catch (DiagnosticException tooLong) {
      return located(tooLong, Outcome.READ, hidesPlaces);
    }
    Verdict verdict = new Verdict(Outcome.READ, "");
    for (SpirvModuleOp module : root.collect(SpirvModuleOp.class)) {
      try {
        readBack(Spirv.writeIgnoringAvailability(module));
        Spirv.writeVerified(module);
        verdict = new Verdict(Outcome.WRITTEN, "");
      } catch (DiagnosticException refusal) {
        return located(refusal, Outcome.READ, hidesPlaces);
      }
    }
    return verdict;
  }

  private static void readBack(byte[] binary) {
    try {
      Spirv.readLeniently(newContext(), "written.spv", binary, true);
    } catch (DiagnosticException refusal) {
      throw new AssertionError("the written binary is refused: " + refusal.getMessage(), refusal);
    }
  }

  private static void parseBack(Operation root) {
    String text = Text.print(root);
    Operation again;
    try {
      again = Text.parse(newContext().allowUnregisteredDialects(true), text);
    } catch (DiagnosticException refusal) {
      throw new AssertionError("the printed text is refused: " + refusal.getMessage(), refusal);
    }
    Operation counterpart =
        root instanceof SpirvModuleOp ? again.collect(SpirvModuleOp.class).get(0) : again;
    String before = genericText(root);
    String after = genericText(counterpart);
    if (!before.equals(after)) {
      throw new AssertionError("the printed text is other IR: " + firstDifference(before, after));
    }
  }

  /**
   * As in MLIR, {@code spec_id(1)} is printed for an {@code i32} too, and read as an {@code i64}.
   */
  private static String genericText(Operation root) {
    for (SpecConstantOp constant : root.collect(SpecConstantOp.class)) {
      if (constant.attribute("spec_id") instanceof IntegerAttr id && id.type() == IntegerType.I32) {
        constant.setAttribute(
            "spec_id", IntegerAttr.get(root.context(), IntegerType.I64, TypeOperands.valueOf(id)));
      }
    }
    return Text.print(root, PrintOptions.GENERIC);
  }

  private static String firstDifference(String before, String after) {
    int at = 0;
    while (at < Math.min(before.length(), after.length())
        && before.charAt(at) == after.charAt(at)) {
      at++;
    }
    int from = Math.max(0, at - 100);
    return before.substring(from, Math.min(before.length(), at + 60))
        + " became "
        + after.substring(from, Math.min(after.length(), at + 60));
  }

  private static Verdict located(
      DiagnosticException refusal, Outcome outcome, boolean hidesPlaces) {
    for (Diagnostic diagnostic : refusal.diagnostics()) {
      if (diagnostic.location() == Location.UNKNOWN && !hidesPlaces) {
        throw new AssertionError("an error has no location: " + diagnostic, refusal);
      }
    }
    return new Verdict(outcome, refusal.getMessage());
  }
}
