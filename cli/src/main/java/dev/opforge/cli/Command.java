package dev.opforge.cli;

/** One of the words that may follow {@code opforge}. */
interface Command {
  String name();

  /** What follows the name in the usage line. */
  String synopsis();

  String summary();

  /** Adds the flags that the command takes. */
  void declare(Flags flags, Dialects dialects);

  /** Returns the exit code. */
  int run(Arguments arguments, Dialects dialects, Console console) throws UsageException;
}
