package dev.opforge.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the cases in {@code diagnostics/*.cases}, each beside {@code prelude.yaml}. A case starts at
 * {@code === title}. It is a file of the dialect {@code toy}; {@code --- name} starts another,
 * which has to name its dialect. Each {@code §} marks the place of an error, and the lines that
 * start with {@code !} are their messages, in order. There must be no other error.
 */
class DiagnosticsTest {
  private static final Path CASES = Path.of("src/test/resources/diagnostics");
  private static final Path BUILTIN = Path.of("../runtime/src/main/ops/builtin.yaml");

  @TestFactory
  List<DynamicTest> eachErrorIsReportedOnceAtItsPlace() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String topic :
        List.of("yaml", "dialects", "definitions", "ops", "formats", "binary", "batches")) {
      String[] cases = Files.readString(CASES.resolve(topic + ".cases")).split("(?m)^=== ", -1);
      for (String text : List.of(cases).subList(1, cases.length)) {
        List<String> lines = text.lines().toList();
        tests.add(
            DynamicTest.dynamicTest(
                topic + ": " + lines.get(0), () -> check(lines.subList(1, lines.size()))));
      }
    }
    return tests;
  }

  @Test
  void placesInsideAFormatSurviveAByteOrderMarkAndCarriageReturns() {
    String text =
        "\uFEFFdialect: d\r\npackage: d\r\nops:\r\n  a:\r\n    summary: A.\r\n    assemblyFormat: >\r\n      attr-dict\r\n      `to` $x\r\n";
    assertThat(problemsOf(text.getBytes(UTF_8)))
        .singleElement()
        .asString()
        .startsWith("d.yaml:8:12: error: op 'a': unknown variable '$x'");
  }

  @Test
  void bytesThatAreNotUtf8AreRefused() {
    assertThat(problemsOf("dialect: d\nsummary: caf\u00e9\n".getBytes(StandardCharsets.ISO_8859_1)))
        .singleElement()
        .asString()
        .isEqualTo("d.yaml:2:13: error: this byte is not UTF-8; save the file as UTF-8 text");
  }

  private static List<Problem> problemsOf(byte[] content) {
    return Generator.run(List.of(new SourceFile("", "d.yaml", "d.yaml", content))).problems();
  }

  private static void check(List<String> lines) throws IOException {
    Map<String, List<String>> texts = new LinkedHashMap<>();
    List<String> current = new ArrayList<>(List.of("dialect: toy"));
    texts.put("case.yaml", current);
    for (String line : lines) {
      if (line.startsWith("--- ")) {
        current = new ArrayList<>();
        texts.put(line.substring(4), current);
      } else if (!line.startsWith("! ")) {
        current.add(line);
      }
    }
    List<SourceFile> files = new ArrayList<>();
    files.add(
        new SourceFile("runtime", "builtin.yaml", "builtin.yaml", Files.readAllBytes(BUILTIN)));
    files.add(
        new SourceFile(
            "", "prelude.yaml", "prelude.yaml", Files.readAllBytes(CASES.resolve("prelude.yaml"))));
    List<Position> places = new ArrayList<>();
    texts.forEach((name, text) -> files.add(unmark(name, text, places)));
    Collections.sort(places);

    Generator.Result result = Generator.run(files);

    assertThat(result.problems().stream().map(Problem::message))
        .containsExactlyElementsOf(
            lines.stream()
                .filter(line -> line.startsWith("! "))
                .map(line -> line.substring(2))
                .toList());
    assertThat(result.problems().stream().map(Problem::position))
        .isNotEmpty()
        .containsExactlyElementsOf(places);
    assertThat(result.sources()).isEmpty();
  }

  /** A file in the folder {@code library} belongs to a dependency. */
  private static SourceFile unmark(String name, List<String> lines, List<Position> places) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      for (int at = line.indexOf('§'); at >= 0; at = line.indexOf('§')) {
        places.add(new Position(name, i + 1, at + 1));
        line = line.substring(0, at) + line.substring(at + 1);
      }
      text.append(line).append('\n');
    }
    return new SourceFile(
        name.startsWith("library/") ? "library" : "", name, name, text.toString().getBytes(UTF_8));
  }
}
