package dev.opforge.tests.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.lowering.arith.ArithDialect;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.op.AddiOp;
import dev.opforge.lowering.arith.op.MuliOp;
import dev.opforge.lowering.arith.op.SubiOp;
import dev.opforge.lowering.arith.op.XoriOp;
import dev.opforge.lowering.func.FuncDialect;
import dev.opforge.lowering.func.op.FuncOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Conversion;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.ConversionRewriter;
import dev.opforge.rewrite.ConversionTarget;
import dev.opforge.rewrite.GreedyDriver;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.rewrite.Rewriter;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The drivers, with patterns such as a user writes. */
class RewritingTest {
  private final Context context = new Context(new ArithDialect(), new FuncDialect());
  private final ModuleOp module =
      Text.parse(
          context,
          """
          func.func @f(%x: i16) -> i16 {
            %two = arith.constant 2 : i16
            %twice = arith.muli %two, %x : i16
            %r = arith.subi %twice, %x : i16
            return %r : i16
          }
          """);

  private final ConversionRewriter widening =
      new ConversionRewriter(context, type -> type == IntegerType.I16 ? IntegerType.I32 : type);

  private List<String> ops() {
    Verifier.verify(module);
    return module.collect(FuncOp.class).get(0).collect(Operation.class).stream()
        .skip(1)
        .map(op -> op.kind() + " " + op.resultTypes())
        .toList();
  }

  private static boolean widen(Operation op, Rewriter rewriter) {
    return op.operandCount() == 2 && rewriter.replace(op, op.kind(), op.operand(0), op.operand(1));
  }

  @Test
  void theGreedyDriverFoldsRewritesAndRemovesWhatIsLeftOver() {
    PatternSet<Rewriter> patterns =
        new PatternSet<>()
            .add(
                MuliOp.class,
                (op, rewriter) ->
                    Constants.is(op.rhs(), 2)
                        && rewriter.replace(op, AddiOp.KIND, op.lhs(), op.lhs()));

    assertThat(GreedyDriver.apply(module, patterns)).isTrue();

    assertThat(ops()).containsExactly("arith.addi [i16]", "arith.subi [i16]", "func.return []");
    assertThat(GreedyDriver.apply(module, patterns)).isFalse();
  }

  @Test
  void patternsThatUndoOneAnotherAreAnError() {
    PatternSet<Rewriter> endless = new PatternSet<>().add(RewritingTest::widen);
    assertThatThrownBy(() -> GreedyDriver.apply(module, endless))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("undo one another");
  }

  @Test
  void soAreTheyInAConversion() {
    var conversion =
        new Conversion<>(
            new ConversionTarget().illegal("arith.subi"),
            new PatternSet<ConversionRewriter>().add(RewritingTest::widen),
            widening);
    assertThatThrownBy(() -> conversion.applyInside(module))
        .hasMessageContaining(
            ":4:8: error: 'arith.subi' op cannot be converted: its patterns undo");
  }

  @Test
  void castsRemainOnlyWhereConvertedOpsMeetOthers() {
    PatternSet<ConversionRewriter> patterns =
        new PatternSet<ConversionRewriter>()
            .add(
                MuliOp.class,
                (op, rewriter) -> rewriter.replace(op, AddiOp.KIND, op.rhs(), op.rhs()))
            .add(
                SubiOp.class,
                (op, rewriter) -> rewriter.replace(op, XoriOp.KIND, op.lhs(), op.rhs()));

    new Conversion<>(new ConversionTarget().illegal("arith.muli", "arith.subi"), patterns, widening)
        .applyInside(module);

    String cast = "builtin.unrealized_conversion_cast ";
    assertThat(ops())
        .containsExactly(
            cast + "[i32]",
            "arith.constant [i16]",
            "arith.addi [i32]",
            "arith.xori [i32]",
            cast + "[i16]",
            "func.return []");
  }

  @Test
  void anOptionalOpThatFailsLeavesNoTrace() {
    List<String> before = ops();
    PatternSet<ConversionRewriter> patterns =
        new PatternSet<ConversionRewriter>()
            .add(
                MuliOp.class,
                (op, rewriter) -> {
                  AddiOp.create(
                      rewriter,
                      rewriter.convert(op.lhs()),
                      Numbers.constant(rewriter, IntegerType.I32, 1));
                  throw new ConversionException("it changed its mind");
                });

    new Conversion<>(new ConversionTarget().optional("arith"), patterns, widening)
        .applyInside(module);

    assertThat(ops()).isEqualTo(before);
  }

  @Test
  void anIllegalOpThatFailsGivesEveryReason() {
    PatternSet<ConversionRewriter> patterns =
        new PatternSet<ConversionRewriter>()
            .add((op, rewriter) -> rewriter.decline("it is odd"))
            .add((op, rewriter) -> rewriter.decline("it is small"));
    var conversion =
        new Conversion<>(
            new ConversionTarget().illegal("arith").legal("arith.constant"), patterns, widening);
    assertThatThrownBy(() -> conversion.applyInside(module))
        .hasMessageEndingWith("'arith.muli' op cannot be converted: it is odd, and it is small");
  }
}
