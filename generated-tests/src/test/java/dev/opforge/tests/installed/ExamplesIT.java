package dev.opforge.tests.installed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The projects under {@code docs/examples}, built by Maven outside the checkout. */
class ExamplesIT {
  @TempDir Path folder;

  @Test
  void vectorAdd() throws IOException {
    assertThat(Maven.copyOf("vector-add", folder).succeed("verify"))
        .contains("Tests run: 2, Failures: 0");
  }

  @Test
  void debugPrintfWorksInTheCommand() throws IOException {
    Maven maven = Maven.copyOf("debug-printf", folder);
    assertThat(maven.succeed("verify")).contains("DebugPrintfYamlTest", "DebugPrintfTest");
    String jar = maven.project().resolve("target/debug-printf-1.0.jar").toString();
    String shader =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], [SPV_KHR_non_semantic_info]> {
          spirv.func @main() "None" {
            %n = spirv.Constant 7 : i32
            spirv.NonSemantic.DebugPrintf "n is %d", %n : i32
            spirv.Return
          }
          spirv.EntryPoint "Vertex" @main
        }
        """;
    assertThat(Run.opforge(shader, "opt").exitCode()).isEqualTo(1);
    byte[] binary =
        Run.opforge(shader, "translate", "--serialize-spirv", "--load", jar).succeeded().bytes();
    assertThat(Run.opforge(binary, "translate", "--deserialize-spirv", "--load", jar).out())
        .contains("DebugPrintf \"n is %d\", %cst7_i32 : i32");
    assertThat(Run.opforge("", "ops", "--load", jar).out())
        .contains("spirv.NonSemantic.DebugPrintf\tNonSemantic.DebugPrintf\t1\t");
    Run.peer(binary, "spirv-val", "--target-env", "vulkan1.0", "-").succeeded();
  }

  @Test
  void moneyDialectBuildsIncrementally() throws IOException {
    Maven maven = Maven.copyOf("money-dialect", folder);
    Path target = maven.project().resolve("target");
    assertThat(maven.succeed("verify")).contains("MoneyYamlTest", "MoneyTest");

    Path foreign =
        Files.writeString(
            target.resolve("generated-sources/opforge/foreign.txt"), "another generator's");
    Map<Path, FileTime> before = generatedFiles(target);
    assertThat(maven.succeed("verify")).doesNotContain("Compiling");
    assertThat(generatedFiles(target)).isEqualTo(before);

    Path yaml = maven.project().resolve("src/main/ops/money.yaml");
    String original = Files.readString(yaml);
    assertThat(Outside.files(target, "")).anyMatch(file -> file.endsWith("AddOp.class"));
    Files.writeString(
        yaml,
        original.substring(0, original.indexOf("  add:"))
            + original.substring(original.indexOf("  less:")));
    maven.succeed("verify");
    assertThat(Outside.files(target, ""))
        .noneMatch(file -> file.getFileName().toString().startsWith("Add"))
        .contains(foreign);

    Files.writeString(yaml, original.replace("{source: Amount", "{source: Amuont"));
    Run failed = maven.run("compile");
    assertThat(failed.exitCode()).isEqualTo(1);
    assertThat(failed.out())
        .containsPattern("money.yaml:\\d+:\\d+: error: op 'exchange'.*did you mean 'Amount'");

    Files.delete(yaml);
    Files.writeString(yaml.resolveSibling("money.yml"), original);
    maven.succeed("compile");
    assertThat(target.resolve("classes/META-INF/opforge/com.example.money").toFile().list())
        .containsOnly("money.yml", "catalog.txt");

    assertThat(maven.succeed("opforge:help", "-Ddetail"))
        .contains("opforge:generate-tests", "includeDependencies", "The folder of YAML");
  }

  private static Map<Path, FileTime> generatedFiles(Path target) throws IOException {
    Map<Path, FileTime> times = new TreeMap<>();
    for (Path file : Outside.files(target, "")) {
      if (Files.isRegularFile(file)
          && (target.relativize(file).toString().startsWith("generated-")
              || file.toString().endsWith(".class"))) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }
}
