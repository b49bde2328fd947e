package dev.opforge.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams. All text is UTF-8 with line feeds, whatever the locale. */
final class Console {
  private static final String CLEAR_LINE = "\r\033[K";

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean terminal;

  Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err);
    this.terminal = terminal;
  }

  InputStream in() {
    return in;
  }

  OutputStream out() {
    return out;
  }

  /** Prints all that a command has to say, and returns its exit code. */
  int answer(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.UTF_8));
      out.flush();
      return Main.SUCCESS;
    } catch (IOException e) {
      report(FileErrors.describe("<stdout>", "write", e));
      return Main.BAD_INPUT;
    }
  }

  /** Prints a line to standard error. */
  void report(String line) {
    showProgress("");
    printError(line + "\n");
  }

  /** On a terminal, shows a line that the next one replaces. */
  void showProgress(String status) {
    if (terminal) {
      printError(CLEAR_LINE + status);
    }
  }

  private void printError(String text) {
    err.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    err.flush();
  }
}
