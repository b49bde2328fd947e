package dev.opforge.tests.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.tests.robustness.Contract.Outcome;
import dev.opforge.tests.robustness.Contract.Verdict;
import dev.opforge.tests.support.Outside;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The fuzzer's starting points, and small inputs for its findings. A name says if one is refused.
 */
final class FuzzInputsTest {
  static final Path INPUTS = Path.of("src/test/resources/fuzz");

  @TestFactory
  Stream<DynamicTest> texts() {
    return inputs("text", Contract::ofText);
  }

  @TestFactory
  Stream<DynamicTest> definitions() {
    return inputs("definitions", Contract::ofDefinitions);
  }

  @Test
  void aTypeAsAStride() {
    Binary in = Binary.library();
    int array = in.id();
    in.op(Opcode.OpDecorateId, array, Decoration.ArrayStrideIdEXT.value(), Binary.VOID)
        .basics()
        .op(Opcode.OpTypeRuntimeArray, array, Binary.INT);
    assertThat(Contract.ofBinary(in.bytes()).error())
        .contains("(OpTypeRuntimeArray): an array cannot have the stride !spirv.void");
  }

  @Test
  void aNegativeScopeInAType() {
    Binary in = Binary.library().basics();
    int negative = in.value(Opcode.OpConstant, in.type(Opcode.OpTypeInt, 32, 1), -1);
    in.type(
        Opcode.OpTypeCooperativeMatrixKHR,
        Binary.INT,
        negative,
        Binary.TWO,
        Binary.TWO,
        Binary.ONE);
    assertThat(Contract.ofBinary(in.bytes()).error())
        .contains("(OpTypeCooperativeMatrixKHR)", "scope");
  }

  private static Stream<DynamicTest> inputs(String folder, Function<byte[], Verdict> contract) {
    return Outside.files(INPUTS.resolve(folder), "").stream()
        .filter(Files::isRegularFile)
        .map(
            file ->
                dynamicTest(
                    file.getFileName().toString(),
                    () -> {
                      Verdict verdict = contract.apply(Files.readAllBytes(file));
                      assertThat(verdict.outcome() == Outcome.REFUSED)
                          .as(verdict.error())
                          .isEqualTo(file.getFileName().toString().startsWith("refused-"));
                    }));
  }
}
