package dev.opforge.verify;

import static dev.opforge.support.Ops.find;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.support.Ops;
import dev.opforge.support.Sample;
import org.junit.jupiter.api.Test;

final class VerifierTest {
  private final Operation root = Ops.parse(Sample.TEXT);

  private void expect(String error) {
    assertThat(Verifier.check(root)).singleElement().asString().isEqualTo(error);
  }

  @Test
  void aPathThatAvoidsTheDefinition() {
    find(root, "enter").setSuccessor(0, requireNonNull(find(root, "use").block()));
    expect("test.mlir:6:3: error: 't.use' op operand #0 is not defined on every path to this use");
  }

  @Test
  void aValueThatLeavesItsRegion() {
    find(root, "b").setOperand(1, find(root, "late").result());
    expect(
        "test.mlir:2:6: error: 't.b' op operand #1 is defined in a region that does not enclose this use");
  }

  @Test
  void aValueThatEntersAnIsolatedOp() {
    ModuleOp isolated = ModuleOp.create(Builder.before(find(root, "last")));
    find(root, "outer").moveTo(isolated.body().addBlock(), null);
    expect(
        "test.mlir:3:10: error: 't.outer' op operand #0 is defined outside an op that is isolated from above");
  }

  @Test
  void aValueWhoseOpWasTakenOut() {
    find(root, "a").remove();
    expect("test.mlir:2:6: error: 't.b' op operand #0 is defined in no block");
  }

  @Test
  void aBranchOutOfItsRegion() {
    find(root, "repeat").setSuccessor(0, requireNonNull(find(root, "inner").block()));
    assertThat(Verifier.check(root))
        .singleElement()
        .asString()
        .containsAnyOf("another region", "target of a branch");
  }
}
