package dev.opforge.tests.installed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, in a copy of the distribution. */
class DistributionIT {
  /** The shell spells the non-ASCII name, since this JVM's locale may not be able to. */
  private static final String SCRIPT =
      """
      set -e
      name=$(printf '\\304\\260\\305\\237 \\346\\274\\242')
      cp "$1" "$name.mlir"
      ln -s "my tools/bin/opforge" link
      ./link translate --serialize-spirv "$name.mlir" -o "$name.spv"
      ./link translate --deserialize-spirv "$name.spv" --output-dir "$name"
      cat "$name/$name.mlir"
      rm -r "$name" "$name".*
      """;

  @Test
  void runsAnywhereInAnyLocale(@TempDir Path folder) throws IOException {
    Path copy = folder.resolve("my tools");
    Maven.copy(Outside.PROJECT.resolve("cli/target/opforge"), copy);
    Files.deleteIfExists(copy.resolve("lib/classes.jsa"));
    Path sample = Outside.PROJECT.resolve("cli/src/main/resources/dev/opforge/cli/training.mlir");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", SCRIPT, "sh", sample.toString()).directory(folder.toFile());
    shell.environment().put("LC_ALL", "C");
    shell.environment().put("JAVA_HOME", System.getProperty("examples.jdk"));
    shell
        .environment()
        .put("JAVA_OPTS", "-Xmx64m -XX:+UseG1GC -Duser.language=tr -Duser.country=TR -Xshare:on");

    Run run = Run.process(new byte[0], shell).succeeded();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .startsWith("spirv.module Logical GLSL450")
        .contains("spirv.IAdd", "spirv.mlir.loop");
    assertThat(copy.resolve("lib/classes.jsa")).isNotEmptyFile();
  }
}
