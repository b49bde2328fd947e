package dev.opforge.tests.filecheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FileCheckTest {
  private static final String INPUT = "f(%a, %b)\n  x  = %a\n\ng(%c)\n  y = %c %c\n";

  static Stream<Arguments> cases() {
    Stream<String> passing =
        Stream.of(
            "CHECK: x = %a",
            "CHECK: f(\nCHECK-SAME: %b\nCHECK-NEXT: x\nCHECK-EMPTY:\nCHECK-NEXT: g",
            "CHECK: f(%[[A:[a-z]]],\nCHECK: = %[[A]]",
            "CHECK: %[[C:.]] %[[C]]{{$}}",
            "CHECK-DAG: y\nCHECK-DAG: x",
            "CHECK-LABEL: f(\nCHECK-NOT: y\nCHECK-LABEL: g(",
            "CHECK-COUNT-3: %c");
    Stream<String> failing =
        Stream.of(
            "CHECK: y\nCHECK: x",
            "CHECK: f(\nCHECK-SAME: x",
            "CHECK: f(\nCHECK-NEXT: g",
            "CHECK: %b)\nCHECK-EMPTY:",
            "CHECK: , %[[B:.]])\nCHECK: = %[[B]]",
            "CHECK-DAG: x\nCHECK-DAG: x",
            "CHECK-DAG: y\nCHECK-DAG: x\nCHECK: g",
            "CHECK-LABEL: f(\nCHECK: y\nCHECK-LABEL: g(",
            "CHECK: f(\nCHECK-NOT: x\nCHECK: g(",
            "CHECK: g(\nCHECK-NOT: y",
            "CHECK-COUNT-4: %c",
            "no directive");
    return Stream.concat(
        passing.map(checks -> Arguments.of(checks, true)),
        failing.map(checks -> Arguments.of(checks, false)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void givesTheVerdict(String checks, boolean passes) {
    Throwable failure =
        catchThrowable(() -> new FileCheck("test", checks, List.of("CHECK")).check(INPUT));
    assertThat(failure)
        .matches(thrown -> passes ? thrown == null : thrown instanceof AssertionError);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void llvmGivesTheSameVerdict(String checks, boolean passes, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("checks"), checks + "\n");
    assertThat(Run.peer(INPUT.getBytes(UTF_8), "FileCheck-22", file.toString()).exitCode() == 0)
        .isEqualTo(passes);
  }
}
