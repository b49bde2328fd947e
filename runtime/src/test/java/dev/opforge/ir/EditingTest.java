package dev.opforge.ir;

import static dev.opforge.support.Ops.find;
import static dev.opforge.support.Ops.outline;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.support.Ops;
import dev.opforge.support.RandomIr;
import dev.opforge.support.Sample;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class EditingTest {
  private final Operation root = Ops.parse(Sample.TEXT);

  private static List<String> users(Value value) {
    return value.uses().stream().map(use -> Ops.nameOf(use.user()) + use.index()).toList();
  }

  @Test
  void replacingAValueMovesAllItsUses() {
    Value old = find(root, "a").result();
    Value replacement = Ops.create(Builder.before(find(root, "a")), "fresh").result();
    old.replaceAllUsesWith(replacement);
    assertThat(old.isUsed()).isFalse();
    assertThat(users(replacement)).containsExactlyInAnyOrder("b0", "b1", "use2");
  }

  @Test
  void erasingAnOpDropsTheUsesInsideIt() {
    Operation inner = find(root, "inner");
    find(root, "outer").erase();
    assertThat(outline(root)).isEqualTo("module a b last");
    assertThat(users(find(root, "a").result())).containsExactlyInAnyOrder("b0", "b1");
    assertThat(inner.isErased()).isTrue();
  }

  @Test
  void replacingAnOpErasesIt() {
    find(root, "b").replaceWith(List.of(find(root, "a").result()));
    assertThat(users(find(root, "a").result())).containsExactlyInAnyOrder("outer0", "use2");
  }

  @Test
  void edgesFollowTheirBranches() {
    Block target = find(root, "enter").successor(0);
    Block other = find(root, "repeat").successor(0);
    target.replaceAllUsesWith(other);
    assertThat(target.incomingEdges()).isEmpty();
    assertThat(other.incomingEdges())
        .extracting(edge -> Ops.nameOf(edge.branch()))
        .containsExactlyInAnyOrder("enter", "use", "repeat");
  }

  @Test
  void erasingAnArgumentRenumbersTheRest() {
    Block block = requireNonNull(find(root, "use").block());
    block.addArgument(FloatType.F16);
    BlockArgument kept = block.addArgument(FloatType.F64);
    block.eraseArgument(1);
    assertThat(kept.index()).isEqualTo(1);
    assertThat(block.argument(1)).isSameAs(kept);
  }

  @Test
  void aWalkTakesParentsFirst() {
    assertThat(outline(root)).isEqualTo("module a b outer enter use late inner repeat last");
    assertThat(outline(find(root, "late"))).isEqualTo("late inner");
  }

  @Test
  void aWalkSkipsWhatItsVisitorErasesOrInserts() {
    List<String> visited = new ArrayList<>();
    root.walk(
        op -> {
          visited.add(Ops.nameOf(op));
          if (Ops.nameOf(op).equals("outer")) {
            Ops.create(Builder.after(op), "fresh");
            op.erase();
          }
        });
    assertThat(visited).containsExactly("module", "a", "b", "outer", "last");
    assertThat(outline(root)).isEqualTo("module a b fresh last");
  }

  @Test
  void aCopyHasItsOwnValuesAndBlocksButSharesOuterValues() {
    Operation copy = find(root, "outer").copy();
    Operation use = find(copy, "use");
    assertThat(use.operands())
        .containsExactly(
            find(copy, "late").result(),
            requireNonNull(use.block()).argument(0),
            find(root, "a").result());
    assertThat(use.successor(0)).isSameAs(find(copy, "late").block());
    use.setAttribute("mark", UnitAttr.UNIT);
    assertThat(find(root, "use").attribute("mark")).isNull();
  }

  @Property(tries = 200, seed = "1")
  void aCopyPrintsAlikeAndOutlivesItsOriginal(@ForAll long seed) {
    Operation original = new RandomIr(Ops.newContext(), seed).module();
    PrintOptions all = new PrintOptions(true, true);
    String text = Text.print(original, all);
    Operation copy = original.copy();
    original.erase();
    assertThat(Verifier.check(copy)).isEmpty();
    assertThat(Text.print(copy, all)).isEqualTo(text);
  }

  @Property(tries = 100, seed = "1")
  void aBlockAndItsUsesAgreeWithAListThroughRandomEdits(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Block block = new Block(Ops.newContext());
    List<Operation> model = new ArrayList<>(List.of(Ops.create(Builder.atEnd(block), "first")));
    for (int step = 0; step < 60; step++) {
      Operation op = model.get(random.nextInt(model.size()));
      Operation other = model.get(random.nextInt(model.size()));
      int edit = op == other ? 0 : random.nextInt(5);
      if (edit <= 1) {
        model.add(
            model.indexOf(op) + 1,
            Ops.create(Builder.after(op), "made", op.result(), other.result()));
      } else if (edit == 2) {
        op.moveTo(block, other);
        model.remove(op);
        model.add(model.indexOf(other), op);
      } else if (edit == 3 && op.operandCount() > 0) {
        op.setOperand(random.nextInt(2), other.result());
      } else {
        op.replaceWith(other.results());
        model.remove(op);
      }
      assertThat(block).containsExactlyElementsOf(model);
      int index = random.nextInt(model.size());
      Operation probe = model.get(index);
      assertThat(model).filteredOn(each -> each.isBefore(probe)).hasSize(index);
      assertThat(probe.result().uses())
          .extracting(Use::user)
          .containsExactlyInAnyOrderElementsOf(usersOf(probe.result(), model));
    }
  }

  private static List<Operation> usersOf(Value value, List<Operation> ops) {
    return ops.stream()
        .flatMap(op -> op.operands().stream().filter(value::equals).map(operand -> op))
        .toList();
  }
}
