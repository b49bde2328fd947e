package dev.opforge.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page under {@code docs/}. */
record ManualPage(String text) {
  static ManualPage read(String name) throws IOException {
    return new ManualPage(
        Files.readString(Outside.PROJECT.resolve("docs").resolve(name)).replace("\r\n", "\n"));
  }

  /** Returns the code blocks of a language, of which there must be some. */
  List<String> blocks(String language) {
    List<String> blocks =
        Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
            .matcher(text)
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).as("%s blocks", language).isNotEmpty();
    return blocks;
  }

  /**
   * Runs the commands of the console blocks on the files of a folder, and compares their output.
   */
  void replay(Path folder, String... moreFlags) {
    for (String block : blocks("console")) {
      StringBuilder session = new StringBuilder();
      for (String line : block.lines().filter(each -> each.startsWith("$ ")).toList()) {
        Stream<String> args =
            Pattern.compile(" ")
                .splitAsStream(line)
                .skip(2)
                .map(arg -> isFile(arg) ? folder.resolve(arg).toString() : arg);
        Run run = Run.opforge("", Stream.concat(args, Stream.of(moreFlags)).toArray(String[]::new));
        session
            .append(line)
            .append('\n')
            .append((run.out() + run.err()).replace(folder + File.separator, ""));
      }
      assertThat(session.toString()).isEqualTo(block);
    }
  }

  private static boolean isFile(String arg) {
    return arg.endsWith(".mlir") || arg.endsWith(".spv") || arg.endsWith("/");
  }
}
