package dev.opforge.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the inputs and outputs of a command line into jobs, and runs them. */
final class Jobs {
  private static final String OUTPUT = "o";
  private static final String OUTPUT_DIRECTORY = "output-dir";
  private static final String STANDARD_STREAM = "-";

  private Jobs() {}

  static void declare(Flags flags) {
    flags.addWithValue(OUTPUT, "FILE", "Writes here, not to standard output.");
    flags.addWithValue(
        OUTPUT_DIRECTORY,
        "DIR",
        "Handles many files and folders in parallel, and writes each result under here.");
  }

  /** Returns the exit code. */
  static int run(Arguments arguments, Conversion conversion, Console console)
      throws UsageException {
    List<String> inputs = arguments.operands();
    String output = arguments.value(OUTPUT);
    String directory = arguments.value(OUTPUT_DIRECTORY);
    if (directory != null) {
      if (output != null) {
        throw new UsageException("give either -o or --output-dir");
      }
      if (inputs.isEmpty() || inputs.contains(STANDARD_STREAM)) {
        throw new UsageException("--output-dir takes files and folders, not standard input");
      }
      Batch batch = new Batch(conversion, Arguments.path(directory), console);
      for (String input : inputs) {
        batch.add(Arguments.path(input));
      }
      return batch.run();
    }
    if (inputs.size() > 1) {
      throw new UsageException("several inputs need --output-dir");
    }
    Job job =
        new Job(
            conversion,
            fileOrStream(inputs.isEmpty() ? null : inputs.get(0)),
            fileOrStream(output),
            false,
            console);
    return Workers.run(List.of(job), console) == 0 ? Main.SUCCESS : Main.BAD_INPUT;
  }

  private static @Nullable Path fileOrStream(@Nullable String name) throws UsageException {
    return name == null || name.equals(STANDARD_STREAM) ? null : Arguments.path(name);
  }
}
