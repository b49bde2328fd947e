package dev.opforge.tests.roundtrip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Corpus;
import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Exchanges text with MLIR, for the real modules that it can take to text and back to a valid
 * binary. MLIR needs processes for each, so outside CI only every tenth is tried; {@code
 * -Dexchange.step=1} tries all.
 */
final class MlirExchangeTest {
  private static final int STEP =
      Integer.getInteger("exchange.step", "true".equals(System.getenv("CI")) ? 1 : 10);

  private record Sample(String name, byte[] binary, String theirText) {}

  private static List<Sample> samples;

  @BeforeAll
  static void findWhatMlirHandles() {
    Outside.peer("mlir-translate-22");
    List<Map.Entry<String, byte[]>> all = List.copyOf(Corpus.binaries().entrySet());
    samples =
        IntStream.range(0, all.size())
            .parallel()
            .filter(i -> i % STEP == 0)
            .mapToObj(all::get)
            .flatMap(MlirExchangeTest::sampleOf)
            .toList();
    assertThat(samples).hasSizeGreaterThan(all.size() / STEP / 5);
  }

  private static Stream<Sample> sampleOf(Map.Entry<String, byte[]> module) {
    Run text = translate(module.getValue(), "--deserialize-spirv");
    Run binary = text.exitCode() == 0 ? translate(text.bytes(), "--serialize-spirv") : text;
    return binary.exitCode() == 0 && Corpus.validate(binary.bytes()).exitCode() == 0
        ? Stream.of(new Sample(module.getKey(), module.getValue(), text.out()))
        : Stream.empty();
  }

  private static Run translate(byte[] input, String mode) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Outside.peer("mlir-translate-22").toString(), "--no-implicit-module", mode);
    // It crashes on many modules, and is slow to look up its stack traces.
    builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
    return Run.process(input, builder);
  }

  @Test
  void theirTextGivesValidBinaries() {
    assertThat(
            failures(
                sample -> {
                  Run written = Run.opforge(sample.theirText, "translate", "--serialize-spirv");
                  return written.exitCode() == 0 ? Corpus.validate(written.bytes()) : written;
                }))
        .isEmpty();
  }

  @Test
  void theyAcceptOurTextWithoutDebugInformation() {
    List<String> refused =
        failures(
            sample -> {
              byte[] text =
                  Run.opforge(sample.binary, "translate", "--deserialize-spirv")
                      .succeeded()
                      .bytes();
              return Run.peer(
                  Run.opforge(text, "opt", "--spirv-strip-debug").succeeded().bytes(),
                  "mlir-opt-22");
            });
    System.out.printf(
        "MLIR accepts %d of our %d texts%n", samples.size() - refused.size(), samples.size());
    assertThat(refused).hasSizeLessThanOrEqualTo(samples.size() / 20);
  }

  private static List<String> failures(Function<Sample, Run> attempt) {
    return samples.parallelStream()
        .flatMap(
            sample ->
                Stream.of(attempt.apply(sample))
                    .filter(run -> run.exitCode() != 0)
                    .map(run -> sample.name + ": " + run.err()))
        .toList();
  }
}
