package dev.opforge.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Run;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageTest {
  @ParameterizedTest
  @ValueSource(strings = {"core", "GLSL.std.450", "OpenCL.std"})
  void opsListsEveryInstructionOfTheGrammar(String set) {
    Set<Integer> listed =
        Run.opforge("", "ops")
            .succeeded()
            .out()
            .lines()
            .map(line -> line.split("\t"))
            .filter(fields -> fields[1].equals(set))
            .map(fields -> Integer.valueOf(fields[2]))
            .collect(Collectors.toSet());
    assertThat(listed).containsAll(Grammars.names(set).keySet());
  }
}
