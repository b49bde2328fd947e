package dev.opforge.tests;

import static dev.opforge.builtin.type.FloatType.F16;
import static dev.opforge.builtin.type.FloatType.F32;
import static dev.opforge.builtin.type.FloatType.F64;
import static dev.opforge.builtin.type.IntegerType.I1;
import static dev.opforge.builtin.type.IntegerType.I32;
import static dev.opforge.builtin.type.IntegerType.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.builtin.enums.Signedness;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.build.SpirvBuilder;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GLSqrtOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.tests.support.Gpu;
import dev.opforge.tests.support.Run;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the builder makes must satisfy {@code spirv-val}, and compute the right results. */
class SpirvBuilderTest {
  private final SpirvBuilder spirv = SpirvBuilder.forVulkan();

  private static String validate(SpirvModuleOp module, String environment) {
    byte[] binary = Spirv.write(module);
    Run.peer(binary, "spirv-val", "--target-env", environment, "-").succeeded();
    return Run.peer(binary, "spirv-dis", "-").succeeded().out();
  }

  /** Runs one workgroup, and returns the words of the last buffer. */
  private static int[] dispatch(SpirvModuleOp module, int[]... contents) {
    List<Gpu.Buffer> buffers = new ArrayList<>();
    for (int[] words : contents) {
      ByteBuffer data =
          ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      data.asIntBuffer().put(words);
      buffers.add(new Gpu.Buffer(data, false));
    }
    Gpu.run(Spirv.write(module), "main", new int[] {1, 1, 1}, buffers);
    int[] result = new int[contents[contents.length - 1].length];
    buffers.get(contents.length - 1).data().rewind().asIntBuffer().get(result);
    return result;
  }

  private static int[] bitsOf(float... values) {
    return IntStream.range(0, values.length).map(i -> Float.floatToIntBits(values[i])).toArray();
  }

  @Test
  void vectorAdd() {
    GlobalVariableOp a = spirv.storageBuffer("a", 0, 0, F32);
    GlobalVariableOp b = spirv.storageBuffer("b", 0, 1, F32);
    GlobalVariableOp sum = spirv.storageBuffer("sum", 0, 2, F32);
    spirv.compute(
        "main",
        64,
        1,
        1,
        f -> {
          Value i = f.globalId(0);
          f.ifThen(
              f.lessThan(i, f.length(sum)),
              () ->
                  f.store(
                      f.element(sum, i), f.add(f.load(f.element(a, i)), f.load(f.element(b, i)))));
        });
    SpirvModuleOp module = spirv.finish();

    assertThat(module.vceTriple())
        .hasToString("#spirv.vce<v1.0, [Shader], [SPV_KHR_storage_buffer_storage_class]>");
    assertThat(module.collect(EntryPointOp.class).get(0).interfaceAttr())
        .containsExactly("GlobalInvocationId");
    assertThat(validate(module, "vulkan1.0"))
        .contains("OpFAdd", "OpArrayLength", "LocalSize 64 1 1");
    assertThat(dispatch(module, bitsOf(1, 2, 3), bitsOf(0.5f, -2, 40), new int[3]))
        .isEqualTo(bitsOf(1.5f, 0, 43));
  }

  @Test
  void loopsCarryValuesAndNest() {
    GlobalVariableOp out = spirv.storageBuffer("out", 0, 0, I32);
    SpecConstantOp rounds = spirv.specConstant("rounds", 7, I32, 10);
    FuncOp gcd =
        spirv.function(
            "gcd",
            I32,
            List.of(I32, I32),
            f ->
                f.returnValue(
                    f.whileLoop(
                            List.of(f.parameter(0), f.parameter(1)),
                            pair -> f.notEqual(pair.get(1), f.constant(0)),
                            pair -> List.of(pair.get(1), f.remainder(pair.get(0), pair.get(1))))
                        .get(0)));
    spirv.compute(
        "main",
        1,
        1,
        1,
        f ->
            f.forRange(
                f.constant(0),
                f.length(out),
                i -> {
                  Value total =
                      f.fold(
                          f.constant(1),
                          f.value(rounds),
                          f.constant(0),
                          (sum, j) ->
                              f.choose(
                                  f.greaterThan(j, i),
                                  () -> f.add(sum, f.call(gcd, i, j)),
                                  () -> sum));
                  Value left = f.variable(total);
                  f.whileLoop(
                      () ->
                          f.choose(
                              f.atLeast(i, f.constant(2)),
                              () -> f.greaterThan(f.load(left), i),
                              () -> f.constant(false)),
                      () -> f.store(left, f.divide(f.load(left), i)));
                  f.store(f.element(out, i), f.load(left));
                }));
    SpirvModuleOp module = spirv.finish();
    assertThat(validate(module, "vulkan1.1")).contains("OpPhi", "SpecId 7");
    assertThat(dispatch(module, new int[11]))
        .isEqualTo(IntStream.range(0, 11).map(SpirvBuilderTest::loopsInJava).toArray());
  }

  private static int loopsInJava(int i) {
    int left =
        IntStream.range(i + 1, 10)
            .map(j -> BigInteger.valueOf(i).gcd(BigInteger.valueOf(j)).intValue())
            .sum();
    while (i >= 2 && left > i) {
      left /= i;
    }
    return left;
  }

