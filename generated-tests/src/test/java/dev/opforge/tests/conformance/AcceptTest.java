package dev.opforge.tests.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Texts that MLIR accepts print as MLIR prints them, and read back. */
class AcceptTest {
  @TestFactory
  Stream<DynamicTest> printsAsMlirDoes() throws IOException {
    List<Case> cases = Case.all("accept");
    String joined =
        cases.stream().map(each -> each.text() + "\n").collect(Collectors.joining(Case.SEPARATOR));
    List<String> expected =
        Case.split(
            Run.peer(joined.getBytes(UTF_8), "mlir-opt-22", "--split-input-file")
                .succeeded()
                .out());
    assertThat(expected.size()).isEqualTo(cases.size());
    Exceptions exceptions = new Exceptions("accept");
    return IntStream.range(0, cases.size())
        .mapToObj(
            i -> exceptions.test(cases.get(i), () -> difference(cases.get(i), expected.get(i))));
  }

  private static Optional<String> difference(Case sample, String expected) {
    Run run = Run.opforge(sample.text(), "opt");
    if (run.exitCode() != 0) {
      return Optional.of(run.err());
    }
    String generic = Run.opforge(sample.text(), "opt", "--mlir-print-op-generic").succeeded().out();
    for (String form : List.of(run.out(), generic)) {
      Run again = Run.opforge(form, "opt");
      assertThat(again.err() + again.out()).as("%s, read back", sample.name()).isEqualTo(run.out());
    }
    return run.out().equals(expected)
        ? Optional.empty()
        : Optional.of("MLIR prints\n" + expected + "but we print\n" + run.out());
  }
}
