package dev.opforge.cli;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.text.Source;
import dev.opforge.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conversion of text, which may be split into parts and may state the errors that it expects. */
abstract class TextConversion implements Conversion {
  private static final String SPLIT = "split-input-file";
  private static final String VERIFY_DIAGNOSTICS = "verify-diagnostics";
  private static final String ALLOW_UNREGISTERED = "allow-unregistered-dialect";
  private static final byte[] SEPARATOR = "// -----\n".getBytes(StandardCharsets.UTF_8);

  private final Dialects dialects;
  private final Format to;
  private final boolean split;
  private final boolean verifyDiagnostics;
  private final boolean allowUnregistered;

  TextConversion(Arguments arguments, Dialects dialects, Format to) {
    this.dialects = dialects;
    this.to = to;
    split = arguments.has(SPLIT);
    verifyDiagnostics = arguments.has(VERIFY_DIAGNOSTICS);
    allowUnregistered = arguments.has(ALLOW_UNREGISTERED);
  }

  static void declare(Flags flags) {
    flags.add(SPLIT, "Handles the parts between lines that read '// -----' one by one.");
    flags.add(
        VERIFY_DIAGNOSTICS,
        "Succeeds if the errors are those that 'expected-error' comments state.");
    flags.add(ALLOW_UNREGISTERED, "Accepts ops, types and attributes of unknown dialects.");
    flags.add("no-implicit-module", "Accepted for MLIR's sake; has no effect.");
  }

  /**
   * Converts a verified {@code builtin.module}.
   *
   * @throws DiagnosticException if it cannot
   */
  abstract Content convert(Operation module);

  @Override
  public final Format from() {
    return Format.TEXT;
  }

  @Override
  public final Format to() {
    return to;
  }

  @Override
  public final @Nullable Content convert(String name, byte[] bytes, List<String> errors) {
    if (isSpirvBinary(bytes)) {
      errors.add(
          name
              + ": error: this is a SPIR-V binary, not text; 'opforge translate --deserialize-spirv' reads it");
      return null;
    }
    Source source = Source.of(name, bytes);
    return split ? convertParts(source.split(), errors) : convertPart(source, errors);
  }

  private static boolean isSpirvBinary(byte[] bytes) {
    int magic = 0x07230203;
    int first = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
    return first == magic || first == Integer.reverseBytes(magic);
  }

  private Content convertParts(List<Source> parts, List<String> errors) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0 && to == Format.TEXT) {
        joined.writeBytes(SEPARATOR);
      }
      try {
        Content content = convertPart(parts.get(i), errors);
        if (content != null) {
          content.writeTo(joined);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Content.of(joined.toByteArray());
  }

  private @Nullable Content convertPart(Source part, List<String> errors) {
    Content content = null;
    List<Diagnostic> diagnostics = List.of();
    try {
      content =
          convert(
              Text.parse(dialects.newContext().allowUnregisteredDialects(allowUnregistered), part));
    } catch (DiagnosticException e) {
      diagnostics = e.diagnostics();
    }
    if (verifyDiagnostics) {
      diagnostics = ExpectedDiagnostics.mismatches(part, diagnostics);
    }
    for (Diagnostic diagnostic : diagnostics) {
      boolean located = diagnostic.location().origin() != Location.UNKNOWN;
      errors.add(located ? part.render(diagnostic) : part.name() + ": " + diagnostic);
    }
    return diagnostics.isEmpty() ? content : null;
  }
}
