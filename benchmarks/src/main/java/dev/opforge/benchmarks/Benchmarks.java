package dev.opforge.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Prints the tables of {@code docs/performance.md}, or those that the property {@code parts} names.
 */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, RunnerException {
    String parts = System.getProperty("parts");
    Workspace workspace = Workspace.fromProperties();
    workspace.createInputs();
    PeerComparison peers = new PeerComparison(workspace);
    if (parts.contains("speed")) {
      peers.compareProcesses();
      peers.compareApi();
    }
    if (parts.contains("memory")) {
      peers.compareMemory();
    }
    if (parts.contains("scaling")) {
      List<String> flags = new ArrayList<>(Workspace.properties());
      // On one processor, threads neither flatter the larger input nor hide what they allocate.
      flags.addAll(
          List.of(
              "-XX:ActiveProcessorCount=1",
              "-XX:+UseParallelGC",
              "-Xms4g",
              "-Xmn3g",
              "-XX:+AlwaysPreTouch",
              "-XX:+UseTransparentHugePages"));
      System.out.print(Command.java(flags, Scaling.class).output());
    }
    if (parts.contains("build")) {
      new BuildComparison(workspace).compare();
    }
  }
}
