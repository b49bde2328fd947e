package dev.opforge.text;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.ir.Context;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FloatTextTest {
  private final Context context = new Context();

  private void checkRoundTrip(FloatType type, long bits) {
    FloatAttr number = FloatAttr.ofBits(context, type, bits);
    assertThat(Text.parseAttribute(context, number.toString())).isSameAs(number);
  }

  /** The spellings are those of {@code mlir-opt} 22. */
  @ParameterizedTest
  @CsvSource({
    "f32, 1.0, 1.000000e+00",
    "f32, -0.0, -0.000000e+00",
    "f32, 0.1, 1.000000e-01",
    "f32, 3.14159265, 3.14159274",
    "f32, 16777217.0, 0x4B800000",
    "f32, 1.0e-45, 1.401300e-45",
    "f32, 3.4028235e38, 3.40282347E+38",
    "f32, 0x7FC00001, 0x7FC00001",
    "f32, 0xFF800000, 0xFF800000",
    "f64, 0.1, 1.000000e-01",
    "f64, 0.30000000000000004, 0.30000000000000004",
    "f64, 123456789.0, 0x419D6F3454000000",
    "f64, 4.9e-324, 4.940660e-324",
    "f16, 0.333, 3.330080e-01",
    "f16, 65504.0, 6.550400e+04",
    "bf16, 3.14, 3.140630e+00",
    "f8E4M3FN, 448.0, 4.480000e+02"
  })
  void spelling(String type, String written, String printed) {
    assertThat(Text.parseAttribute(context, written + " : " + type))
        .hasToString(printed + " : " + type);
  }

  @ParameterizedTest
  @ValueSource(strings = {"f16", "bf16", "f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"})
  void everySmallFloatKeepsItsBits(String name) {
    FloatType type = requireNonNull(FloatType.named(name));
    for (long bits = 0; bits < 1L << type.width(); bits++) {
      checkRoundTrip(type, bits);
    }
  }

  @Property(tries = 3000, seed = "1")
  void largeFloatsKeepTheirBits(@ForAll long seed) {
    long bits = seed * 0x9E3779B97F4A7C15L;
    checkRoundTrip(FloatType.F32, bits);
    checkRoundTrip(FloatType.F64, bits);
  }

  @Property(tries = 3000, seed = "1")
  void singlePrecisionRoundsAsJavaDoes(@ForAll long seed) {
    double value = Math.scalb((double) (seed * 0x9E3779B97F4A7C15L), (int) (seed % 220));
    assertThat((int) FloatType.F32.encode(value)).isEqualTo(Float.floatToRawIntBits((float) value));
    assertThat(FloatType.F32.decode(FloatType.F32.encode(value))).isEqualTo((double) (float) value);
  }
}
