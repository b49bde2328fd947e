package dev.opforge.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.tests.support.Run;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs that are large enough for several threads give one result on any number of them. */
class ThreadsTest {
  private static final int FUNCTIONS = 3000;

  private static Run runOn(int processors, byte[] input, String... arguments) {
    return Run.opforgeWith(
        List.of("-XX:ActiveProcessorCount=" + processors, "-XX:TieredStopAtLevel=1"),
        input,
        arguments);
  }

  private static Run run(byte[] input, String... arguments) {
    Run alone = runOn(1, input, arguments);
    Run together = runOn(8, input, arguments);
    assertThat(together.err()).isEqualTo(alone.err());
    assertThat(together.bytes()).isEqualTo(alone.bytes());
    return together;
  }

  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
  }

  private static byte[] module(IntFunction<String> function) {
    return ("spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {\n"
            + repeat(FUNCTIONS, function)
            + "}\n")
        .getBytes(UTF_8);
  }

  /** It calls ahead, and shares a composite and a named struct with some other functions. */
  private static String function(int i) {
    return """
        spirv.func @f%1$d(%%x: f32) -> f32 "None" {
          %%v = spirv.Variable : !spirv.ptr<!spirv.struct<S%2$d, (f32, i32)>, Function>
          %%pair = spirv.Constant [%3$d.5 : f32, 1.0 : f32] : !spirv.array<2 x f32>
          %%part = spirv.CompositeExtract %%pair[0 : i32] {relaxed_precision} : !spirv.array<2 x f32>
          %%less = spirv.FOrdLessThan %%x, %%part : f32
          spirv.mlir.selection {
            spirv.BranchConditional %%less, ^then, ^end
          ^then:
            %4$s
            spirv.Branch ^end
          ^end:
            spirv.mlir.merge
          }
          spirv.ReturnValue %%part : f32
        }
        """
        .formatted(
            i,
            i / 700,
            i % 7,
            i + 1500 < FUNCTIONS
                ? "%y = spirv.FunctionCall @f" + (i + 1500) + "(%x) : (f32) -> f32"
                : "");
  }

  @Test
  void textAndBinary() {
    byte[] text = module(ThreadsTest::function);
    assertThat(run(text, "opt", "--mlir-print-debuginfo").succeeded().out())
        .contains("spirv.ReturnValue %1 : f32 loc(\"<stdin>\":45000:3)");
    byte[] binary = run(text, "translate", "--serialize-spirv").succeeded().bytes();
    String back = run(binary, "translate", "--deserialize-spirv").succeeded().out();
    assertThat(back.lines().filter(line -> line.contains("spirv.mlir.selection")))
        .hasSize(FUNCTIONS);
    Run.peer(binary, "spirv-val", "-").succeeded();
  }

  @Test
  void aNamedStructGetsItsBodyFromItsFirstMention() {
    byte[] text =
        module(i -> i == 2000 ? function(i).replace("S2, (f32,", "S4, (i32,") : function(i));
    assertThat(run(text, "opt").err())
        .startsWith("<stdin>:42003:")
        .contains("the struct 'S4' has other members");
  }

  /** Returns a binary of functions of 13 words and 3 ids, two of which also copy a given id. */
  private static byte[] functions(Binary binary, int copied) {
    for (int i = 0; i < FUNCTIONS; i++) {
      binary.function().value(Binary.COPY_OBJECT, Binary.INT, Binary.ONE);
      if (i == 1000 || i == 2900) {
        binary.value(Binary.COPY_OBJECT, Binary.INT, copied);
      }
      binary.end();
    }
    return binary.bytes();
  }

  @ParameterizedTest
  @CsvSource({"10, is not a value that can be used here", "6011, is not defined before this use"})
  void aValueOfAnotherFunctionIsRefusedAtItsFirstUse(int id, String message) {
    byte[] binary = functions(Binary.library().basics(), id);
    assertThat(run(binary, "translate", "--deserialize-spirv").err())
        .contains("word 13045", "%" + id + " " + message);
  }

  @Test
  void aDecoratedConstantIsSharedByAllFunctions() {
    Binary binary = Binary.library();
    binary.op(Opcode.OpDecorate, Binary.ONE, Decoration.RelaxedPrecision.value());
    String text =
        run(functions(binary.basics(), Binary.TWO), "translate", "--deserialize-spirv")
            .succeeded()
            .out();
    assertThat(text.lines().filter(line -> line.contains("spirv.mlir.referenceof")))
        .hasSize(FUNCTIONS);
  }

  /** It chooses among arrays of two types, whose order must not follow their hash codes. */
  private static String kernels(int i) {
    return """
        gpu.module @m%1$d {
          gpu.func @k(%%out: memref<%2$dxf32>) kernel
              attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
            %%i = gpu.thread_id x
            %%x = arith.constant %1$d.0 : f32
            %%y = arith.addf %%x, %%x : f32
            %%a = memref.alloca() : memref<%3$dxf32>
            %%b = memref.alloca() : memref<%3$dxf32>
            %%c = memref.alloca() : memref<%3$dxi32>
            %%d = memref.alloca() : memref<%3$dxi32>
            %%odd = arith.index_cast %%i : index to i1
            %%pair:2 = scf.if %%odd -> (memref<%3$dxf32>, memref<%3$dxi32>) {
              scf.yield %%a, %%d : memref<%3$dxf32>, memref<%3$dxi32>
            } else {
              scf.yield %%b, %%c : memref<%3$dxf32>, memref<%3$dxi32>
            }
            memref.store %%y, %%pair#0[%%i] : memref<%3$dxf32>
            memref.store %%y, %%out[%%i] : memref<%2$dxf32>
            gpu.return
          }
        }
        """
        .formatted(i, 8 + i % 50, 100 + i);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--convert-gpu-to-spirv --spirv-lower-abi-attrs --spirv-update-vce",
        "--pass-pipeline=builtin.module(gpu.module(gpu.func(canonicalize,cse)),convert-gpu-to-spirv,"
            + "spirv.module(spirv-lower-abi-attrs,spirv-update-vce))"
      })
  void passes(String flags) {
    String[] arguments = ("opt " + flags).split(" ", -1);
    String text = repeat(500, ThreadsTest::kernels);
    String expected =
        repeat(500, i -> Run.opforge(kernels(i), arguments).succeeded().out())
            .replace("}\n\nmodule {\n", "");
    assertThat(run(text.getBytes(UTF_8), arguments).succeeded().out()).isEqualTo(expected);
    String broken = text.replaceAll("(?s)(@m(200|450) .*?)8, 1, 1", "$10, 1, 1");
    assertThat(run(broken.getBytes(UTF_8), arguments).err()).startsWith("<stdin>:4202:3: error:");
  }
}
