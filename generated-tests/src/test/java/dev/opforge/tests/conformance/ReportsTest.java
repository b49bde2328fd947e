package dev.opforge.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Inputs on which other tools went wrong behave as their first lines say. */
class ReportsTest {
  @Test
  void executionModeWithTooFewNumbersIsRefused() {
    Run run = Run.opforge("", "opt", report("execution-mode-arity.mlir"));
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("execution-mode-arity.mlir:7:", "LocalSize");
  }

  @Test
  void twoEdgesToOneBlockKeepTheirValues() {
    byte[] binary =
        Run.opforge("", "translate", "--serialize-spirv", report("two-edges-one-block.mlir"))
            .succeeded()
            .bytes();
    validate(binary);
    assertThat(disassemble(binary))
        .containsPattern(
            "OpSelect %uint %\\w+ %uint_10 %uint_20|OpPhi %uint (%uint_10 %\\w+ %uint_20|%uint_20 %\\w+ %uint_10) ");
  }

  @Test
  void breakInsideIfKeepsItsExits() {
    String pattern = "Op(LoopMerge|SelectionMerge|BranchConditional|Return)\\b";
    byte[] original = assemble("break-inside-if.spvasm");
    assertThat(matches(pattern, roundTrip(original))).isEqualTo(matches(pattern, original));
  }

  @Test
  void linesBetweenBlocksSurvive() {
    assertThat(matches("OpLine %\\w+ (\\d+)", roundTrip(assemble("line-between-blocks.spvasm"))))
        .containsOnly("10", "20", "30");
  }

  @Test
  void nestedLoopsKeepTheirHints() {
    assertThat(
            matches(
                "OpLoopMerge %\\w+ %\\w+ (\\w+)",
                roundTrip(assemble("nested-loop-control.spvasm"))))
        .containsExactly("None", "Unroll", "DontUnroll", "None");
  }

  private static String report(String name) {
    return Outside.shared("cases/reports/" + name).toString();
  }

  private static byte[] assemble(String name) {
    return Run.peer(new byte[0], "spirv-as", "--target-env", "vulkan1.1", "-o", "-", report(name))
        .succeeded()
        .bytes();
  }

  private static byte[] roundTrip(byte[] binary) {
    String text = Run.opforge(binary, "translate", "--deserialize-spirv").succeeded().out();
    byte[] written = Run.opforge(text, "translate", "--serialize-spirv").succeeded().bytes();
    validate(written);
    return written;
  }

  private static void validate(byte[] binary) {
    Run.peer(binary, "spirv-val", "--target-env", "vulkan1.1", "-").succeeded();
  }

  private static String disassemble(byte[] binary) {
    return Run.peer(binary, "spirv-dis", "-").succeeded().out();
  }

  private static List<String> matches(String pattern, byte[] binary) {
    return Pattern.compile(pattern)
        .matcher(disassemble(binary))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
