package dev.opforge.tests;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.opforge.tests.filecheck.RunLines;
import dev.opforge.tests.support.Outside;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the {@code RUN:} lines of test files. {@code -Dfiles=TEXT} picks those whose path holds it.
 */
class FilesTest {
  @TestFactory
  Stream<DynamicTest> own() {
    return testsIn(Path.of("src/test/files"));
  }

  @TestFactory
  Stream<DynamicTest> requirements() {
    return testsIn(Outside.shared("cases/requirements"));
  }

  private static Stream<DynamicTest> testsIn(Path folder) {
    return Stream.concat(
            Outside.files(folder, ".mlir").stream(), Outside.files(folder, ".spvasm").stream())
        .filter(file -> file.toString().contains(System.getProperty("files", "")))
        .map(file -> dynamicTest(folder.relativize(file).toString(), () -> RunLines.run(file)));
  }
}
