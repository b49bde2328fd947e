package dev.opforge.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.support.Ops;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A long text must give what reading it in order gives, locations and errors included. */
final class ReadAheadTest {
  private static final int UNITS = 4000;

  /** A name in scope keeps the parser from reading ahead. */
  private static final String IN_ORDER = "%first = \"t.first\"() : () -> i32\n";

  private static String unit(int i) {
    return """
        module @m%d {
          %%a = "t.a"() {n = %1$d} : () -> !word
          "t.b"(%%a) : (!word) -> () loc(#late)
        }
        """
        .formatted(i);
  }

  private static String text(IntFunction<String> units) {
    String text =
        IntStream.range(0, UNITS)
            .mapToObj(units)
            .collect(Collectors.joining("", "!word = i32\n", "#late = loc(\"a.c\":3:4)\n"));
    assertThat(text.length()).isGreaterThan(ReadAhead.FEWEST_BYTES);
    return text;
  }

  private static String outcome(String text) {
    try {
      Operation module = Ops.parse(text);
      StringBuilder printed = new StringBuilder();
      for (Operation op : module.region(0).entry()) {
        if (!Ops.nameOf(op).equals("first")) {
          printed.append(Text.print(op, new PrintOptions(false, true)));
        }
      }
      return printed.toString();
    } catch (DiagnosticException e) {
      return e.diagnostics().toString();
    }
  }

  private static String checkedOutcome(String text) {
    String outcome = outcome("\"t.first\"() : () -> ()\n" + text);
    assertThat(outcome).isEqualTo(outcome(IN_ORDER + text));
    return outcome;
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", " // note\n\n"})
  void aliasesAndLocationsSurvive(String lineEnd) {
    assertThat(checkedOutcome(text(ReadAheadTest::unit).replace("\n", lineEnd)))
        .contains("module @m3999", "\"t.b\"(%0) : (i32) -> () loc(\"a.c\":3:4)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "module {\nmodule @inner {\n}\nmodule @other {\n}\n}\n",
        "module {} module {}\n",
        "\"t.between\"() : () -> ()\n",
        "!other = f32\nmodule attributes {t.type = !other} {}\n",
        "module attributes {\nmodule.x = 1} {}\n",
        "\"t.holder\"() ({\n^entry(%x: i32):\nmodule {\n}\n\"t.use\"(%x) : (i32) -> ()\n}) : () -> ()\n"
      })
  void textThatMisleadsTheGuess(String odd) {
    assertThat(checkedOutcome(text(i -> i == 2500 ? odd : unit(i))))
        .contains("module @m2499", "module @m2501");
  }

  @Test
  void aNameInScopeCountsInLaterOps() {
    String text = text(i -> i == 2500 ? "%a = \"t.outer\"() : () -> i32\n" : unit(i));
    assertThat(checkedOutcome(text)).contains(":10005:3: error: '%a' is defined twice");
  }

  @Test
  void anAwaitedNameIsDefinedByTheNextOpThatHasIt() {
    String text = text(i -> i == 2500 ? "\"t.early\"(%a) : (f32) -> ()\n" : unit(i));
    assertThat(checkedOutcome(text)).contains("'%a' has the type 'i32', but is used as 'f32'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "module { \"t.b\"(%none) : (i32) -> () }\n",
        "module { \"t.b\"()[^none] : () -> () }\n",
        "module { ? }\n",
        "module { \"t.b\"() : () -> () loc(#never) }\n",
        "module attributes {t.type = !never} {}\n"
      })
  void theFirstErrorIsReported(String wrong) {
    assertThat(checkedOutcome(text(i -> i == 2500 || i == 3900 ? wrong : unit(i))))
        .startsWith("[test.mlir:10003:");
  }
}
