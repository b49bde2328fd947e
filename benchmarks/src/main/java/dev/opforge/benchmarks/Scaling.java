package dev.opforge.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.opforge.spirv.Spirv;
import dev.opforge.text.Text;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints how much more ten times the input costs on the way from text to binary and back. */
final class Scaling {
  private record Cost(double seconds, double allocatedBytes, double textBytes) {}

  private Scaling() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Workspace workspace = Workspace.fromProperties();
    Report.heading(
        "Ten times the input", "Input and output", "Time, process", "Time, warm", "Allocated");
    for (GrowingModule module : GrowingModule.values()) {
      byte[] small = module.text(module.baseSize).getBytes(StandardCharsets.UTF_8);
      byte[] large = module.text(10 * module.baseSize).getBytes(StandardCharsets.UTF_8);
      measure(large);
      Cost base = measure(small);
      Cost grown = measure(large);
      double[] processes =
          Command.medians(
              3, roundTrip(workspace, "base", small), roundTrip(workspace, "grown", large));
      Report.row(
          module.direction,
          Report.ratio(grown.textBytes / base.textBytes),
          Report.ratio(processes[1] / processes[0]),
          Report.ratio(grown.seconds / base.seconds),
          Report.ratio(grown.allocatedBytes / base.allocatedBytes));
    }
  }

  private static Command roundTrip(Workspace workspace, String name, byte[] text)
      throws IOException {
    Path input = Files.write(workspace.folder().resolve(name + ".mlir"), text);
    return Command.of(
        workspace.launcher(),
        "translate",
        "--test-spirv-roundtrip",
        input,
        "-o",
        workspace.output());
  }

  private static Cost measure(byte[] text) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    double[] seconds = new double[7];
    long allocated = 0;
    int printed = 0;
    for (int i = 0; i < seconds.length; i++) {
      System.gc();
      long start = System.nanoTime();
      long before = threads.getCurrentThreadAllocatedBytes();
      printed = Text.print(Spirv.read(Spirv.writeVerified(Jobs.parse(text)))).length();
      seconds[i] = (System.nanoTime() - start) / 1e9;
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    return new Cost(Command.median(seconds), allocated, (double) text.length + printed);
  }
}
