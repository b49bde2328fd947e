package dev.opforge.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The real modules of the reference data, as binaries. */
public final class Corpus {
  private static final int MINOR_VERSION_BYTE = 5;

  private static Map<String, byte[]> binaries;

  private Corpus() {}

  /**
   * Returns each module by its relative path, which ends in {@code .spv}. They are assembled once.
   */
  public static synchronized Map<String, byte[]> binaries() {
    if (binaries == null) {
      Path root = Outside.shared("corpus");
      Outside.peer("spirv-as");
      binaries =
          Stream.concat(
                  Outside.files(root, ".spv").stream(), Outside.files(root, ".spvasm").stream())
              .toList()
              .parallelStream()
              .collect(
                  Collectors.toMap(
                      file -> root.relativize(file).toString().replaceFirst("asm$", ""),
                      Corpus::binaryOf,
                      (first, second) -> first,
                      TreeMap::new));
    }
    return binaries;
  }

  private static byte[] binaryOf(Path file) {
    try {
      return file.toString().endsWith(".spv")
          ? Files.readAllBytes(file)
          : assemble(Files.readAllBytes(file), file.getParent().getFileName().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs {@code spirv-as} for an environment such as {@code spv1.3}. */
  public static byte[] assemble(byte[] assembly, String environment) {
    return Run.peer(assembly, "spirv-as", "--target-env", environment, "-o", "-", "-")
        .succeeded()
        .bytes();
  }

  /** Runs {@code spirv-val} for a binary's own version. */
  public static Run validate(byte[] binary) {
    return Run.peer(binary, "spirv-val", "--target-env", "spv1." + binary[MINOR_VERSION_BYTE], "-");
  }
}
