package dev.opforge.benchmarks;

import dev.opforge.generator.Generator;
import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.files.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Generates SPIR-V's classes, as the plugin does, and prints the number of ops. */
final class GenerateOnce {
  private GenerateOnce() {}

  public static void main(String[] arguments) throws IOException {
    Path checkout = Path.of(arguments[0]);
    Generator.Result result =
        Generator.run(
            DefinitionFiles.read(
                checkout.resolve("spirv-defs/src/main/ops"),
                List.of(checkout.resolve("runtime/target/classes"))));
    OutputFolder.update(
        Files.createTempDirectory(Path.of(arguments[1]), "generated"), result.sources());
    System.out.print(result.units().get(0).ops.size());
  }
}
