package dev.opforge.tests.robustness;

import static dev.opforge.tests.robustness.Binary.INT;
import static dev.opforge.tests.robustness.Binary.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.VceDeduction;
import dev.opforge.tests.robustness.Contract.Outcome;
import dev.opforge.tests.support.Run;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Binaries that make sense as IR, but break a rule of SPIR-V. */
final class NonconformingBinaryTest {
  private static final int POINTER = 8;
  private static final int VARIABLE = 9;
  private static final int STRUCT = 10;
  private static final int ARRAY = 11;
  private static final int SPECIALIZED = 12;
  private static final int COPY = 13;
  private static final int MEMBER = -1;

  private static boolean isValid(byte[] binary) {
    return Run.peer(binary, "spirv-val", "-").exitCode() == 0;
  }

  /** Returns the module that a lenient reader makes of a binary that a strict one refuses. */
  private static SpirvModuleOp refused(Binary source, String error) {
    byte[] binary = source.bytes();
    assertThatThrownBy(() -> Spirv.read(binary))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(error);
    assertThat(isValid(binary)).isFalse();
    return Spirv.readLeniently(Spirv.newContext(), "input.spv", binary, true);
  }

  @Test
  void aSectionOutOfOrderCanBeRepaired() {
    SpirvModuleOp module =
        refused(
            Binary.library().basics().op(Opcode.OpCapability, Capability.Int64.value()),
            "(OpCapability): the capabilities must come before the types");
    assertThat(isValid(Spirv.write(module))).isTrue();
  }

  @Test
  void aLateVariableCanBeRepaired() {
    Binary in = Binary.library().basics();
    int pointer = in.type(Opcode.OpTypePointer, StorageClass.Function.value(), INT);
    in.function().value(Binary.COPY_OBJECT, INT, ONE);
    in.value(Opcode.OpVariable, pointer, StorageClass.Function.value());
    assertThat(
            isValid(
                Spirv.write(
                    refused(in.end(), "(OpVariable): a function's variables must come before"))))
        .isTrue();
  }

  @Test
  void aMissingCapabilityCanBeRepaired() {
    Binary in = Binary.library().basics();
    int wide = in.type(Opcode.OpTypeInt, 64, 0);
    int constant = in.value(Opcode.OpConstant, wide, 1, 0);
    in.function().value(Binary.COPY_OBJECT, wide, constant);
    SpirvModuleOp module = refused(in.end(), "Int64");
    VceDeduction.update(module);
    assertThat(isValid(Spirv.write(module))).isTrue();
  }

  @Test
  void aDecorationCannotBeRepeatedOrMisplaced() {
    refused(decorated(Decoration.Location, VARIABLE, 2), "%9 has the decoration Location already");
    refused(
        decorated(Decoration.Offset, MEMBER, 2),
        "member 0 of %10 has the decoration Offset already");
    refused(
        decorated(Decoration.Binding, STRUCT, 1), "Binding cannot decorate %10, only a variable");
  }

  @Test
  void noDecorationIsRefusedWhereTheValidatorAllowsIt() {
    List<String> wronglyRefused = new ArrayList<>();
    int refusals = 0;
    for (Decoration decoration : Decoration.KIND.cases()) {
      for (int target :
          new int[] {POINTER, VARIABLE, STRUCT, ARRAY, SPECIALIZED, COPY, MEMBER, ONE}) {
        for (int times = 1;
            times <= 2 && decoration.value() <= Decoration.InputAttachmentIndex.value();
            times++) {
          byte[] binary = decorated(decoration, target, times).bytes();
          Contract.Verdict verdict = Contract.ofBinary(binary);
          if (verdict.outcome() == Outcome.REFUSED
              && verdict.error().contains(decoration + (times == 1 ? " cannot" : " already"))) {
            refusals++;
            wronglyRefused.addAll(isValid(binary) ? List.of(verdict.error()) : List.of());
          }
        }
      }
    }
    assertThat(wronglyRefused).isEmpty();
    assertThat(refusals).isGreaterThan(100);
  }

  private static Binary decorated(Decoration decoration, int target, int times) {
    Binary in =
        Binary.library(
            Capability.Tessellation,
            Capability.SampleRateShading,
            Capability.InputAttachment,
            Capability.TransformFeedback,
            Capability.GeometryStreams);
    in.ids(COPY - POINTER + 1);
    for (int i = 0; i < times; i++) {
      int[] head =
          target == MEMBER
              ? new int[] {STRUCT, 0, decoration.value()}
              : new int[] {target, decoration.value()};
      in.op(
          target == MEMBER ? Opcode.OpMemberDecorate : Opcode.OpDecorate,
          head,
          new int[decoration.parameters().size()]);
    }
    int input = StorageClass.Input.value();
    return in.basics()
        .op(Opcode.OpTypePointer, POINTER, input, INT)
        .op(Opcode.OpVariable, POINTER, VARIABLE, input)
        .op(Opcode.OpTypeStruct, STRUCT, INT)
        .op(Opcode.OpTypeArray, ARRAY, INT, ONE)
        .op(Opcode.OpSpecConstant, INT, SPECIALIZED, 1)
        .function()
        .op(Binary.COPY_OBJECT, INT, COPY, ONE)
        .end();
  }
}
