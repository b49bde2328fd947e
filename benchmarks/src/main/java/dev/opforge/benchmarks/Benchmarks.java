package dev.opforge.benchmarks;

import java.io.IOException;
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
      System.out.print(
          Command.java(
                  List.of(
                      "-XX:+UseParallelGC",
                      "-Xms4g",
                      "-Xmn3g",
                      "-XX:+AlwaysPreTouch",
                      "-XX:+UseTransparentHugePages"),
                  Scaling.class)
              .output());
    }
    if (parts.contains("build")) {
      new BuildComparison(workspace).compare();
    }
  }
}
