package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.generator.problem.Problem;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every random format that the generator accepts reads back what it prints. {@code
 * -Dformats.rounds} runs more rounds, and {@code -Dformats.seed} others.
 */
class RandomFormatsTest {
  private static final int OPS = 500;
  private static final int TYPES = 150;
  private static final int INSTANCES = 30;

  private final List<String> failures = new ArrayList<>();
  private int customForms;

  static LongStream seeds() {
    long first = Long.getLong("formats.seed", 1);
    return LongStream.range(first, first + Long.getLong("formats.rounds", 1));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void acceptedFormatsReadBackWhatTheyPrint(long seed, @TempDir Path folder) throws Exception {
    Dice dice = new Dice(seed);
    Project project = new Project(folder).withAll(Path.of("src/test/dialects/fuzz"));
    List<RandomOp> drawn =
        IntStream.range(0, OPS).mapToObj(i -> new RandomOp("op" + i, dice)).toList();
    List<RandomOp> ops = keepAccepted(project, "ops", drawn, RandomOp::definition);
    List<RandomType> types =
        keepAccepted(
            project,
            "types",
            IntStream.range(0, TYPES).mapToObj(i -> new RandomType("Type" + i, dice)).toList(),
            RandomType::definition);
    assertThat(
            drawn.stream()
                .filter(op -> op.derivesFormat && !ops.contains(op))
                .map(RandomOp::definition))
        .as("refused derived formats")
        .isEmpty();

    try (URLClassLoader classes = project.load()) {
      Context context = Project.contextOf(classes);
      ops.forEach(op -> checkOp(op, context, dice));
      for (RandomType type : types) {
        checkType(type, context, classes);
      }
    }

    System.out.printf(
        "seed %d: %d ops and %d types accepted, %d instances in custom form%n",
        seed, ops.size(), types.size(), customForms);
    assertThat(failures).isEmpty();
    assertThat(ops)
        .as("a generator that refuses much would pass too easily")
        .hasSizeGreaterThan(OPS / 4);
    assertThat(types).hasSizeGreaterThan(TYPES / 4);
    assertThat(customForms)
        .as("so would printers that fall back on the generic form")
        .isGreaterThan(ops.size() * INSTANCES / 2);
  }

  private static <T> List<T> keepAccepted(
      Project project, String section, List<T> drawn, Function<T, String> definition)
      throws IOException {
    Function<List<T>, String> file =
        all ->
            all.stream()
                .map(definition)
                .collect(Collectors.joining("", "dialect: fuzz\n" + section + ":\n", ""));
    List<Problem> problems =
        project.with(section + ".yaml", file.apply(drawn)).generate().problems();
    Set<Integer> refused =
        problems.stream().map(problem -> problem.position().line() - 3).collect(Collectors.toSet());
    List<T> accepted =
        IntStream.range(0, drawn.size())
            .filter(i -> !refused.contains(i))
            .mapToObj(drawn::get)
            .toList();
    project.with(section + ".yaml", file.apply(accepted));
    return accepted;
  }

  private void checkOp(RandomOp op, Context context, Dice dice) {
    for (int i = 0; i < INSTANCES; i++) {
      Operation root = surround(op, context, dice);
      Verifier.verify(root);
      String text = Text.print(root, new PrintOptions(false, dice.oneIn(3)));
      customForms += text.contains("\"fuzz." + op.name + "\"") ? 0 : 1;
      String fault =
          fault(
              Text.print(root, PrintOptions.GENERIC),
              () -> Text.print(Text.parse(context, text), PrintOptions.GENERIC));
      if (fault != null) {
        failures.add(op.definition() + text + fault);
        return;
      }
    }
  }

  /** Returns a module in which an instance comes before another op, a block or a closing brace. */
  private static Operation surround(RandomOp op, Context context, Dice dice) {
    Builder builder = new Builder(context);
    ModuleOp module = ModuleOp.create(builder);
    builder.moveToEnd(module.body().addBlock());
    Region region = builder.create(RandomOp.start(builder, dice.pick("holder", "home"))).region(0);
    Block block = region.addBlock();
    Block target = block;
    if (op.isTerminator) {
      target = region.addBlock();
      builder.moveToEnd(target).create(RandomOp.start(builder, "end"));
      if (dice.oneIn(2)) {
        builder.moveToEnd(block).create(RandomOp.start(builder, "end"));
        block = region.addBlock();
      }
    }
    op.instantiate(builder.moveToEnd(block), block, target);
    switch (op.isTerminator
        ? "nothing"
        : dice.pick("nothing", "next", "source", "generic", "module")) {
      case "next" -> builder.create(RandomOp.start(builder, "next"));
      case "source" ->
          builder.create(RandomOp.start(builder, "source").addResultType(context.type("i32")));
      case "generic" -> builder.create(RandomOp.start(builder, "generic"));
      case "module" -> ModuleOp.create(builder).body().addBlock();
      default -> {}
    }
    return module;
  }

  private void checkType(RandomType type, Context context, ClassLoader classes)
      throws ReflectiveOperationException {
    List<Type> instances = new ArrayList<>();
    for (int i = 0; i < INSTANCES; i++) {
      type.instantiate(context, classes).ifPresent(instances::add);
    }
    // The cast lists the types at the top level, where the parser remembers them by their text.
    String text =
        "%0:"
            + instances.size()
            + " = builtin.unrealized_conversion_cast to "
            + instances.stream().map(Type::toString).collect(Collectors.joining(", "));
    String fault =
        instances.isEmpty()
            ? null
            : fault(
                instances,
                () ->
                    Objects.requireNonNull(Text.parse(context, text).body().entry().first())
                        .resultTypes());
    if (fault != null) {
      failures.add(type.definition() + fault);
    }
  }

  private static @Nullable String fault(Object expected, Supplier<Object> readBack) {
    try {
      Object actual = readBack.get();
      return expected.equals(actual) ? null : "reads as\n" + actual + "\nbut was\n" + expected;
    } catch (DiagnosticException e) {
      return e.getMessage();
    }
  }
}
