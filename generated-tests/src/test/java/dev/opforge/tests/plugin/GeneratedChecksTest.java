package dev.opforge.tests.plugin;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.tests.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated tests fail when they should. */
class GeneratedChecksTest {
  private static final String HEADER = "dialect: toy\npackage: toy\n";

  @TempDir Path folder;

  @Test
  void aPrinterThatLosesAnAttributeFails() throws IOException {
    Project project =
        new Project(folder)
            .with(
                "ops/toy.yaml",
                HEADER
                    + "ops: {tag: {summary: Tags., arguments: {n: I32Attr}, hooks: {syntax: Tag}}}")
            .with(
                "java/ToyHooksImpl.java",
                """
                package toy.hook;
                import dev.opforge.text.*;
                final class ToyHooksImpl implements ToyHooks {
                  public void parseTag(OpParser parser, dev.opforge.ir.OperationState state) {
                    state.set("n", dev.opforge.dialect.AttrKinds.I32, 99);
                  }
                  public void printTag(OpPrinter printer, toy.op.TagOp op) {}
                }
                """);
    assertFails(project, "reads back as other IR");
  }

  @Test
  void anOpThatNoTypeFitsFails() throws IOException {
    assertFails(
        new Project(folder)
            .with(
                "ops/toy.yaml",
                HEADER + "ops: {never: {summary: Cannot be., arguments: {x: [I32, F32]}}}"),
        "found no valid toy.never");
  }

  @Test
  void anInvalidExampleFails() throws IOException {
    String op =
        "ops: {use: {summary: Uses., arguments: {x: I32}, examples: [\"// given %x: f32\\ntoy.use %x\"]}}";
    assertFails(new Project(folder).with("ops/toy.yaml", HEADER + op), "is valid nowhere");
  }

  private static void assertFails(Project project, String reason) throws IOException {
    project.build();
    assertThatThrownBy(() -> project.runTests("toy.tests.ToyYamlTest"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(reason);
  }
}
