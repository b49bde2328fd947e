package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is generated for a small dialect, and how it follows changes. */
class GeneratedSourcesTest {
  private static final Path LAMP = Path.of("src/test/dialects/golden");
  private static final List<String> GOLDEN =
      List.of(
          "op/DimOp",
          "shape/DimSyntax",
          "shape/DimRules",
          "hook/LampHooks",
          "type/BulbType",
          "enums/Tint");

  @TempDir Path folder;

  /** After a deliberate change, {@code -Dgolden.update} rewrites the files. */
  @Test
  void sourcesCompileAndEqualTheGoldenFiles() throws IOException {
    Project project = new Project(folder).withAll(LAMP);
    assertThat(project.compile()).isEmpty();
    for (String name : GOLDEN) {
      Path generated = project.sources().resolve("com/example/lamp/" + name + ".java");
      Path golden = LAMP.resolve(generated.getFileName() + ".txt");
      if (System.getProperty("golden.update") != null) {
        Files.copy(generated, golden, StandardCopyOption.REPLACE_EXISTING);
      }
      assertThat(generated).hasSameTextualContentAs(golden);
    }
  }

  @Test
  void aMissingHookIsACompileError() throws IOException {
    assertThat(edited("verify: verifyDim", "verify: [verifyDim, verifyLevel]").compile())
        .contains("compiler.err.does.not.override.abstract", "verifyLevel");
  }

  @Test
  void aStaleHookIsACompileError() throws IOException {
    assertThat(edited("verify: verifyDim", "printable: isPlain").compile())
        .contains("LampHooksImpl.java:10:3: compiler.err.method.does.not.override.superclass");
  }

  @Test
  void aMissingImplementationIsACompileError() throws IOException {
    Project project =
        new Project(folder).with("lamp.yaml", Files.readString(LAMP.resolve("lamp.yaml")));
    assertThat(project.compile()).contains("compiler.err.cant.resolve", "LampHooksImpl");
  }

  @Test
  void deletingAnOpRemovesItsClassesAndPuttingItBackRestoresThem() throws IOException {
    Project project = new Project(folder).withAll(LAMP);
    String withOp =
        "dialect: lamp\nops:\n  flicker: {summary: Flickers., arguments: {times: I32}}\n";
    assertThat(project.with("more.yaml", withOp).compile()).isEmpty();
    List<String> classes = mentioning(project, "Flicker");
    assertThat(classes)
        .contains("LampDialect.java", "FlickerOp.java", "FlickerRules.java", "FlickerSyntax.java");

    assertThat(project.with("more.yaml", "dialect: lamp\n").compile()).isEmpty();
    assertThat(mentioning(project, "Flicker")).isEmpty();

    assertThat(project.with("more.yaml", withOp).compile()).isEmpty();
    assertThat(mentioning(project, "Flicker")).isEqualTo(classes);
  }

  @Test
  void opsThatDifferOnlyInTheNameOfTheirLastAttributeShareNoSyntax() throws IOException {
    String op =
        """
          %1$s:
            summary: Blinks.
            arguments: {times: I32Attr, %2$s: I32Attr, level: I32Attr}
            assemblyFormat: $times `,` $%2$s attr-dict
        """;
    Project project =
        new Project(folder)
            .withAll(LAMP)
            .with(
                "more.yaml",
                "dialect: lamp\nops:\n"
                    + op.formatted("blink", "maxRate")
                    + op.formatted("flash", "max_rate"));
    assertThat(project.compile()).isEmpty();
    assertThat(mentioning(project, "{\"times\", \"maxRate\"}")).containsExactly("BlinkSyntax.java");
    assertThat(mentioning(project, "{\"times\", \"max_rate\"}"))
        .containsExactly("FlashSyntax.java");
  }

  private Project edited(String from, String to) throws IOException {
    return new Project(folder)
        .withAll(LAMP)
        .with("lamp.yaml", Files.readString(LAMP.resolve("lamp.yaml")).replace(from, to));
  }

  private static List<String> mentioning(Project project, String word) throws IOException {
    List<String> names = new ArrayList<>();
    for (Path file : Outside.files(project.sources(), ".java")) {
      if (Files.readString(file).contains(word)) {
        names.add(file.getFileName().toString());
      }
    }
    return names;
  }
}
