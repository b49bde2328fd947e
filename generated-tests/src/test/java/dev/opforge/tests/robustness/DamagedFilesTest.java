package dev.opforge.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.robustness.Contract.Outcome;
import dev.opforge.tests.robustness.Contract.Verdict;
import dev.opforge.tests.support.Corpus;
import dev.opforge.tests.support.Outside;
import dev.opforge.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Holds seeded mutants of real files to the {@link Contract}. {@code -Ddamage.count=100000} sets
 * how many of each sort, and {@code -Ddamage.seed} which ones. {@code -Ddamage.keep} names a folder
 * for the accepted mutants. One mutant for each kind of breach is left in {@code target/damaged}.
 */
@Tag("small-heap")
final class DamagedFilesTest {
  private static final int COUNT = Integer.getInteger("damage.count", 3000);
  private static final long SEED = Long.getLong("damage.seed", 1);
  private static final String KEEP = System.getProperty("damage.keep");

  @Test
  void binaries() throws IOException {
    run(List.copyOf(Corpus.binaries().values()), Damage::toBinary, Contract::ofBinary, ".spv");
  }

  @Test
  void texts() throws IOException {
    List<byte[]> originals = new ArrayList<>();
    for (Path file : Outside.files(Outside.shared("cases"), ".mlir")) {
      for (Source part : Source.of(file.toString(), Files.readAllBytes(file)).split()) {
        String code = part.text().replaceAll("(?m)^\\s*//.*\n", "");
        if (!code.isBlank()) {
          originals.add(code.getBytes(UTF_8));
        }
        if (file.toString().contains("accept")) {
          originals.add(writable(code).getBytes(UTF_8));
        }
      }
    }
    run(originals, Damage::toText, Contract::ofText, ".mlir");
  }

  /**
   * Most cases are lone functions. In a module with requirements, their mutants reach the writer.
   */
  private static String writable(String code) {
    String functions =
        code.replaceAll("func\\.func (@.*) \\{", "spirv.func $1 \"None\" {")
            .replaceAll("(?m)^\\s*(func\\.)?return %", "spirv.ReturnValue %")
            .replaceAll("(?m)^\\s*(func\\.)?return", "spirv.Return");
    String module =
        code.contains("module") ? functions : "spirv.module Logical GLSL450 {\n" + functions + "}";
    return module.replaceAll(
        "(spirv\\.module \\w+ \\w+) \\{", "$1 requires #spirv.vce<v1.6, [Shader, Linkage], []> {");
  }

  @Test
  void definitions() throws IOException {
    List<byte[]> originals =
        List.of(Files.readAllBytes(FuzzInputsTest.INPUTS.resolve("definitions/every-key.yaml")));
    run(originals, Damage::toDefinitions, Contract::ofDefinitions, ".yaml");
  }

  private static void run(
      List<byte[]> originals,
      Function<Damage, byte[]> damage,
      Function<byte[], Verdict> contract,
      String extension)
      throws IOException {
    SplittableRandom random = new SplittableRandom(SEED);
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    Map<String, String> breaches = new TreeMap<>();
    for (int i = 0; i < COUNT; i++) {
      byte[] original = originals.get(random.nextInt(originals.size()));
      byte[] mutant =
          damage.apply(
              new Damage(random, original, originals.get(random.nextInt(originals.size()))));
      try {
        Outcome outcome = contract.apply(mutant).outcome();
        outcomes.merge(outcome, 1, Integer::sum);
        if (KEEP != null && outcome != Outcome.REFUSED && !Arrays.equals(mutant, original)) {
          Files.write(
              Files.createDirectories(Path.of(KEEP, outcome.name())).resolve(i + extension),
              mutant);
        }
      } catch (RuntimeException | AssertionError | VirtualMachineError breach) {
        if (!breaches.containsKey(kindOf(breach))) {
          Path kept = Files.createDirectories(Path.of("target", "damaged")).resolve(i + extension);
          breaches.put(
              kindOf(breach), Files.write(kept, mutant) + ": " + breach + " at " + placeOf(breach));
        }
      }
    }
    System.out.println(COUNT + " damaged " + extension + " files: " + outcomes);
    assertThat(breaches.values())
        .withFailMessage(() -> String.join("\n", breaches.values()))
        .isEmpty();
    assertThat(outcomes).containsKeys(Outcome.REFUSED, Outcome.WRITTEN);
  }

  private static String kindOf(Throwable breach) {
    String wording =
        breach instanceof AssertionError
            ? breach.getMessage().replaceAll("(?s)(?<=other IR).*|'[^s][^']*'|\\d+", "")
            : "";
    return placeOf(breach) + wording.substring(0, Math.min(wording.length(), 100));
  }

  private static List<StackTraceElement> placeOf(Throwable breach) {
    return Arrays.stream(breach.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("dev.opforge"))
        .limit(3)
        .toList();
  }
}
