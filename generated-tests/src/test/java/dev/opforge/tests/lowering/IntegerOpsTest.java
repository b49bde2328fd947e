package dev.opforge.tests.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.pass.CanonicalizePass;
import dev.opforge.ir.Context;
import dev.opforge.lowering.LoweringDialect;
import dev.opforge.lowering.func.op.ReturnOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.text.Text;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs every integer op on all pairs of edge values, at native and at emulated widths. */
class IntegerOpsTest {
  private static final long JUNK = 0x3C5A_96A5_C369_5A3CL;

  @ParameterizedTest
  @CsvSource({
    "FULL, i1, 1",
    "FULL, i8, 1",
    "FULL, i16, 1",
    "FULL, i32, 1",
    "FULL, i64, 1",
    "FULL, index, 1",
    "WIDE, i8, 1",
    "WIDE, i16, 1",
    "WIDE, i24, 1",
    "WIDE, i48, 1",
    "FULL, i1, 2",
    "WIDE, i8, 2",
    "FULL, i32, 4",
    "FULL, i64, 2"
  })
  void giveWhatUnboundedArithmeticDoes(Device device, String type, int lanes) {
    IntegerCases cases = casesOf(type);
    long[] edges = cases.edgeValues();
    int count = (edges.length * edges.length + lanes - 1) / lanes * lanes;
    // The bits that truncation drops are set, so that emulation cannot count on them.
    long junk = widthOf(type) == Long.SIZE ? 0 : JUNK << widthOf(type);
    long[] a =
        IntStream.range(0, count)
            .mapToLong(k -> edges[k / edges.length % edges.length] ^ junk)
            .toArray();
    long[] b = IntStream.range(0, count).mapToLong(k -> edges[k % edges.length] ^ junk).toArray();
    ByteBuffer out = Buffers.ofLongs(new long[count * cases.all.size()]);

    device.run(
        kernel(cases, type, lanes), count / lanes, Buffers.ofLongs(a), Buffers.ofLongs(b), out);

    List<String> wrong = new ArrayList<>();
    for (int c = 0; c < cases.all.size(); c++) {
      for (int k = 0; k < count; k++) {
        long actual =
            out.getLong(((k / lanes * cases.all.size() + c) * lanes + k % lanes) * Long.BYTES);
        check(cases, cases.all.get(c), a[k] ^ junk, b[k] ^ junk, actual, wrong);
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"i1, 1", "i8, 4", "i32, 1", "i48, 1", "i64, 8", "index, 1"})
  void areValidForOpenCl(String type, int lanes) {
    Device.OPENCL.compile(kernel(casesOf(type), type, lanes));
  }

  @ParameterizedTest
  @ValueSource(strings = {"i1", "i8", "i32", "i64", "index"})
  void foldToTheSameValues(String type) {
    IntegerCases cases = casesOf(type);
    Context context = new Context(new LoweringDialect());
    List<String> wrong = new ArrayList<>();
    int folded = 0;
    for (IntegerCases.Case each :
        cases.all.stream().filter(each -> each.text().matches("%r = arith.*")).toList()) {
      for (long a : cases.edgeValues()) {
        for (long b : cases.edgeValues()) {
          Long actual = fold(context, each, type, a, b);
          if (actual != null) {
            check(cases, each, a, b, actual, wrong);
            folded++;
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(folded).isGreaterThan(20 * cases.edgeValues().length * cases.edgeValues().length);
  }

  private static Long fold(Context context, IntegerCases.Case each, String type, long a, long b) {
    String result = each.isBoolean() ? "B" : "T";
    String text =
        "func.func @f() -> "
            + result
            + " {\n%a = arith.constant "
            + a
            + " : T\n%b = arith.constant "
            + b
            + " : T\n"
            + each.text()
            + "\nreturn %r : "
            + result
            + "\n}";
    ModuleOp module = Text.parse(context, withTypes(text, type, 1));
    new CanonicalizePass().run(module);
    return Constants.integer(module.collect(ReturnOp.class).get(0).operand(0));
  }

  private static void check(
      IntegerCases cases, IntegerCases.Case each, long a, long b, long actual, List<String> wrong) {
    BigInteger expected = each.reference().apply(BigInteger.valueOf(a), BigInteger.valueOf(b));
    if (expected != null
        && !cases.unsigned(expected).equals(cases.unsigned(BigInteger.valueOf(actual)))
        && wrong.size() < 20) {
      wrong.add(
          each.text()
              + " of "
              + a
              + " and "
              + b
              + " is "
              + actual
              + ", not "
              + cases.signed(expected)
              + "\n");
    }
  }

  private static String kernel(IntegerCases cases, String type, int lanes) {
    String one = lanes == 1 ? "1" : "dense<1>";
    StringBuilder body = new StringBuilder("%one = arith.constant " + one + " : L\n");
    for (String name : List.of("a", "b")) {
      body.append("%" + name + "64 = memref.load %" + name + "s[%i] : memref<?xL>\n");
      body.append(
          "%" + name + " = " + cast(type, "trunci", "index_cast") + " %" + name + "64 : L to T\n");
    }
    String out = "memref<?x" + cases.all.size() + "xL>";
    for (int c = 0; c < cases.all.size(); c++) {
      IntegerCases.Case each = cases.all.get(c);
      String widen =
          each.isBoolean() ? "arith.extui %r : B" : cast(type, "extui", "index_castui") + " %r : T";
      String text =
          each.text()
              + "\n%w = "
              + widen
              + " to L\n%c = arith.constant "
              + c
              + " : index\nmemref.store %w, %out[%i, %c] : "
              + out
              + "\n";
      body.append(text.replaceAll("%([rtuwc])\\b", "%$1" + c));
    }
    return withTypes(
        Device.kernel("%as: memref<?xL>, %bs: memref<?xL>, %out: " + out, 1, body.toString()),
        type,
        lanes);
  }

  private static String cast(String type, String narrow, String index) {
    return "arith." + (type.equals("i64") ? "bitcast" : type.equals("index") ? index : narrow);
  }

  private static String withTypes(String text, String type, int lanes) {
    Map<String, String> elements =
        Map.of("T", type, "B", "i1", "L", "i64", "X", "index", "D", "f64");
    return Pattern.compile("[TBLXD]")
        .matcher(text)
        .replaceAll(
            letter ->
                lanes == 1
                    ? elements.get(letter.group())
                    : "vector<" + lanes + "x" + elements.get(letter.group()) + ">");
  }

  private static IntegerCases casesOf(String type) {
    return new IntegerCases(widthOf(type), type.equals("index"));
  }

  private static int widthOf(String type) {
    return type.equals("index") ? Integer.SIZE : Integer.parseInt(type.substring(1));
  }
}
