package dev.opforge.cli;

import dev.opforge.text.PrintOptions;

/** The flags that say how text is printed. */
final class Printing {
  private static final String GENERIC = "mlir-print-op-generic";
  private static final String LOCATIONS = "mlir-print-debuginfo";

  private Printing() {}

  static void declare(Flags flags) {
    flags.add(GENERIC, "Prints every op in generic form.");
    flags.add(LOCATIONS, "Prints locations.");
  }

  static PrintOptions options(Arguments arguments) {
    return new PrintOptions(arguments.has(GENERIC), arguments.has(LOCATIONS));
  }
}
