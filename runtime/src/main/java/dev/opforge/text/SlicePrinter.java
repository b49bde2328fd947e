package dev.opforge.text;

import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import java.util.ArrayList;
import java.util.List;

/** Prints some of the functions of a large module, while other threads print the rest. */
final class SlicePrinter implements Runnable {
  private final OpPrinter printer;
  private final List<Operation> ops;

  private SlicePrinter(OpPrinter printer, List<Operation> ops) {
    this.printer = printer;
    this.ops = ops;
  }

  /** Prints consecutive ops, each of which has its own values. */
  static void printAll(OpPrinter parent, List<Operation> ops) {
    List<SlicePrinter> slices = new ArrayList<>();
    for (List<Operation> slice : Parallel.slices(ops)) {
      slices.add(new SlicePrinter(parent.fork(), slice));
    }
    Parallel.run(slices);
    boolean aliasesChanged = false;
    for (SlicePrinter slice : slices) {
      // An alias affects all that follows it, so from there on the ops are printed again, in order.
      aliasesChanged |= slice.printer.types.changedAliases();
      if (aliasesChanged) {
        new SlicePrinter(parent, slice.ops).run();
      } else {
        parent.out.takeFrom(slice.printer.out);
      }
    }
  }

  @Override
  public void run() {
    for (Operation op : ops) {
      printer.printLine(op);
    }
  }
}
