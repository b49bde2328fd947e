package dev.opforge.cli;

import static dev.opforge.cli.Outcome.BAD;
import static dev.opforge.cli.Outcome.GOOD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.ir.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  @TempDir Path folder;

  @Test
  void anErrorShowsItsLineAndACaret() {
    Outcome outcome = Outcome.of(BAD, "opt");
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err()).startsWith("<stdin>:2:3: error: ").endsWith("\n  nonsense\n  ^\n");
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void aFailedInputLeavesTheOutputAsItWas() throws IOException {
    Path output = write("out.mlir", "precious");
    assertThat(
            Outcome.of(GOOD + "// -----\n" + BAD, "opt", "--split-input-file", "-o", output)
                .exitCode())
        .isEqualTo(1);
    assertThat(output).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("out.mlir");
  }

  @Test
  void standardOutputGetsTheGoodPartsOfASplitText() {
    Outcome outcome = Outcome.of(BAD + "// -----\n" + GOOD, "opt", "--split-input-file");
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out()).isEqualTo("// -----\n" + Outcome.of(GOOD, "opt").out());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOutputMayBeTheInputBehindALink() throws IOException {
    Path file =
        Files.setPosixFilePermissions(
            write("a.mlir", GOOD), PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.mlir"), file);
    assertThat(Outcome.of("", "opt", link, "-o", link).exitCode()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(file)).isEqualTo(Outcome.of(GOOD, "opt").out());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void everyUnusableFileGetsItsCause() throws IOException {
    Path text = write("a.mlir", GOOD);
    Path binary = folder.resolve("a.spv");
    Outcome.of("", "translate", "--serialize-spirv", text, "-o", binary);
    assertFails("No such file", "opt", folder.resolve("missing.mlir"));
    assertFails("it is empty", "opt", write("empty.mlir", ""));
    assertFails("it is a folder", "opt", folder);
    assertFails("is a SPIR-V binary", "opt", binary);
    assertFails("text", "translate", "--deserialize-spirv", text);
    assertFails(
        "out.mlir: error: cannot write it: No such file",
        "opt",
        text,
        "-o",
        folder.resolve("missing/out.mlir"));
    assertFails(
        "found no 'spirv.module'",
        "translate",
        "--serialize-spirv",
        write("none.mlir", "module {}"));
    assertFails(
        "two.mlir:3:1: error: a binary holds one",
        "translate",
        "--serialize-spirv",
        write("two.mlir", GOOD + GOOD));
  }

  @Test
  void anOversizedInputIsRefusedUnread() throws IOException {
    Path huge = folder.resolve("huge.mlir");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(Limits.INPUT_SIZE + 1L);
    }
    assertFails("input size limit of " + Limits.INPUT_SIZE, "opt", huge);
  }

  @Test
  void aFullDiskIsAnError() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(Main.run(List.of("opt"), new ByteArrayInputStream(GOOD.getBytes(UTF_8)), full, err))
        .isEqualTo(1);
    assertThat(err.toString(UTF_8))
        .isEqualTo("<stdout>: error: cannot write it: No space left on device\n");
  }

  @Test
  void aBatchKeepsRelativePathsAndGoesOnAfterABadFile() throws IOException {
    write("in/a.mlir", BAD);
    write("in/deep/b.frag.mlir", GOOD);
    write("in/notes.txt", "not an input");
    Path out = folder.resolve("out");
    Outcome outcome =
        Outcome.of(
            "",
            "translate",
            "--serialize-spirv",
            folder.resolve("in"),
            write("c.text", GOOD),
            "--output-dir",
            out);
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err())
        .contains("a.mlir:2:3: error")
        .endsWith("opforge: 1 of 3 inputs failed\n");
    try (Stream<Path> files = Files.walk(out)) {
      assertThat(files.filter(Files::isRegularFile))
          .containsExactlyInAnyOrder(out.resolve("deep/b.frag.spv"), out.resolve("c.spv"));
    }
  }

  @Test
  void twoInputsWithOneOutputBothFail() throws IOException {
    Path out = folder.resolve("out");
    Outcome outcome =
        Outcome.of(
            "",
            "opt",
            write("a/x.mlir", GOOD),
            write("b/x.mlir", GOOD),
            write("y.mlir", GOOD),
            "--output-dir",
            out);
    assertThat(outcome.err())
        .contains("several inputs map to the output")
        .endsWith("2 of 3 inputs failed\n");
    assertThat(out.toFile().list()).containsExactly("y.mlir");
  }

  @Test
  void resultsInsideAnInputFolderAreNoInputs() throws IOException {
    write("a.mlir", GOOD);
    Path out = folder.resolve("out");
    Outcome.of("", "opt", folder, "--output-dir", out);
    assertThat(Outcome.of("", "opt", folder, "--output-dir", out).exitCode()).isZero();
    assertThat(out.toFile().list()).containsExactly("a.mlir");
  }

  @Test
  void onlyATerminalShowsProgress() throws IOException {
    Object[] args = {
      "opt", write("a.mlir", GOOD), write("b.mlir", GOOD), "--output-dir", folder.resolve("out")
    };
    assertThat(Outcome.onTerminal(args).err()).contains("1 of 2 done");
    assertThat(Outcome.of("", args).err()).isEmpty();
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static void assertFails(String message, Object... args) {
    Outcome outcome = Outcome.of("", args);
    assertThat(outcome.err()).contains(message);
    assertThat(outcome.exitCode()).isEqualTo(1);
  }
}
