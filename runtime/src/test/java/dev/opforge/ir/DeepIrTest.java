package dev.opforge.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a program nests too deep meets a limit, not the end of the stack. */
@Timeout(10)
final class DeepIrTest {
  private static final int DEEP = 100_000;

  private final Context context = new Context();

  private Operation modules(int depth) {
    ModuleOp root = ModuleOp.create(new Builder(context));
    ModuleOp innermost = root;
    for (int i = 1; i < depth; i++) {
      innermost = ModuleOp.create(Builder.atEnd(innermost.body().addBlock()));
    }
    innermost.body().addBlock();
    return root;
  }

  private static <T> T nest(T core, UnaryOperator<T> wrap) {
    T whole = core;
    for (int i = 0; i < DEEP; i++) {
      whole = wrap.apply(whole);
    }
    return whole;
  }

  @Test
  void regionsUpToTheLimitPrintAndParseBack() {
    String text = Text.print(modules(Limits.REGION_DEPTH));
    assertThat(Text.parse(context, text).collect(ModuleOp.class)).hasSize(Limits.REGION_DEPTH);
  }

  @Test
  void deeperRegionsCanBeWalkedCopiedAndErasedButAreInvalid() {
    Operation root = modules(DEEP);
    String limit = "deeper than the limit of " + Limits.REGION_DEPTH;
    assertThatThrownBy(() -> Verifier.verify(root))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(limit);
    assertThatThrownBy(() -> Text.print(root))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(limit);
    List<ModuleOp> copies = root.copy().collect(ModuleOp.class);
    copies.get(0).erase();
    assertThat(copies).hasSize(DEEP).allMatch(Operation::isErased);
  }

  @Test
  void deepTypesAttributesAndLocationsCannotBeMade() {
    String limit = "deeper than the limit of " + Limits.TYPE_DEPTH;
    assertThatThrownBy(
            () ->
                DeepIrTest.<Type>nest(
                    IntegerType.I1, type -> FunctionType.get(context, List.of(type), List.of())))
        .hasMessageContaining(limit);
    assertThatThrownBy(
            () ->
                DeepIrTest.<Attribute>nest(
                    Location.UNKNOWN, item -> ArrayAttr.get(context, List.of(item))))
        .hasMessageContaining(limit);
    assertThatThrownBy(() -> nest(Location.UNKNOWN, child -> new Location.Named("name", child)))
        .hasMessageContaining(limit);
  }

  @Test
  void instancesStayUniqueWhenHashesCollide() {
    List<String> names = List.of("");
    for (int i = 0; i < 8; i++) {
      names = names.stream().flatMap(name -> List.of(name + "Aa", name + "BB").stream()).toList();
    }
    Type early = context.type("vector<4xf32>");
    List<StringAttr> first = names.stream().map(name -> StringAttr.get(context, name)).toList();
    assertThat(first)
        .doesNotHaveDuplicates()
        .allMatch(attribute -> attribute == StringAttr.get(context, attribute.value()));
    assertThat(Text.parseType(context, "vector<4xf32>")).isSameAs(early);
  }
}
