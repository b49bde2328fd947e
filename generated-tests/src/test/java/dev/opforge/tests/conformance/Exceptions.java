package dev.opforge.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.DynamicTest;

/** The cases of a set on which we differ from MLIR on purpose, each with its reason. */
final class Exceptions {
  private final Map<String, String> reasons = new TreeMap<>();

  /** Reads lines of a case's name and a reason. */
  Exceptions(String set) throws IOException {
    for (String line : Files.readAllLines(Path.of("src/test/exceptions", set + ".txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        String[] fields = line.split("\\s+", 2);
        assertThat(fields).as("a case and its reason").hasSize(2);
        reasons.put(fields[0], fields[1]);
      }
    }
  }

  /** Returns a test that a case shows no difference or, if it is listed, that it still does. */
  DynamicTest test(Case sample, Supplier<Optional<String>> difference) {
    return dynamicTest(
        sample.name(),
        () -> {
          Optional<String> found = difference.get();
          if (reasons.containsKey(sample.name())) {
            assertThat(found)
                .withFailMessage("%s conforms now; remove its exception", sample.name())
                .isPresent();
          } else {
            assertThat(found)
                .withFailMessage(() -> sample.name() + ": " + found.orElseThrow())
                .isEmpty();
          }
        });
  }
}
