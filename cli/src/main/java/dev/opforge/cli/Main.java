package dev.opforge.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The entry point of the {@code opforge} command. */
public final class Main {
  static final int SUCCESS = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_USAGE = 2;

  private static final List<Command> COMMANDS =
      List.of(new OptCommand(), new TranslateCommand(), new CompileCommand(), new OpsCommand());

  private Main() {}

  /** Runs the command and exits. */
  public static void main(String[] args) {
    // Unlike System.out, a plain stream reports a full disk. The launcher says whether standard
    // error is a terminal, which Java cannot tell.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    System.exit(
        run(
            List.of(args),
            new Console(System.in, out, System.err, Boolean.getBoolean("opforge.terminal"))));
  }

  /**
   * Runs the command in this process. Any number of threads may do so at once.
   *
   * @return 0 for success, 1 for bad input, 2 for bad usage
   */
  public static int run(List<String> args, InputStream in, OutputStream out, OutputStream err) {
    return run(args, new Console(in, out, err, false));
  }

  static int run(List<String> args, Console console) {
    String first = args.isEmpty() ? "" : args.get(0);
    for (Command command : COMMANDS) {
      if (command.name().equals(first)) {
        return run(command, args.subList(1, args.size()), console);
      }
    }
    return switch (first) {
      case "--version", "-version" -> console.answer("opforge " + version() + "\n");
      case "--help", "-help", "-h" -> console.answer(Help.overview(COMMANDS));
      default -> {
        console.report(
            "opforge: error: "
                + (args.isEmpty() ? "no command given" : "unknown command '" + first + "'"));
        console.report(Help.overview(COMMANDS).stripTrailing());
        yield BAD_USAGE;
      }
    };
  }

  private static int run(Command command, List<String> args, Console console) {
    try (Dialects dialects = Dialects.load(Arguments.jarsToLoad(args))) {
      Flags flags = new Flags();
      command.declare(flags, dialects);
      Arguments arguments = Arguments.parse(flags, args);
      return arguments.has(Flags.HELP)
          ? console.answer(Help.of(command, flags))
          : command.run(arguments, dialects, console);
    } catch (UsageException e) {
      console.report("opforge " + command.name() + ": error: " + e.getMessage());
      console.report("Try 'opforge " + command.name() + " --help'.");
      return BAD_USAGE;
    }
  }

  private static String version() {
    try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
