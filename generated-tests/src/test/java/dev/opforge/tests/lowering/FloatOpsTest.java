package dev.opforge.tests.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.dialect.Dialect;
import dev.opforge.lowering.arith.ArithDialect;
import dev.opforge.lowering.math.MathDialect;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs every float op on all pairs of edge values. */
class FloatOpsTest {
  @ParameterizedTest
  @CsvSource({
    "WIDE, f32, 1",
    "WIDE, f32, 2",
    "WIDE, f64, 1",
    "FULL, f16, 1",
    "WIDE, f16, 1",
    "STORING, f16, 2"
  })
  void giveWhatJavaDoes(Device device, String name, int lanes) {
    FloatType type = FloatType.named(name);
    FloatCases cases = new FloatCases(type);
    double[] edges = cases.edgeValues();
    int count = (edges.length * edges.length + 1) / 2 * 2;
    double[] a =
        IntStream.range(0, count)
            .mapToDouble(k -> edges[k / edges.length % edges.length])
            .toArray();
    double[] b = IntStream.range(0, count).mapToDouble(k -> edges[k % edges.length]).toArray();
    ByteBuffer out = encode(type, new double[count * cases.all.size()]);

    device.run(kernel(cases, type, lanes), count / lanes, encode(type, a), encode(type, b), out);

    List<String> wrong = new ArrayList<>();
    for (int c = 0; c < cases.all.size(); c++) {
      FloatCases.Case each = cases.all.get(c);
      int[] defined =
          IntStream.range(0, count).filter(k -> each.domain().test(a[k], b[k])).toArray();
      assertThat(defined).as(each.text()).isNotEmpty();
      for (int k : defined) {
        double actual = decode(type, out, (k / lanes * cases.all.size() + c) * lanes + k % lanes);
        double expected = cases.rounded(each.reference().applyAsDouble(a[k], b[k]));
        if (!agrees(each.accuracy(), type, cases.leastNormal(), actual, expected)
            && wrong.size() < 30) {
          wrong.add(
              each.text()
                  + " of "
                  + a[k]
                  + " and "
                  + b[k]
                  + " is "
                  + actual
                  + ", not "
                  + expected
                  + "\n");
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"f16, 1", "f32, 1", "f32, 16", "f64, 3"})
  void areValidForOpenCl(String name, int lanes) {
    FloatType type = FloatType.named(name);
    Device.OPENCL.compile(kernel(new FloatCases(type), type, lanes));
  }

  @Test
  void leaveOutNoOpOfArithOrMath() {
    String covered =
        Stream.concat(
                new IntegerCases(8, false).all.stream().map(IntegerCases.Case::text),
                new FloatCases(FloatType.F32).all.stream().map(FloatCases.Case::text))
            .collect(Collectors.joining("\n", "arith.constant is in every kernel\n", ""));
    for (Dialect dialect : List.of(new ArithDialect(), new MathDialect())) {
      assertThat(dialect.opNames())
          .allMatch(op -> covered.contains(dialect.name() + "." + op + " "));
    }
  }

  private static boolean agrees(
      FloatCases.Accuracy accuracy,
      FloatType type,
      double leastNormal,
      double actual,
      double expected) {
    if (Double.compare(actual, expected) == 0) {
      return true;
    }
    double error = Math.abs(actual - expected);
    // Vulkan may flush subnormal results to zero.
    boolean flushed = actual == 0 && Math.abs(expected) < leastNormal;
    return switch (accuracy) {
      case SIGNED -> false;
      case EXACT -> flushed;
      case RELATIVE ->
          flushed || error <= Math.abs(expected) * (type == FloatType.F16 ? 1e-2 : 4e-6);
      case ABSOLUTE ->
          error <= Math.max(1, Math.abs(expected)) * (type == FloatType.F16 ? 1e-2 : 5e-4);
    };
  }

  private static String kernel(FloatCases cases, FloatType type, int lanes) {
    String out = "memref<?x" + cases.all.size() + "xT>";
    StringBuilder body =
        new StringBuilder(
            "%a = memref.load %as[%i] : memref<?xT>\n%b = memref.load %bs[%i] : memref<?xT>\n");
    for (int c = 0; c < cases.all.size(); c++) {
      String text =
          cases.all.get(c).text()
              + "\n%c = arith.constant "
              + c
              + " : index\nmemref.store %r, %out[%i, %c] : "
              + out
              + "\n";
      body.append(text.replaceAll("%([rtuvc])\\b", "%$1" + c));
    }
    Map<String, String> elements =
        Map.of("T", type.toString(), "B", "i1", "I", "i32", "W", "i" + type.width(), "H", "f16");
    return Pattern.compile("[TBIWH]")
        .matcher(
            Device.kernel("%as: memref<?xT>, %bs: memref<?xT>, %out: " + out, 1, body.toString()))
        .replaceAll(
            letter ->
                lanes == 1
                    ? elements.get(letter.group())
                    : "vector<" + lanes + "x" + elements.get(letter.group()) + ">");
  }

  private static ByteBuffer encode(FloatType type, double[] values) {
    int size = type.width() / Byte.SIZE;
    ByteBuffer buffer = Buffers.ofSize(values.length * size);
    for (int at = 0; at < buffer.capacity(); at++) {
      buffer.put(at, (byte) (type.encode(values[at / size]) >>> (at % size * Byte.SIZE)));
    }
    return buffer;
  }

  private static double decode(FloatType type, ByteBuffer buffer, int index) {
    return type.decode(
        switch (type.width()) {
          case 16 -> Short.toUnsignedLong(buffer.getShort(2 * index));
          case 32 -> Integer.toUnsignedLong(buffer.getInt(4 * index));
          default -> buffer.getLong(8 * index);
        });
  }
}
