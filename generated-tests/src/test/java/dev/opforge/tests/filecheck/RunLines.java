package dev.opforge.tests.filecheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs the {@code RUN:} lines of a file, as LLVM's lit does. A line is a pipeline of {@code
 * opforge}, {@code FileCheck} and peers; {@code %s} is the file, {@code not} demands exit code 1,
 * and {@code 2>&1} passes errors on. Only peers take a process.
 */
public final class RunLines {
  private static final Pattern RUN_LINE =
      Pattern.compile("^\\s*(?://|;) *RUN: *((?:.*\\\\\\R)*.*)", Pattern.MULTILINE);
  private static final Pattern CONTINUATION = Pattern.compile("\\\\\\R\\s*(?://|;) *RUN:");
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]|'[^']*'|\"[^\"]*\")+");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1");

  private final Path file;
  private final String text;

  private RunLines(Path file) throws IOException {
    this.file = file;
    text = Files.readString(file);
  }

  /** Asserts that a file has {@code RUN:} lines and that all succeed. */
  public static void run(Path file) throws IOException {
    RunLines test = new RunLines(file);
    List<String> lines = RUN_LINE.matcher(test.text).results().map(line -> line.group(1)).toList();
    assertThat(lines).as("RUN lines of %s", file).isNotEmpty();
    for (String line : lines) {
      test.runPipeline(CONTINUATION.matcher(line).replaceAll(" "));
    }
  }

  private void runPipeline(String line) {
    byte[] data = new byte[0];
    List<String> command = new ArrayList<>();
    for (Matcher word = WORD.matcher(line); word.find(); ) {
      if (word.group().equals("|")) {
        data = runCommand(command, data);
        command = new ArrayList<>();
      } else {
        command.add(QUOTED.matcher(word.group()).replaceAll("$2").replace("%s", file.toString()));
      }
    }
    runCommand(command, data);
  }

  private byte[] runCommand(List<String> words, byte[] input) {
    String shown = String.join(" ", words);
    boolean mergesErrors = words.remove("2>&1");
    boolean mustFail = words.get(0).equals("not");
    String program = words.get(mustFail ? 1 : 0);
    String[] args = words.subList(mustFail ? 2 : 1, words.size()).toArray(String[]::new);
    if (program.equals("FileCheck") && !mustFail) {
      new FileCheck(file.toString(), text, prefixes(args)).check(new String(input, UTF_8));
      return new byte[0];
    }
    Run run = program.equals("opforge") ? Run.opforge(input, args) : Run.peer(input, program, args);
    assertThat(run.exitCode())
        .withFailMessage("%s%nexit code %d%n%s", shown, run.exitCode(), run.err())
        .isEqualTo(mustFail ? 1 : 0);
    return mergesErrors ? (run.err() + run.out()).getBytes(UTF_8) : run.bytes();
  }

  private List<String> prefixes(String[] args) {
    List<String> prefixes = new ArrayList<>();
    for (String arg : args) {
      if (arg.matches("--?check-prefix(es)?=.+")) {
        prefixes.addAll(List.of(arg.substring(arg.indexOf('=') + 1).split(",")));
      } else {
        assertThat(arg).as("an argument of FileCheck").isEqualTo(file.toString());
      }
    }
    return prefixes.isEmpty() ? List.of("CHECK") : prefixes;
  }
}
