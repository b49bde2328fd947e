package dev.opforge.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Location;
import dev.opforge.support.Ops;
import dev.opforge.support.Sample;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Texts as editors save them, and the places that errors and ops get. */
final class SourceTest {
  private static String errorIn(Source source) {
    return source.render(
        catchThrowableOfType(DiagnosticException.class, () -> Text.parse(Ops.newContext(), source))
            .diagnostics()
            .get(0));
  }

  @Test
  void markLineEndsAndTabsChangeNothing() {
    String saved = "\uFEFF// größe\n" + Sample.TEXT.strip().replace("  ", "\t");
    assertThat(Text.print(Ops.parse(saved.replace("\n", "\r\n"))))
        .isEqualTo(Text.print(Ops.parse(Sample.TEXT)));
  }

  @Test
  void theCaretStandsUnderTheFault() {
    assertThat(errorIn(Source.of("ü.mlir", "\r\n\t\"t.ö\"(%x) : (i32) -> ()\r\n")))
        .isEqualTo(
            "ü.mlir:2:9: error: '%x' is not defined\n\t\"t.ö\"(%x) : (i32) -> ()\n\t      ^");
  }

  @Test
  void partsKeepTheirLineNumbers() {
    List<Source> parts = Source.of("a.mlir", "module {}\r\n// -----\r\n\r\n  ?").split();
    assertThat(parts).hasSize(2);
    assertThat(errorIn(parts.get(1))).startsWith("a.mlir:4:3: error:");
  }

  @Test
  void otherEncodingsAreNamed() {
    assertThat(errorIn(Source.of("a.mlir", "module {}".getBytes(UTF_16)))).contains("UTF-16");
    assertThat(errorIn(Source.of("a.mlir", new byte[] {3, 2, 0x23, 7}))).contains("binary file");
  }

  @Test
  void aLocationMayBeDefinedAfterItsUse() {
    Location location =
        Ops.find(
                Ops.parse(
                    "\"t.a\"() : () -> () loc(#later)\n#later = loc(callsite(\"f\"(\"f.c\":3:4) at \"g.c\":5:6))"),
                "a")
            .location();
    assertThat(location.origin()).isEqualTo(new Location.InText("f.c", 3, 4));
  }
}
