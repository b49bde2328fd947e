package dev.opforge.tests.roundtrip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Takes binaries to text and back, with regions and without, and has outside tools judge the
 * results.
 */
final class RoundTrip {
  private RoundTrip() {}

  /**
   * Asserts that all come back valid and the same. Returns the folder of their structured texts.
   */
  static Path assertLossless(Map<String, byte[]> binaries, Path work) throws IOException {
    assertThat(binaries).isNotEmpty();
    Path originals = work.resolve("original");
    for (Map.Entry<String, byte[]> binary : binaries.entrySet()) {
      Path file = originals.resolve(binary.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, binary.getValue());
    }
    ProcessBuilder judge =
        new ProcessBuilder(
            Outside.peer("python3").toString(),
            "src/test/python/judge.py",
            Outside.shared("tools").toString(),
            originals.toString());
    judge
        .environment()
        .put(
            "PATH",
            Outside.peer("spirv-val").getParent() + File.pathSeparator + System.getenv("PATH"));
    judge.command().add(rewrite(originals, work.resolve("structured"), true));
    judge.command().add(rewrite(originals, work.resolve("flat"), false));
    assertThat(Run.process(new byte[0], judge).succeeded().out().lines())
        .containsExactly(binaries.size() + " judged");
    return work.resolve("structured/text");
  }

  private static String rewrite(Path originals, Path work, boolean structurize) {
    String texts = work.resolve("text").toString();
    String binaries = work.resolve("binary").toString();
    Run.opforge(
            "",
            "translate",
            "--deserialize-spirv",
            "--spirv-structurize-control-flow=" + structurize,
            originals.toString(),
            "--output-dir",
            texts)
        .succeeded();
    Run.opforge("", "translate", "--serialize-spirv", texts, "--output-dir", binaries).succeeded();
    return binaries;
  }
}
