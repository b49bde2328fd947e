package dev.opforge.cli;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.file.AtomicFile;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Reads one input, converts it and writes the result. A null path is a standard stream. */
record Job(
    Conversion conversion,
    @Nullable Path input,
    @Nullable Path output,
    boolean makesFolders,
    Console console)
    implements Callable<List<String>> {
  /** Returns the errors. */
  @Override
  public List<String> call() {
    List<String> errors = new ArrayList<>();
    try {
      Content content = conversion.convert(inputName(), read(), errors);
      if (content != null) {
        write(content, errors);
      }
    } catch (IOException e) {
      errors.add(FileErrors.describe(inputName(), "read", e));
    } catch (DiagnosticException e) {
      for (Diagnostic diagnostic : e.diagnostics()) {
        boolean located = diagnostic.location().origin() != Location.UNKNOWN;
        errors.add(located ? diagnostic.toString() : inputName() + ": " + diagnostic);
      }
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      errors.add(
          inputName()
              + ": error: it needs more than the "
              + megabytes
              + " MiB of heap; raise that with JAVA_OPTS=-Xmx...");
    }
    return errors;
  }

  String inputName() {
    return input == null ? "<stdin>" : input.toString();
  }

  private byte[] read() throws IOException {
    byte[] bytes;
    if (input == null) {
      bytes = console.in().readNBytes(Limits.INPUT_SIZE + 1);
    } else if (Files.isRegularFile(input)) {
      checkSize(Files.size(input));
      bytes = Files.readAllBytes(input);
    } else if (Files.isDirectory(input)) {
      throw new IOException("it is a folder, and folders need --output-dir");
    } else {
      try (InputStream pipe = Files.newInputStream(input)) {
        bytes = pipe.readNBytes(Limits.INPUT_SIZE + 1);
      }
    }
    checkSize(bytes.length);
    return bytes;
  }

  private static void checkSize(long size) throws IOException {
    if (size == 0) {
      throw new IOException("it is empty");
    }
    if (size > Limits.INPUT_SIZE) {
      throw new IOException(
          "it is larger than the input size limit of " + Limits.INPUT_SIZE + " bytes");
    }
  }

  private void write(Content content, List<String> errors) {
    try {
      if (output != null) {
        if (errors.isEmpty()) {
          if (makesFolders) {
            Files.createDirectories(output.toAbsolutePath().getParent());
          }
          AtomicFile.write(output, content);
        }
      } else if (errors.isEmpty() || conversion.to() == Format.TEXT) {
        // As in mlir-opt, the good parts of a split text are shown beside the errors of the others.
        content.writeTo(console.out());
        console.out().flush();
      }
    } catch (IOException e) {
      errors.add(FileErrors.describe(output == null ? "<stdout>" : output.toString(), "write", e));
    }
  }
}
