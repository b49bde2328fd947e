package dev.opforge.tests.robustness;

import static dev.opforge.builtin.type.FloatType.F32;
import static dev.opforge.builtin.type.IntegerType.I32;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.build.FunctionBuilder;
import dev.opforge.spirv.build.SpirvBuilder;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Writing and then reading changes nothing, and nor does printing and then parsing. */
final class RandomModulesTest {
  @Property(tries = 200, seed = "1")
  void writeThenRead(@ForAll long seed) {
    SpirvModuleOp built = new RandomModule(seed).build();
    SpirvModuleOp read = Spirv.read(Spirv.write(built));
    assertThat(instructionsOf(read)).isEqualTo(instructionsOf(built));
    // The first reading has gathered constants at the start of each function; now all must stay.
    assertThat(Text.print(Spirv.read(Spirv.write(read)))).isEqualTo(Text.print(read));
  }

  @Property(tries = 200, seed = "1")
  void printThenParse(@ForAll long seed) {
    SpirvModuleOp built = new RandomModule(seed).build();
    SpirvModuleOp parsed =
        Text.parse(Spirv.newContext(), Text.print(built)).collect(SpirvModuleOp.class).get(0);
    assertThat(Text.print(parsed, PrintOptions.GENERIC))
        .isEqualTo(Text.print(built, PrintOptions.GENERIC));
    assertThat(Spirv.write(parsed)).isEqualTo(Spirv.write(built));
  }

  /** Describes the ops that are instructions of their own, with where each operand comes from. */
  private static List<String> instructionsOf(SpirvModuleOp module) {
    List<Operation> ops = new ArrayList<>(module.collect(Operation.class));
    ops.removeIf(
        op ->
            op instanceof ConstantOp
                || op instanceof AddressOfOp
                || op instanceof AnnotateTypeOp
                || op.kind().name().startsWith("spirv.mlir.")
                || op.successorCount() > 0);
    return ops.stream()
        .map(
            op ->
                op.kind().name()
                    + op.resultTypes()
                    + op.extraAttributes()
                    + op.operands().stream().map(value -> originOf(value, ops)).toList())
        .toList();
  }

  private static String originOf(Value value, List<Operation> ops) {
    if (value.definingOp() instanceof ConstantOp constant) {
      return constant.value().toString();
    }
    return value.definingOp() instanceof AddressOfOp address
        ? address.variable()
        : value.type() + " from " + ops.indexOf(value.definingOp());
  }

  private static final class RandomModule {
    private final SplittableRandom random;
    private final SpirvBuilder spirv = SpirvBuilder.forVulkan();
    private final List<GlobalVariableOp> globals = new ArrayList<>();
    private final List<FuncOp> functions = new ArrayList<>();

    RandomModule(long seed) {
      random = new SplittableRandom(seed);
    }

    SpirvModuleOp build() {
      for (int i = random.nextInt(3); i >= 0; i--) {
        globals.add(spirv.global("größe " + i, type(3), StorageClass.Private));
      }
      for (int i = random.nextInt(3); i >= 0; i--) {
        functions.add(
            spirv.function(
                "f" + i,
                F32,
                List.of(F32),
                f -> f.returnValue(number(f, List.of(f.parameter(0)), 4))));
      }
      return spirv.finish();
    }

    private Type type(int depth) {
      return switch (random.nextInt(depth == 0 ? 2 : 4)) {
        case 0 ->
            pick(
                List.of(
                    I32, IntegerType.SI32, IntegerType.I8, IntegerType.I64, F32, FloatType.F64));
        case 1 -> spirv.vector(random.nextInt(2, 5), F32);
        case 2 -> spirv.array(random.nextInt(1, 9), type(depth - 1));
        default ->
            spirv.struct(
                Stream.generate(() -> type(depth - 1))
                    .limit(random.nextInt(1, 4))
                    .toArray(Type[]::new));
      };
    }

    private Value number(FunctionBuilder f, List<Value> visible, int depth) {
      if (depth == 0) {
        return random.nextBoolean()
            ? pick(visible)
            : f.constant(Float.intBitsToFloat(random.nextInt()));
      }
      Value a = number(f, visible, depth - 1);
      List<Value> more = Stream.concat(visible.stream(), Stream.of(a)).toList();
      return switch (random.nextInt(6)) {
        case 0 ->
            f.choose(
                f.lessThan(a, pick(more)),
                () -> number(f, more, depth - 1),
                () -> number(f, more, depth - 1));
        case 1 ->
            f.fold(
                f.constant(0),
                f.convert(a, I32),
                a,
                (sum, index) -> f.add(sum, number(f, more, depth - 1)));
        case 2 -> {
          Value pointer = f.address(pick(globals));
          f.ifThen(f.equal(a, pick(more)), () -> f.store(pointer, f.load(pointer)));
          yield a;
        }
        case 3 -> functions.isEmpty() ? f.negate(a) : f.call(pick(functions), a);
        default -> annotated(f.multiply(a, number(f, more, depth - 1)));
      };
    }

    private Value annotated(Value value) {
      Operation op = Objects.requireNonNull(value.definingOp());
      op.setAttribute("no_contraction", random.nextBoolean() ? UnitAttr.UNIT : null);
      op.setAttribute(
          "debug_name",
          random.nextBoolean()
              ? StringAttr.get(op.context(), pick(List.of("", "x", "1 \"光\"")))
              : null);
      return value;
    }

    private <T> T pick(List<T> items) {
      return items.get(random.nextInt(items.size()));
    }
  }
}
