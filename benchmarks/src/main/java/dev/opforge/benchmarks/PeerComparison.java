package dev.opforge.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times reading, printing, writing and lowering against the peers. */
final class PeerComparison {
  private static final int ROUNDS = 7;
  private static final int KERNELS = 2000;

  private record Job(String name, String peer, List<String> flags, Path large, Path small) {}

  private final Workspace workspace;
  private final List<Job> jobs;

  /** For each job, the peer's time on the large input less its time on the small one. */
  private final Map<String, Double> peerWork = new HashMap<>();

  PeerComparison(Workspace workspace) {
    this.workspace = workspace;
    jobs =
        List.of(
            new Job("opt", "mlir-opt-22", List.of(), workspace.largeText(), workspace.smallText()),
            new Job(
                "serialize",
                "mlir-translate-22",
                List.of("--no-implicit-module", "--serialize-spirv"),
                workspace.largeText(),
                workspace.smallText()),
            new Job(
                "deserialize",
                "mlir-translate-22",
                List.of("--deserialize-spirv"),
                workspace.largeBinary(),
                workspace.smallBinary()));
  }

  private Command peer(Job job, Path input) {
    return Command.of(job.peer, job.flags, input, "-o", workspace.output());
  }

  private Command own(Job job, Path input) {
    return Command.of(
        workspace.launcher(),
        job.name.equals("opt") ? "opt" : "translate",
        job.flags,
        input,
        "-o",
        workspace.output());
  }

  void compareProcesses() throws IOException, InterruptedException {
    Report.heading("Whole process", "Peer", "opforge", "Speed", "Target");
    for (Job job : jobs) {
      double[] times =
          Command.medians(ROUNDS, peer(job, job.large), own(job, job.large), peer(job, job.small));
      peerWork.put(job.name, times[0] - times[2]);
      Report.speed("500,000 ops, " + job.name, times[0], times[1], "2x");
    }
    Job opt = jobs.get(0);
    compare("300 ops, opt", 3 * ROUNDS, peer(opt, opt.small), own(opt, opt.small), "0.2x");
    compareCorpus();
    for (KernelModule.Layout layout : KernelModule.Layout.values()) {
      compareLowering(layout);
    }
  }

  private void compareLowering(KernelModule.Layout layout)
      throws IOException, InterruptedException {
    Path kernels =
        Files.writeString(
            workspace.folder().resolve("kernels.mlir"),
            KernelModule.text(KERNELS, layout, workspace.seed()));
    Command peer = Command.of("mlir-opt-22", layout.passes, kernels, "-o", workspace.output());
    Command own =
        Command.of(workspace.launcher(), "opt", layout.passes, kernels, "-o", workspace.output());
    for (Command side : List.of(peer, own)) {
      side.output();
      try (Stream<String> lines = Files.lines(workspace.output())) {
        if (lines.filter(line -> line.contains("spirv.EntryPoint")).count() != KERNELS) {
          throw new IllegalStateException(side.words() + " does not lower every kernel");
        }
      }
    }
    compare("Lowering 2,000 kernels " + layout.description, ROUNDS, peer, own, "2x");
  }

  private static void compare(String work, int rounds, Command peer, Command own, String target)
      throws IOException, InterruptedException {
    double[] times = Command.medians(rounds, peer, own);
    Report.speed(work, times[0], times[1], target);
  }

  private void compareCorpus() throws IOException, InterruptedException {
    Path binaries = Files.createDirectories(workspace.folder().resolve("corpus"));
    Path texts = Files.createDirectories(workspace.folder().resolve("corpus-text"));
    List<Path> files;
    try (Stream<Path> all = Files.walk(workspace.corpus())) {
      files = all.filter(file -> file.toString().matches(".*\\.spv(asm)?")).sorted().toList();
    }
    for (int i = 0; i < files.size(); i++) {
      Path file = files.get(i);
      Path copy = binaries.resolve(i + ".spv");
      if (file.toString().endsWith("asm")) {
        Command.of(
                "spirv-as", "--target-env", file.getName(file.getNameCount() - 2), file, "-o", copy)
            .output();
      } else {
        Files.write(copy, Files.readAllBytes(file));
      }
    }
    compare(
        String.format(Locale.ROOT, "%,d real modules to text", files.size()),
        3,
        Command.of(
            "sh",
            "-ec",
            "cd \"$0\"; for f in *.spv; do spirv-dis \"$f\" -o \"$1/$f.txt\"; done",
            binaries,
            texts),
        Command.of(
            workspace.launcher(),
            "translate",
            "--deserialize-spirv",
            binaries,
            "--output-dir",
            texts),
        "2x");
  }

  /** Returns the median time of each JMH benchmark that some options select. */
  private static Map<String, Double> timeWarm(ChainedOptionsBuilder selection)
      throws RunnerException {
    Map<String, Double> seconds = new HashMap<>();
    Options options =
        selection
            .jvmArgs(Workspace.properties().toArray(String[]::new))
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true)
            .build();
    for (RunResult result : new Runner(options).run()) {
      seconds.put(
          result.getPrimaryResult().getLabel(),
          result.getPrimaryResult().getStatistics().getPercentile(50));
    }
    return seconds;
  }

  void compareApi() throws IOException, InterruptedException, RunnerException {
    Map<String, Double> seconds = timeWarm(new OptionsBuilder().exclude("libclc"));
    Report.heading("Warm JVM", "Peer, less start-up", "opforge", "Speed", "Target");
    for (Job job : jobs) {
      Report.speed(
          "500,000 ops, " + job.name, timeOf(peerWork, job.name), timeOf(seconds, job.name), "5x");
    }
    compareLibclc();
    Report.heading("Warm JVM, 500,000 ops", "opforge");
    Report.row("Building through the API", Report.time(timeOf(seconds, "build")));
    Report.row("Replacing every `spirv.FAdd`", Report.time(timeOf(seconds, "replaceUses")));
    Report.row("`spirv-update-vce`", Report.time(timeOf(seconds, "updateVce")));
  }

  /** The peer runs right after us, since a machine's speed drifts within minutes. */
  private void compareLibclc() throws IOException, InterruptedException, RunnerException {
    double own = timeOf(timeWarm(new OptionsBuilder().include("libclc")), "libclc");
    double[] peer =
        Command.medians(
            3 * ROUNDS, peerRewrite(workspace.libclc()), peerRewrite(workspace.smallBinary()));
    Report.speed("libclc, read and write", peer[0] - peer[1], own, "2x");
  }

  private Command peerRewrite(Path binary) {
    return Command.of("spirv-opt", "--skip-validation", binary, "-o", workspace.output());
  }

  private static double timeOf(Map<String, Double> times, String job) {
    return Objects.requireNonNull(times.get(job));
  }

  void compareMemory() throws IOException, InterruptedException {
    Report.heading(
        "Memory, 500,000 ops",
        "Peer's peak",
        "opforge's live heap",
        "Share",
        "Time with `-Xmx512m`");
    for (Job job : jobs) {
      double peer = peer(job, job.large).peakMegabytes();
      double live =
          Double.parseDouble(
                  Command.java(List.of("-Xmx512m", "-XX:+UseSerialGC"), LiveHeap.class, job.large)
                      .output())
              / (1 << 20);
      double limited =
          Command.medians(3, Command.of("env", "JAVA_OPTS=-Xmx512m", own(job, job.large).words()))[
              0];
      Report.row(
          job.name,
          Math.round(peer) + " MB",
          Math.round(live) + " MB",
          Report.ratio(live / peer),
          Report.time(limited));
    }
  }
}
