package dev.opforge.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** A typical run, from which the launcher learns which classes to archive. */
public final class Training {
  private Training() {}

  /** Loads every op, and takes a sample through each command. */
  public static void main(String[] args) throws IOException, UsageException {
    try (Dialects dialects = Dialects.load(List.of())) {
      dialects.all().forEach(dialect -> dialect.opNames().forEach(dialect::findOp));
    }
    Path folder = Files.createTempDirectory("opforge");
    Path text = folder.resolve("training.mlir");
    Path binary = folder.resolve("training.spv");
    try (InputStream sample =
            Objects.requireNonNull(Training.class.getResourceAsStream("training.mlir"));
        InputStream kernel =
            Objects.requireNonNull(Training.class.getResourceAsStream("kernel.mlir"))) {
      Files.copy(sample, text);
      run("opt", "--spirv-update-vce", text.toString());
      run("translate", "--serialize-spirv", text.toString(), "-o", binary.toString());
      run("translate", "--deserialize-spirv", folder.toString(), "--output-dir", folder.toString());
      Files.copy(kernel, text, StandardCopyOption.REPLACE_EXISTING);
      run("opt", "--canonicalize", "--cse", "--convert-gpu-to-spirv", text.toString());
      run(
          "opt",
          "--pass-pipeline=builtin.module(convert-gpu-to-spirv,spirv.module(spirv-lower-abi-attrs,spirv-update-vce))",
          text.toString());
      run("compile", text.toString(), "-o", binary.toString());
    } finally {
      for (Path file : List.of(text, binary, folder)) {
        Files.deleteIfExists(file);
      }
    }
  }

  private static void run(String... args) {
    if (Main.run(
            List.of(args),
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            System.err)
        != Main.SUCCESS) {
      throw new IllegalStateException("the sample fails in " + List.of(args));
    }
  }
}