  @Test
  void pathsMayReturnEarly() {
    FuncOp sign =
        spirv.function(
            "sign",
            F32,
            List.of(I1),
            f ->
                f.ifThenElse(
                    f.parameter(0),
                    () -> f.returnValue(f.constant(1f)),
                    () -> f.returnValue(f.constant(-1f))));
    spirv.compute(
        "main",
        1,
        1,
        1,
        f -> {
          f.ifThen(f.equal(f.localId(1), f.workgroupId(1)), f::returnVoid);
          f.barrier();
          f.forRange(
              f.constant(0),
              f.constant(4),
              i -> {
                f.run(sign, f.constant(true));
                f.returnVoid();
              });
        });
    assertThat(validate(spirv.finish(), "vulkan1.0")).contains("OpUnreachable", "OpControlBarrier");
  }

  @Test
  void buffersGetTheirStandardLayouts() {
    Type matrix = MatrixType.get(spirv.context(), 2, spirv.vector(2, F32));
    Type[] members = {
      F32, spirv.vector(3, F32), F32, spirv.array(2, F32), matrix, spirv.struct(F32), F16
    };
    GlobalVariableOp uniforms = spirv.uniformBuffer("uniforms", 0, 0, members);
    GlobalVariableOp pushed = spirv.pushConstants("pushed", members);
    GlobalVariableOp color = spirv.output("color", 0, spirv.vector(2, F32));
    spirv.entryPoint(
        ExecutionModel.Fragment,
        "main",
        f -> {
          Value red = f.apply(GLSqrtOp.KIND, f.load(f.member(uniforms, 2)));
          Value green = f.convert(f.load(f.member(pushed, 6)), F32);
          f.store(
              f.address(color),
              f.multiply(
                  f.construct(spirv.vector(2, F32), red, green),
                  f.constant(spirv.vector(2, F32), 1, 0.5)));
        });
    SpirvModuleOp module = spirv.finish();

    assertThat(offsetsOf(uniforms)).containsExactly(0L, 16L, 28L, 32L, 64L, 96L, 112L);
    assertThat(offsetsOf(pushed)).containsExactly(0L, 16L, 28L, 32L, 40L, 56L, 60L);
    assertThat(validate(module, "vulkan1.1"))
        .contains("OriginUpperLeft", "StoragePushConstant16")
        .doesNotContain("Float16");
  }

  private static List<Long> offsetsOf(GlobalVariableOp buffer) {
    return ((StructType) ((PointerType) buffer.type()).pointee())
        .members().stream().map(StructMember::offset).toList();
  }

  @Test
  void everyNumberConvertsToEveryOther() {
    List<Type> types = new ArrayList<>(List.of(F16, F32, F64));
    for (Signedness signedness : Signedness.values()) {
      types.addAll(List.of(IntegerType.get(16, signedness), IntegerType.get(64, signedness)));
    }
    spirv.compute(
        "main",
        1,
        1,
        1,
        f -> {
          for (Type from : types) {
            for (Type to : types) {
              assertThat(f.convert(f.constant(from, 3), to).type()).isSameAs(to);
              f.convert(f.constant(spirv.vector(2, from), 3), spirv.vector(2, to));
            }
          }
        });
    assertThat(validate(spirv.finish(), "vulkan1.0"))
        .contains("OpUConvert", "OpSConvert", "OpConvertFToU");
  }

  @Test
  void openClKernel() {
    SpirvBuilder cl = SpirvBuilder.forOpenCl();
    cl.kernel(
        "negate",
        List.of(cl.pointer(F32, StorageClass.CrossWorkgroup)),
        f -> {
          Value element = f.offset(f.parameter(0), f.globalId(0));
          f.store(element, f.negate(f.load(element)));
        });
    SpirvModuleOp module = cl.finish();
    assertThat(module.vceTriple().capabilities())
        .containsExactlyInAnyOrder(Capability.Addresses, Capability.Kernel, Capability.Int64);
    assertThat(validate(module, "opencl1.2")).contains("OpInBoundsPtrAccessChain");
  }

  @Test
  void aTargetLimitsWhatMayBeUsed() {
    spirv.target(Version.V1_3, List.of(Capability.Shader), List.of());
    spirv.compute("main", 1, 1, 1, f -> f.constant(I64, 1));
    assertThatThrownBy(spirv::finish)
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("Int64");
  }

  @Test
  void mistakesAreRefused() {
    assertThatThrownBy(() -> spirv.function("f", I32, List.of(), f -> {}))
        .hasMessageContaining("without returning a value");
    assertThatThrownBy(() -> spirv.function("f", null, List.of(), f -> f.constant(I32, 0.5)))
        .hasMessageContaining("0.5 is no value of 'i32'");
    assertThatThrownBy(
            () ->
                spirv.function(
                    "f",
                    null,
                    List.of(),
                    f -> {
                      f.returnVoid();
                      f.constant(1);
                    }))
        .hasMessageContaining("can never run");
    assertThatThrownBy(() -> spirv.storageBuffer("flags", 0, 0, I1))
        .hasMessageContaining("cannot hold 'i1'");

    spirv.compute("main", 1, 1, 1, f -> f.add(f.constant(1f), f.constant(1)));
    assertThatThrownBy(spirv::finish)
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("spirv.FAdd");
  }
}
