package dev.opforge.cli;

import dev.opforge.ir.Operation;
import dev.opforge.pass.Pass;
import dev.opforge.text.PrintOptions;

/** {@code opforge opt}, which stands in for {@code mlir-opt}. */
final class OptCommand implements Command {
  @Override
  public String name() {
    return "opt";
  }

  @Override
  public String synopsis() {
    return "[FLAGS] [PASSES] [INPUT...]";
  }

  @Override
  public String summary() {
    return "Parses and verifies text, runs passes, and prints the result.";
  }

  @Override
  public void declare(Flags flags, Dialects dialects) {
    Jobs.declare(flags);
    TextConversion.declare(flags);
    Printing.declare(flags);
    PassFlags.declare(flags, dialects);
  }

  @Override
  public int run(Arguments arguments, Dialects dialects, Console console) throws UsageException {
    PrintOptions printing = Printing.options(arguments);
    Pass passes = PassFlags.parse(arguments, dialects);
    Conversion conversion =
        new TextConversion(arguments, dialects, Format.TEXT) {
          @Override
          Content convert(Operation module) {
            passes.run(module);
            return new Content.Printed(module, printing, true);
          }
        };
    return Jobs.run(arguments, conversion, console);
  }
}
