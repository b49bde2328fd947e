package dev.opforge.tests.conformance;

import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Texts with one fault are refused on the line that is marked. */
class RejectTest {
  @TestFactory
  Stream<DynamicTest> refusesOnTheMarkedLine() throws IOException {
    Exceptions exceptions = new Exceptions("reject");
    return Case.all("reject").stream()
        .map(sample -> exceptions.test(sample, () -> difference(sample)));
  }

  private static Optional<String> difference(Case sample) {
    long line = sample.text().lines().takeWhile(each -> !each.contains("error-here")).count() + 1;
    Run run = Run.opforge(sample.text(), "opt");
    return run.exitCode() == 1 && run.err().startsWith("<stdin>:" + line + ":")
        ? Optional.empty()
        : Optional.of(
            "expected an error on line "
                + line
                + " of\n"
                + sample.text()
                + "but got: "
                + run.err());
  }
}
