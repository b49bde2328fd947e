package dev.opforge.benchmarks;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Value;
import dev.opforge.spirv.build.SpirvBuilder;
import dev.opforge.spirv.op.FAddOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.pass.SpirvUpdateVcePass;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The Java API in a warm JVM. Reading and writing go from file to file, as the peers' do. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
// On two busy cores, the optimizing compiler takes up to 20 s to finish.
@Warmup(iterations = 12, time = 2)
@Measurement(iterations = 9, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "-XX:+UseParallelGC",
      "-Xms4g",
      "-Xmn3g",
      "-XX:+AlwaysPreTouch",
      "-XX:+UseTransparentHugePages"
    })
public class ApiBenchmark {
  private final Workspace workspace = Workspace.fromProperties();

  /** The large module, already parsed. */
  @State(Scope.Benchmark)
  @SuppressWarnings("NullAway.Init") // JMH calls the setup.
  public static class Parsed {
    private SpirvModuleOp module;

    @Setup(Level.Trial)
    public void parse() throws IOException {
      module = Jobs.parse(Files.readAllBytes(Workspace.fromProperties().largeText()));
    }
  }

  @Benchmark
  public void opt() throws IOException {
    Jobs.opt(workspace.largeText(), workspace.output());
  }

  @Benchmark
  public void serialize() throws IOException {
    Jobs.serialize(workspace.largeText(), workspace.output());
  }

  @Benchmark
  public void deserialize() throws IOException {
    Jobs.deserialize(workspace.largeBinary(), workspace.output());
  }

  @Benchmark
  public void libclc() throws IOException {
    Jobs.rewrite(workspace.libclc(), workspace.output());
  }

  /** Builds and verifies a module of as many ops as the large one. */
  @Benchmark
  public SpirvModuleOp build() {
    SpirvBuilder spirv = SpirvBuilder.forVulkan();
    for (int i = 0; i < Workspace.LARGE / 250; i++) {
      spirv.function(
          "f" + i,
          FloatType.F32,
          List.of(FloatType.F32),
          f -> {
            Value sum = f.parameter(0);
            for (int j = 0; j < 124; j++) {
              sum = f.add(f.multiply(sum, sum), f.parameter(0));
            }
            f.returnValue(sum);
          });
    }
    return spirv.finish();
  }

  /** Replaces every addition of floats by a new one. */
  @Benchmark
  public void replaceUses(Parsed parsed) {
    parsed.module.walk(
        FAddOp.class,
        op ->
            op.replaceWith(
                FAddOp.create(Builder.before(op), op.operand2(), op.operand1()).results()));
  }

  @Benchmark
  public void updateVce(Parsed parsed) {
    new SpirvUpdateVcePass().run(parsed.module);
  }
}
