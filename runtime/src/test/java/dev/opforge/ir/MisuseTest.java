package dev.opforge.ir;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.support.Ops;
import dev.opforge.support.Sample;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Each misuse fails at once, says why, and leaves the IR as it was. */
final class MisuseTest {
  private final Operation root = Ops.parse(Sample.TEXT);
  private final Operation foreign = Ops.parse(Sample.TEXT);

  private Operation op(String name) {
    return Ops.find(root, name);
  }

  private Block blockOf(String name) {
    return requireNonNull(op(name).block());
  }

  private void refuses(String reason, ThrowingCallable misuse) {
    String before = Text.print(root);
    int uses = op("a").result().uses().size();
    assertThatThrownBy(misuse)
        .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class)
        .hasMessageContaining(reason);
    assertThat(Verifier.check(root)).isEmpty();
    assertThat(Text.print(root)).isEqualTo(before);
    assertThat(op("a").result().uses()).hasSize(uses);
  }

  @Test
  void erasingWhatIsUsed() {
    refuses("still uses it", op("a")::erase);
    refuses("'t.use' still uses it", op("late")::erase);
    refuses("'t.repeat' still uses it", blockOf("use")::erase);
    refuses("it is used", () -> blockOf("use").eraseArgument(0));
  }

  @Test
  void usingWhatWasErased() {
    Operation erased = Ops.create(Builder.before(op("b")), "erased", op("a").result());
    Builder builder = Builder.before(erased);
    erased.erase();
    refuses("was erased", erased::erase);
    refuses("was erased", () -> blockOf("a").append(erased));
    refuses("was erased", () -> erased.setOperand(0, op("a").result()));
    refuses("erased op", () -> op("b").setOperand(0, erased.result()));
    refuses("moved or erased", () -> Ops.create(builder, "fresh", op("a").result()));
    Value argument = blockOf("use").addArgument(IntegerType.I32);
    blockOf("use").eraseArgument(1);
    refuses("erased block argument", () -> op("use").setOperand(0, argument));
  }

  @Test
  void erasingTheOpThatIsVisitedNext() {
    Operation doomed = op("last");
    assertThatThrownBy(() -> root.walk(op -> eraseAfter(op, "repeat", doomed)))
        .hasMessage("'t.last' was erased");
    Operation other = Ops.find(foreign, "last");
    assertThatThrownBy(
            () -> requireNonNull(other.block()).forEach(op -> eraseAfter(op, "outer", other)))
        .hasMessage("'t.last' was erased");
  }

  private static void eraseAfter(Operation visited, String name, Operation doomed) {
    if (Ops.nameOf(visited).equals(name)) {
      doomed.erase();
    }
  }

  @Test
  void insertingTwice() {
    refuses("in a block already", () -> blockOf("use").append(op("last")));
    refuses("in a region already", () -> op("late").region(1).append(blockOf("inner")));
    Builder builder = Builder.before(op("last"));
    refuses("another op", () -> Ops.start(builder, "fresh").addRegions(op("late").regions()));
    Region region = new Region(root.context());
    refuses(
        "given twice",
        () -> builder.create(Ops.start(builder, "fresh").addRegions(List.of(region, region))));
    OperationState first = Ops.start(builder, "first").addRegions(List.of(region));
    OperationState second = Ops.start(builder, "second").addRegions(List.of(region));
    builder.create(first);
    refuses("made an op already", () -> builder.create(first));
    refuses("another op", () -> builder.create(second));
  }

  @Test
  void insertingAtAPlaceElsewhere() {
    refuses("not in this block", () -> op("last").moveTo(blockOf("use"), op("a")));
    refuses(
        "not in this region",
        () -> op("late").region(1).insert(new Block(root.context()), blockOf("use")));
    refuses("not in one block", () -> op("a").isBefore(op("use")));
  }

  @Test
  void puttingSomethingInsideItself() {
    refuses("inside itself", () -> op("outer").moveTo(blockOf("inner"), null));
    refuses("inside itself", () -> blockOf("inner").takeOpsFrom(op("b")));
    refuses("inside itself", () -> op("late").region(1).takeBlocksFrom(op("outer").region(0)));
    refuses("its own value", () -> op("outer").replaceWith(op("late").results()));
    refuses("its own value", () -> op("outer").replaceWith(blockOf("use").arguments()));
    Block detached = new Block(root.context());
    Operation holder = op("late").copy();
    detached.append(holder);
    refuses("inside itself", () -> holder.region(1).append(detached));
  }

  @Test
  void mixingContexts() {
    Value value = Ops.find(foreign, "a").result();
    StringAttr text = StringAttr.get(foreign.context(), "text");
    String reason = "another context";
    refuses(reason, () -> op("b").setOperand(0, value));
    refuses(reason, () -> op("a").result().replaceAllUsesWith(value));
    refuses(reason, () -> op("b").setOperandGroup(0, List.of(op("a").result(), value)));
    refuses(reason, () -> Ops.create(Builder.before(op("b")), "fresh", op("a").result(), value));
    refuses(reason, () -> Ops.find(foreign, "last").moveTo(blockOf("a"), null));
    refuses(reason, () -> op("enter").setSuccessor(0, new Block(foreign.context())));
    refuses(reason, () -> op("a").setAttribute("note", text));
    refuses(reason, () -> root.setAttribute("sym_name", text));
    refuses(reason, () -> op("a").result().setType(foreign.context().type("vector<2xi32>")));
    refuses(reason, () -> ArrayAttr.get(root.context(), List.of(text)));
  }

  @Test
  void givingPartsThatDoNotFit() {
    refuses("has 1 results, not 0", () -> op("b").replaceWith(List.of()));
    refuses("has 0 results", op("last")::result);
    refuses(
        "must be a string",
        () -> root.setAttribute("sym_name", ArrayAttr.get(root.context(), List.of())));
  }
}
