package dev.opforge.tests.roundtrip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Corpus;
import dev.opforge.tests.support.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real modules, and ours with rare features, go from binary to text to binary with nothing lost.
 */
final class RealModulesTest {
  private static final Path LIBCLC = Path.of("/usr/lib/clc/spirv64-mesa3d-.spv");
  private static final Pattern ENVIRONMENT = Pattern.compile("target.env (\\w+\\.\\d)");
  private static final Pattern SHADER =
      Pattern.compile("spirv.module \\w+ (GLSL450|Vulkan|Simple) ");
  private static final Pattern CONSTRUCT =
      Pattern.compile("spirv\\.(mlir\\.selection|mlir\\.loop|SelectionMerge|LoopMerge)\\b");

  @TempDir Path work;

  @Test
  void corpus() throws IOException {
    Map<String, Integer> counts = new HashMap<>();
    for (Path file : Outside.files(RoundTrip.assertLossless(Corpus.binaries(), work), ".mlir")) {
      String text = Files.readString(file, ISO_8859_1);
      if (SHADER.matcher(text).find()) {
        CONSTRUCT
            .matcher(text)
            .results()
            .forEach(construct -> counts.merge(construct.group(1), 1, Integer::sum));
      }
    }
    assertThat(
            shareRaised("selections", counts.get("mlir.selection"), counts.get("SelectionMerge")))
        .isGreaterThan(0.75);
    assertThat(shareRaised("loops", counts.get("mlir.loop"), counts.get("LoopMerge")))
        .isGreaterThan(0.95);
  }

  private static double shareRaised(String what, int raised, int flat) {
    System.out.printf("Raised %d of %d %s in shaders%n", raised, raised + flat, what);
    return (double) raised / (raised + flat);
  }

  @Test
  void libclc() throws IOException {
    Outside.require(Files.exists(LIBCLC), "libclc");
    RoundTrip.assertLossless(Map.of("libclc.spv", Files.readAllBytes(LIBCLC)), work);
  }

  @Test
  void reportedFaults() throws IOException {
    RoundTrip.assertLossless(assembleAll(Outside.shared("cases/reports")), work);
  }

  @Test
  void rareFeatures() throws IOException {
    RoundTrip.assertLossless(assembleAll(Path.of("src/test/files/round-trip")), work);
  }

  /** Each file names its target environment in its first lines. */
  private static Map<String, byte[]> assembleAll(Path folder) throws IOException {
    Map<String, byte[]> binaries = new TreeMap<>();
    for (Path file : Outside.files(folder, ".spvasm")) {
      String environment =
          ENVIRONMENT.matcher(Files.readString(file)).results().findFirst().orElseThrow().group(1);
      binaries.put(
          file.getFileName() + ".spv", Corpus.assemble(Files.readAllBytes(file), environment));
    }
    return binaries;
  }
}
