package dev.opforge.tests.generator;

import dev.opforge.ir.Context;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.text.Text;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type with random parameters and a random format, which can make random instances of itself. */
final class RandomType {
  private static final Map<String, List<?>> PLAIN_VALUES =
      Map.of(
          "int",
          List.of(0, 4, -1),
          "long",
          List.of(0L, 9_000_000_000L),
          "float",
          List.of(1.5f, Float.NaN),
          "boolean",
          List.of(true, false),
          "string",
          List.of("", "a>b"));

  final String name;

  private final Dice dice;
  private final List<String> kinds = new ArrayList<>();
  private final List<Boolean> optional = new ArrayList<>();
  private final String format;

  RandomType(String name, Dice dice) {
    this.name = name;
    this.dice = dice;
    List<RandomFormat.Item> items = new ArrayList<>();
    for (int i = 0, count = 1 + dice.below(3); i < count; i++) {
      kinds.add(
          dice.pick(
              "int",
              "int",
              "long",
              "float",
              "boolean",
              "string",
              "AnyType",
              "AnyType",
              "Angled",
              "Way",
              "Flags",
              "AnyAttr",
              "PairAttr",
              "AngledAttr"));
      optional.add(dice.oneIn(3));
      items.add(
          new RandomFormat.Item(
              dice.oneIn(6) ? "qualified($p" + i + ")" : "$p" + i,
              optional.get(i),
              optional.get(i)));
    }
    String body =
        new RandomFormat(dice, false)
            .of(
                dice.oneIn(6)
                    ? List.of(
                        new RandomFormat.Item(dice.pick("params", "struct(params)"), false, false))
                    : items);
    format = dice.oneIn(5) ? body : "`<` " + body + " `>`";
  }

  /** Returns the type's definition, on one line. */
  String definition() {
    String parameters =
        IntStream.range(0, kinds.size())
            .mapToObj(
                i ->
                    "p"
                        + i
                        + ": "
                        + (optional.get(i) ? "Optional<" + kinds.get(i) + ">" : kinds.get(i)))
            .collect(Collectors.joining(", "));
    return "  "
        + name
        + ": {summary: Random., parameters: {"
        + parameters
        + "}, assemblyFormat: '"
        + format
        + "'}\n";
  }

  /** Returns an instance, or nothing if the type refuses the parameters that were drawn. */
  Optional<Type> instantiate(Context context, ClassLoader project)
      throws ReflectiveOperationException {
    List<@Nullable Object> arguments = new ArrayList<>(List.of(context));
    for (int i = 0; i < kinds.size(); i++) {
      arguments.add(optional.get(i) && dice.oneIn(2) ? null : value(context, kinds.get(i)));
    }
    Method factory =
        Stream.of(project.loadClass("com.example.fuzz.type." + name + "Type").getMethods())
            .filter(
                method ->
                    method.getName().equals("get")
                        && method.getParameterCount() == arguments.size())
            .findFirst()
            .orElseThrow();
    try {
      return Optional.of((Type) factory.invoke(null, arguments.toArray()));
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof MalformedIrException) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private Object value(Context context, String kind) {
    if (PLAIN_VALUES.containsKey(kind)) {
      return dice.pick(PLAIN_VALUES.get(kind));
    }
    return kind.equals("AnyType")
        ? context.type(dice.pick(RandomOp.TYPES))
        : Text.parseAttribute(
            context,
            dice.pick(
                Objects.requireNonNull(
                    RandomOp.KINDS.get(kind.endsWith("Attr") ? kind : kind + "Attr"))));
  }
}
