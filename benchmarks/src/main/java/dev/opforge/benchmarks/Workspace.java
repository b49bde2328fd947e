package dev.opforge.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The places that a run uses. The JMH forks find them again through system properties. */
record Workspace(Path checkout, Path folder, Path corpus, Path libclc, long seed) {
  static final int LARGE = 500_000;
  static final int SMALL = 300;

  /** Returns the flags that give another JVM this one's workspace. */
  static List<String> properties() {
    return Stream.of("checkout", "corpus", "libclc", "seed")
        .map(name -> "-D" + name + "=" + System.getProperty(name))
        .toList();
  }

  static Workspace fromProperties() {
    Path checkout = Path.of(System.getProperty("checkout")).toAbsolutePath().normalize();
    return new Workspace(
        checkout,
        checkout.resolve("benchmarks/target/work"),
        Path.of(System.getProperty("corpus")),
        Path.of(System.getProperty("libclc")),
        Long.getLong("seed"));
  }

  void createInputs() throws IOException, InterruptedException {
    Files.createDirectories(folder);
    Files.writeString(largeText(), MixedModule.text(LARGE, seed));
    Files.writeString(smallText(), MixedModule.text(SMALL, seed));
    // The launcher makes its class archive on its second run.
    Command.medians(1, Command.of(launcher(), "--version"));
    // Both sides read the peer's binary, since the peer can read little else.
    Command.of(
            "mlir-translate-22",
            "--no-implicit-module",
            "--serialize-spirv",
            largeText(),
            "-o",
            largeBinary())
        .seconds();
    Command.of(
            "mlir-translate-22",
            "--no-implicit-module",
            "--serialize-spirv",
            smallText(),
            "-o",
            smallBinary())
        .seconds();
  }

  Path largeText() {
    return folder.resolve("large.mlir");
  }

  Path smallText() {
    return folder.resolve("small.mlir");
  }

  Path largeBinary() {
    return folder.resolve("large.spv");
  }

  Path smallBinary() {
    return folder.resolve("small.spv");
  }

  Path output() {
    return folder.resolve("output");
  }

  Path launcher() {
    return checkout.resolve("cli/target/opforge/bin/opforge");
  }
}
