package dev.opforge.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.CopyObjectOp;
import dev.opforge.spirv.testing.SpirvTestHost;
import dev.opforge.testing.Check;
import dev.opforge.testing.Instance;
import dev.opforge.tests.support.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Adds to each op's generated tests that {@code spirv-dis} reads its instruction as the grammar's.
 */
public final class GrammarHost extends SpirvTestHost {
  @Override
  public List<Check> checks(OpKind kind, Supplier<List<Instance>> instances) {
    List<Check> checks = new ArrayList<>(super.checks(kind, instances));
    Instruction instruction = Instruction.of(kind);
    if (instruction != null && instruction.opcode() >= 0) {
      checks.add(
          new Check(
              "spirv-dis names it as the grammar does",
              () -> instances.get().forEach(each -> checkName(each, instruction))));
    }
    return checks;
  }

  private static void checkName(Instance instance, Instruction instruction) {
    String set = Objects.requireNonNullElse(instruction.set(), "core");
    List<String> names = Grammars.names(set).getOrDefault(instruction.opcode(), List.of());
    assumeFalse(names.isEmpty(), "the op is newer than the grammar");
    assertThat(names)
        .as("the grammar's names of %s", instance.op().kind())
        .contains(instruction.name());
    Operation op = instance.op();
    if (op.kind().has(Trait.Pure) && instruction.encoding() == null && op.resultCount() == 1) {
      // A constant that nothing uses is not written.
      CopyObjectOp.create(Builder.after(op), op.result());
    }
    String listing =
        Run.peer(binaryOf(instance), "spirv-dis", "--raw-id", "-")
            .succeeded(instance.op().kind().name())
            .out();
    String start = instruction.set() == null ? "\\s" : "OpExtInst %\\d+ %\\d+ ";
    assertThat(listing).containsPattern(start + "(" + String.join("|", names) + ")\\s");
  }
}
