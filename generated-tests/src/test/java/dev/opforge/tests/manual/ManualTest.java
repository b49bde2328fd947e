package dev.opforge.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Project;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual shows, works. */
class ManualTest {
  @TempDir Path folder;

  @Test
  void commandLine() throws IOException {
    ManualPage page = ManualPage.read("command-line.md");
    Files.writeString(folder.resolve("halve.mlir"), page.blocks("mlir").get(0));
    page.replay(folder);
    assertThat(folder.resolve("text/halve.mlir")).isNotEmptyFile();
  }

  @Test
  void theModelsSamplesAreWhatTheirBinariesReadAs() throws IOException {
    for (String text : ManualPage.read("spirv-model.md").blocks("mlir")) {
      byte[] binary = Run.opforge(text, "translate", "--serialize-spirv").succeeded().bytes();
      assertThat(Run.opforge(binary, "translate", "--deserialize-spirv").succeeded().out())
          .isEqualToIgnoringNewLines(text);
    }
  }

  /** The op is built as an extension, which differs only in its package, and in its identity. */
  @Test
  void addingAnOp() throws Throwable {
    // A reader who has followed the page has the op in the dialect itself.
    ManualPage page =
        new ManualPage(
            ManualPage.read("adding-an-op.md")
                .text()
                .replace("ACME", "MANUAL")
                .replace("60000", "59999"));
    Project project =
        new Project(folder)
            .with("ops/acme.yaml", "package: acme\n" + page.blocks("yaml").get(0))
            .with(
                "java/AcmeHooksImpl.java",
                page.blocks("java").get(0).replace("dev.opforge.spirv.", "acme."));
    String classes = project.build().toString();
    String text = page.blocks("mlir").get(0);
    Files.writeString(folder.resolve("low.mlir"), text);
    page.replay(folder, "--load", classes);

    assertThat(Run.opforge(text.replace("%x, 8", "%x, 33"), "opt", "--load", classes).err())
        .contains("keeps 1 to 32 bits");
    assertThat(project.runTests("acme.tests.AcmeYamlTest"))
        .anyMatch(name -> name.endsWith("round trip in binary form"))
        .anyMatch(name -> name.endsWith("refuses result 'result' that is not T"));
    assertThat(project.javadoc().resolve("acme/op/MANUALKeepLowBitsOp.html"))
        .content()
        .contains("opcode 59999", "<code>count</code> is at least 1");
  }

  /** The examples, in turn, are built by Maven. */
  @Test
  void thePluginsSnippetsAreThoseOfAnExample() throws IOException {
    Path example = Outside.PROJECT.resolve("docs/examples/money-dialect");
    ManualPage page = ManualPage.read("maven-plugin.md");
    page.blocks("xml")
        .forEach(
            block ->
                assertThat(example.resolve("pom.xml"))
                    .content()
                    .containsIgnoringWhitespaces(block));
    assertThat(example.resolve("src/main/ops/money.yaml"))
        .content()
        .startsWith(page.blocks("yaml").get(0).strip());
  }
}
