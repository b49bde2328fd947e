package dev.opforge.tests.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.pass.CanonicalizePass;
import dev.opforge.builtin.pass.CsePass;
import dev.opforge.ir.Context;
import dev.opforge.lowering.KernelCompiler;
import dev.opforge.lowering.LoweringDialect;
import dev.opforge.pass.PassManager;
import dev.opforge.tests.support.Gpu;
import dev.opforge.text.Text;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs seeded programs on the driver and in Java. {@code -Dopforge.programs=N} runs more. */
class RandomProgramsTest {
  private static final int INVOCATIONS = 32;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("opforge.programs", 20));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void agreeWithJava(int seed) {
    RandomProgram program = new RandomProgram(seed);
    Random random = new Random(seed);
    int[][] first = rows(random);
    int[][] second = rows(random);
    List<Gpu.Buffer> buffers =
        Stream.of(first, second)
            .map(rows -> new Gpu.Buffer(Buffers.ofInts(joined(rows)), false))
            .toList();
    ModuleOp module =
        Text.parse(new Context(new LoweringDialect()), Device.PLAIN.module(program.text()));
    if (seed % 2 == 1) {
      new PassManager().add(new CanonicalizePass()).add(new CsePass()).run(module);
    }

    Gpu.run(
        Device.PLAIN.validated(KernelCompiler.compile(module)),
        "main",
        new int[] {INVOCATIONS / 8, 1, 1},
        buffers);

    IntStream.range(0, INVOCATIONS).forEach(row -> program.run(first[row], second[row]));
    assertThat(Buffers.ints(buffers.get(0).data())).isEqualTo(joined(first));
    assertThat(Buffers.ints(buffers.get(1).data())).isEqualTo(joined(second));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void areValidForOpenCl(int seed) {
    Device.OPENCL.compile(new RandomProgram(seed).text());
  }

  private static int[][] rows(Random random) {
    return Stream.generate(() -> random.ints(RandomProgram.ROW).toArray())
        .limit(INVOCATIONS)
        .toArray(int[][]::new);
  }

  private static int[] joined(int[][] rows) {
    return Stream.of(rows).flatMapToInt(IntStream::of).toArray();
  }
}
