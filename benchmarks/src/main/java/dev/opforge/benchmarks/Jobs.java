package dev.opforge.benchmarks;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Source;
import dev.opforge.text.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The work that is timed in a warm JVM: what the command line does, through the Java API. */
final class Jobs {
  private Jobs() {}

  static SpirvModuleOp parse(byte[] text) {
    return (SpirvModuleOp)
        Text.parse(Spirv.newContext(), Source.of("input", text)).body().entry().iterator().next();
  }

  static void opt(Path input, Path output) throws IOException {
    print(parse(Files.readAllBytes(input)), output);
  }

  static void serialize(Path input, Path output) throws IOException {
    Files.write(output, Spirv.writeVerified(parse(Files.readAllBytes(input))));
  }

  static void deserialize(Path input, Path output) throws IOException {
    print(Spirv.read(input), output);
  }

  static void rewrite(Path input, Path output) throws IOException {
    Files.write(output, Spirv.writeVerified(Spirv.read(input)));
  }

  private static void print(Operation module, Path output) throws IOException {
    try (OutputStream out = Files.newOutputStream(output)) {
      Text.write(module, PrintOptions.DEFAULT, out);
    }
  }
}
