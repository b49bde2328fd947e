package dev.opforge.tests.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.pass.CsePass;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.lowering.LoweringDialect;
import dev.opforge.lowering.func.op.CallOp;
import dev.opforge.lowering.func.op.FuncOp;
import dev.opforge.lowering.func.op.ReturnOp;
import dev.opforge.lowering.pass.ConvertGpuToSpirvPass;
import dev.opforge.lowering.pass.ConvertPtrToSpirvPass;
import dev.opforge.pass.Pass;
import dev.opforge.pass.PassManager;
import dev.opforge.pass.PassRegistry;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PassManagerTest {
  private record Step(String name, Consumer<Operation> action) implements Pass {
    @Override
    public void run(Operation root) {
      action.accept(root);
    }
  }

  private final Context context = new Context(new LoweringDialect());
  private final PassRegistry registry = new PassRegistry(context);
  private final ModuleOp module =
      Text.parse(
          context,
          "func.func @outer() { return }\ngpu.module @kernels { func.func @inner() { return } }");

  @Test
  void nestedPipelinesRunOnDirectChildrenOnly() {
    List<String> visited = new ArrayList<>();
    Pass visit = new Step("visit", op -> visited.add(SymbolTables.nameOf(op)));
    PassManager passes = new PassManager();
    passes.nest("func.func").add(visit);
    passes.nest("gpu.module").nest("func.func").add(visit);
    passes.nest(PassManager.ANY).add(visit);

    passes.run(module);

    assertThat(visited).containsExactly("outer", "inner", "outer", "kernels");
  }

  @Test
  void aPassThatBreaksTheIrIsNamed() {
    PassManager passes =
        new PassManager()
            .add(new Step("vandal", root -> root.walk(ReturnOp.class, Operation::erase)));
    assertThatThrownBy(() -> passes.run(module))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("(after vandal)");
  }

  @Test
  void aPassOnOneFunctionMayAddASymbolForIt() {
    ModuleOp callers =
        Text.parse(
            context,
            """
            func.func private @old()
            func.func @first() { call @old() : () -> ()  return }
            func.func @second() { call @old() : () -> ()  return }
            """);
    Operation old = callers.body().entry().iterator().next();
    PassManager passes = new PassManager();
    passes
        .nest("func.func")
        .add(
            new Step(
                "own-callee",
                function ->
                    function.walk(
                        CallOp.class,
                        call -> {
                          FuncOp callee = (FuncOp) old.copy();
                          callee.setSymName("for_" + SymbolTables.nameOf(function));
                          Builder.before(function).insert(callee);
                          call.setCallee(callee.symName());
                        })));
    passes.run(callers);
    assertThat(Text.print(callers)).contains("call @for_first()", "call @for_second()");
  }

  @Test
  void onlyLocalPassesLeaveTheCallersThread() {
    ModuleOp many = Text.parse(context, "module {}\n".repeat(500));
    List<Thread> threads = new ArrayList<>();
    PassManager passes = new PassManager();
    passes
        .nest("builtin.module")
        .add(new CsePass())
        .add(new Step("note", op -> threads.add(Thread.currentThread())));
    passes.run(many);
    assertThat(threads).hasSize(500).containsOnly(Thread.currentThread());
    assertThat(passes.isLocal()).isFalse();
    assertThat(registry.parsePipeline("builtin.module(any(cse))").isLocal()).isTrue();
  }

  @Test
  void aPipelineRunsOnlyOnItsOp() {
    assertThatThrownBy(() -> registry.parsePipeline("func.func(cse)").run(module))
        .hasMessageContaining("cannot run a pipeline for 'func.func'");
  }

  @Test
  void pipelinesNest() {
    PassManager passes =
        registry.parsePipeline(
            " builtin.module( cse , gpu.module(any(), canonicalize{}), convert-ptr-to-spirv{storage-class=X})");
    assertThat(passes.name())
        .isEqualTo("builtin.module(cse,gpu.module(any(),canonicalize),convert-ptr-to-spirv)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"storage-class='a, b'", " storage-class=\"a, b\" ", "storage-class={a, b}"})
  void valuesMayBeQuoted(String options) {
    assertThat(
            ((ConvertPtrToSpirvPass) registry.create("convert-ptr-to-spirv", options))
                .storageClass())
        .isEqualTo("a, b");
  }

  @Test
  void anOptionWithoutAValueIsTrue() {
    assertThat(
            ((ConvertGpuToSpirvPass) registry.create("convert-gpu-to-spirv", "use-64bit-index"))
                .use64bitIndex())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "cse | as in 'builtin.module(cse)'",
        "builtin.module(cse | expected ',' or ')' at column 19",
        "builtin.module(cse,) | expected the name of a pass or op",
        "builtin.module(cse)) | expected nothing more",
        "builtin.module(ces) | there is no pass named 'ces'",
        "builtin.module(scf.for(cse)) | it is not isolated from above",
        "builtin.module(cse{deep=1}) | cse has no option 'deep'",
        "builtin.module(convert-gpu-to-spirv{use-64bit-index=2}) | takes a value of type boolean",
        "builtin.module(convert-ptr-to-spirv{storage-class='a}) | a value that is closed"
      })
  void malformedPipelinesSayWhatIsWrong(String pipeline, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> registry.parsePipeline(pipeline))
        .withMessageContaining(message);
  }
}
