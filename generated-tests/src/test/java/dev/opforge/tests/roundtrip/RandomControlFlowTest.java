package dev.opforge.tests.roundtrip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Corpus;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the structurizer and the writer to {@code spirv-val}. {@code -Dflow.count} and {@code
 * -Dflow.seed} pick the functions.
 */
final class RandomControlFlowTest {
  private static final int COUNT = Integer.getInteger("flow.count", 200);
  private static final long SEED = Long.getLong("flow.seed", 1);

  private static final Map<String, byte[]> VALID = new TreeMap<>();
  private static final Map<String, byte[]> INVALID_SHADERS = new TreeMap<>();

  @BeforeAll
  static void generate() {
    Random random = new Random(SEED);
    for (int i = 0; i < COUNT; i++) {
      boolean kernel = i % 4 == 0;
      byte[] binary =
          Corpus.assemble(
              RandomFunction.assembly(random, kernel).getBytes(StandardCharsets.UTF_8), "spv1.3");
      if (Corpus.validate(binary).exitCode() == 0) {
        VALID.put(i + ".spv", binary);
      } else if (!kernel) {
        INVALID_SHADERS.put(i + ".spv", binary);
      }
    }
  }

  @Test
  void validFunctionsComeBackTheSame(@TempDir Path work) throws IOException {
    assertThat(VALID).hasSizeGreaterThan(COUNT / 2);
    RoundTrip.assertLossless(VALID, work);
  }

  @Test
  void invalidShadersAreNotWritten() {
    assertThat(INVALID_SHADERS).hasSizeGreaterThan(COUNT / 20);
    INVALID_SHADERS.forEach(
        (name, binary) -> {
          Run read = Run.opforge(binary, "translate", "--deserialize-spirv");
          Run written =
              read.exitCode() == 0
                  ? Run.opforge(read.bytes(), "translate", "--serialize-spirv")
                  : read;
          assertThat(written.exitCode())
              .withFailMessage(() -> name + ": " + Corpus.validate(binary).err() + read.out())
              .isEqualTo(1);
        });
  }
}
