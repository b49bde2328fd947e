package dev.opforge.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A process to time. */
record Command(List<String> words) {
  static Command of(Object... words) {
    return new Command(
        Stream.of(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(Object::toString)
            .toList());
  }

  /** Returns the command that runs a class of the benchmarks in a new JVM. */
  static Command java(List<String> flags, Class<?> main, Object... arguments) {
    return of(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        flags,
        "-cp",
        System.getProperty("java.class.path"),
        main.getName(),
        List.of(arguments));
  }

  /**
   * Runs commands in turn, after one round that warms the caches, and returns each one's median.
   */
  static double[] medians(int rounds, Command... commands)
      throws IOException, InterruptedException {
    double[][] times = new double[commands.length][rounds];
    for (int round = -1; round < rounds; round++) {
      for (int i = 0; i < commands.length; i++) {
        times[i][Math.max(round, 0)] = commands[i].seconds();
      }
    }
    return Stream.of(times).mapToDouble(Command::median).toArray();
  }

  static double median(double[] samples) {
    return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
  }

  double seconds() throws IOException, InterruptedException {
    long start = System.nanoTime();
    output();
    return (System.nanoTime() - start) / 1e9;
  }

  double peakMegabytes() throws IOException, InterruptedException {
    return Long.parseLong(of("/usr/bin/time", "-f", "%M", words).output().strip()) / 1024.0;
  }

  String output() throws IOException, InterruptedException {
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", words) + " failed:\n" + output);
    }
    return output;
  }
}
