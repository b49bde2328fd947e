package dev.opforge.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Run;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Structs that point to each other print in bounded depth and size, as text that reads back. */
class TangledStructsTest {
  @Test
  void aLongChainReadsBack() {
    StringBuilder text = new StringBuilder("!s0 = !spirv.struct<S0, (f32)>\n");
    for (int i = 1; i <= 20_000; i++) {
      text.append(
          "!s%d = !spirv.struct<S%d, (!spirv.ptr<!s%d, Generic>)>\n".formatted(i, i, i - 1));
    }
    assertThat(printTwice(text + "func.func private @f(!s20000)"))
        .contains("!spirv.struct<S0, (f32)>");
  }

  @Test
  void structsThatAllPointToEachOtherStaySmall() {
    int count = 20;
    String members =
        IntStream.range(0, count)
            .mapToObj("!spirv.ptr<!spirv.struct<S%d>, Generic>"::formatted)
            .collect(Collectors.joining(", "));
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append("!s%d = !spirv.struct<S%d, (%s)>\n".formatted(i, i, members));
    }
    assertThat(printTwice(text + "func.func private @f(!s0)").length()).isLessThan(2_000_000);
  }

  private static String printTwice(String text) {
    String printed = Run.opforge(text, "opt").succeeded().out();
    assertThat(Run.opforge(printed, "opt").succeeded().out()).isEqualTo(printed);
    return printed;
  }
}
