package dev.opforge.cli;

import static dev.opforge.cli.Outcome.GOOD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          optimize                                          | unknown command 'optimize'
          opt --split                                       | unknown flag '--split'
          opt -output                                       | unknown flag '--output'
          opt -o                                            | -o needs a value
          opt -o a -o b                                     | -o may be given only once
          opt a b                                           | several inputs need --output-dir
          opt --output-dir out                              | not standard input
          opt a --output-dir out -o b                       | either -o or --output-dir
          opt --pass-pipeline=builtin.module(nothing)       | 'nothing'
          opt --spirv-update-vce=x=1                        | no option 'x'
          opt --load missing.jar                            | missing.jar
          opt --load pom.xml                                | cannot load pom.xml as a jar
          translate                                         | exactly one of
          translate --serialize-spirv --deserialize-spirv   | exactly one of
          translate --deserialize-spirv --spirv-structurize-control-flow=no | true or false
          """)
  void badUsageExitsWithTwo(String line, String message) {
    Outcome outcome = Outcome.of(GOOD, (Object[]) line.split(" "));
    assertThat(outcome.err()).contains(message);
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"opt", "translate", "ops"})
  void everyCommandHasHelpAndLoad(String command) {
    assertThat(Outcome.of("", "--help").out()).contains("\n  " + command + " ");
    assertThat(Outcome.of("", command, "-help").out())
        .startsWith("Usage: opforge " + command)
        .contains("--load JAR");
  }

  @Test
  void helpListsDeclaredPasses() {
    assertThat(Outcome.of("", "opt", "--help").out()).contains("--spirv-update-vce\n");
  }

  @Test
  void printsItsVersion() {
    assertThat(Outcome.of("", "--version").out()).matches("opforge \\d+\\.\\d+\\.\\d+\\S*\n");
  }

  @Test
  void aPassFlagDoesNotSwallowTheInput() {
    assertThat(Outcome.of(GOOD, "opt", "-spirv-update-vce", "missing.mlir").err())
        .startsWith("missing.mlir: error: cannot read");
  }

  @Test
  void longFlagsTakeOneDashOrTwo() {
    Outcome outcome = Outcome.of(GOOD, "opt", "-mlir-print-op-generic", "-", "-o", "-");
    assertThat(outcome.out()).startsWith("\"builtin.module\"()");
    assertThat(Outcome.of(GOOD, "opt", "--mlir-print-op-generic")).isEqualTo(outcome);
  }

  @Test
  void opsListsAndDescribes() {
    assertThat(Outcome.of("", "ops").out().lines())
        .allMatch(line -> line.split("\t").length == 4)
        .anyMatch(line -> line.startsWith("spirv.IAdd\tcore\t128\t"))
        .anyMatch(line -> line.startsWith("spirv.GL.Sin\tGLSL.std.450\t13\t"))
        .anyMatch(line -> line.startsWith("!spirv.ptr\tcore\t32\t"))
        .anyMatch(line -> line.startsWith("func.call\t-\t-\t"));
    Outcome page = Outcome.of("", "ops", "spirv.LifetimeStart");
    assertThat(page.out()).contains("opcode 256", "Kernel", "I32Attr");
    assertThat(Outcome.of("", "ops", "OpLifetimeStart")).isEqualTo(page);
    assertThat(Outcome.of("", "ops", "lifetimestart").err())
        .contains("did you mean spirv.LifetimeStart?");
  }

  @Test
  void theTrainingSampleStillWorks() {
    assertThatCode(() -> Training.main(new String[0])).doesNotThrowAnyException();
  }
}
