package dev.opforge.testing;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives the checks of a dialect's ops, types and attributes. One thread at a time may use it. */
public final class DialectTester {
  /** Types that break most constraints. */
  private static final List<String> ODD_TYPES =
      List.of(
          "none",
          "index",
          "i1",
          "i7",
          "si32",
          "vector<3xi1>",
          "vector<5xi64>",
          "tensor<2x2xf32>",
          "memref<f32>");

  private final Context context;
  private final TestHost host;
  private final List<String> typeTexts;
  private final List<Type> pool = new ArrayList<>();
  private final List<Type> poolWithOddTypes = new ArrayList<>();

  /** Creates a tester that builds ops from the host's types and some of the dialect's. */
  public DialectTester(Context context, TestHost host, List<String> types) {
    this.context = context.allowUnregisteredDialects(true);
    this.host = host;
    typeTexts = Stream.concat(host.commonTypes().stream(), types.stream()).distinct().toList();
  }

  /** Returns the round trips of an op, the host's checks, and a refusal for each declared rule. */
  public List<Check> checks(OpSpec spec) {
    Instances instances = new Instances(spec);
    List<Check> checks = new ArrayList<>();
    checks.add(new Check("round trip in custom form", () -> checkCustomForm(instances.get())));
    checks.add(
        new Check(
            "round trip in generic form",
            () -> checkRoundTrips(instances.get(), PrintOptions.GENERIC)));
    checks.addAll(host.checks(spec.kind, instances));
    checks.addAll(Refusals.of(spec, instances, this::poolWithOddTypes));
    return checks.stream()
        .map(check -> new Check(spec.kind + ": " + check.name(), check.body()))
        .toList();
  }

  /**
   * Returns the check that the text of a type gives one of some class, which prints and parses
   * back.
   */
  public Check checkType(Class<? extends Type> typeClass, String example) {
    return checkItem(typeClass, example, text -> Text.parseType(context, text));
  }

  /** Returns the same check for an attribute. */
  public Check checkAttribute(Class<? extends Attribute> attributeClass, String example) {
    return checkItem(attributeClass, example, text -> Text.parseAttribute(context, text));
  }

  private static Check checkItem(
      Class<?> itemClass, String example, Function<String, Object> parser) {
    return new Check(
        "round trip of " + example.strip(),
        () -> {
          Object item = parser.apply(example);
          if (!itemClass.isInstance(item) || !item.equals(parser.apply(item.toString()))) {
            throw new AssertionError(
                example
                    + " is no "
                    + itemClass.getSimpleName()
                    + " that survives being printed as "
                    + item);
          }
        });
  }

  private void checkCustomForm(List<Instance> instances) {
    if (instances.stream().noneMatch(Instance::printsInCustomForm)) {
      throw new AssertionError(
          "no example prints in custom form:\n" + Text.print(instances.get(0).module()));
    }
    checkRoundTrips(instances, PrintOptions.DEFAULT);
  }

  private void checkRoundTrips(List<Instance> instances, PrintOptions options) {
    for (Instance instance : instances) {
      String text = Text.print(instance.module(), options);
      Operation read;
      try {
        read = Text.parse(context, text);
      } catch (DiagnosticException e) {
        throw new AssertionError("cannot read back this text: " + e.getMessage() + "\n" + text, e);
      }
      Check.same(
          "this text reads back as other IR:\n" + text,
          Text.print(instance.module(), PrintOptions.GENERIC),
          Text.print(read, PrintOptions.GENERIC));
    }
  }

  private List<Type> pool() {
    if (pool.isEmpty()) {
      pool.addAll(typeTexts.stream().map(this::parseExampleType).distinct().toList());
    }
    return pool;
  }

  private List<Type> poolWithOddTypes() {
    if (poolWithOddTypes.isEmpty()) {
      poolWithOddTypes.addAll(pool());
      poolWithOddTypes.addAll(ODD_TYPES.stream().map(this::parseExampleType).toList());
    }
    return poolWithOddTypes;
  }

  private Type parseExampleType(String text) {
    try {
      return Text.parseType(context, text);
    } catch (DiagnosticException e) {
      throw new AssertionError(
          "the YAML's example " + text + " is no valid type: " + e.getMessage(), e);
    }
  }

  /** Parses an op's examples afresh for each check, and searches for them at most once. */
  private final class Instances implements Supplier<List<Instance>> {
    private final OpSpec spec;
    private List<String> examples;
    private boolean searched;

    Instances(OpSpec spec) {
      this.spec = spec;
      examples = spec.examples;
    }

    @Override
    public List<Instance> get() {
      if (examples.isEmpty() && !searched) {
        searched = true;
        examples = new InstanceSearch(context, host, spec, pool()).examples();
      }
      if (examples.isEmpty()) {
        throw new AssertionError("the op has no valid instance; its first test says why");
      }
      return examples.stream()
          .map(example -> Instance.parse(context, host, spec.kind, example))
          .toList();
    }
  }
}
