package dev.opforge.benchmarks;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.Spirv;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints how many bytes the module in a file keeps alive. */
final class LiveHeap {
  private LiveHeap() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0]);
    long before = used();
    Operation module =
        file.toString().endsWith(".spv") ? Spirv.read(file) : Jobs.parse(Files.readAllBytes(file));
    try {
      System.out.print(used() - before);
    } finally {
      Reference.reachabilityFence(module);
    }
  }

  static long used() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
