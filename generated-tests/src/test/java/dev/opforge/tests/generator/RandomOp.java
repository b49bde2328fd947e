package dev.opforge.tests.generator;

import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.dialect.Arity;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.text.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An op with random parts and a random format, which can make random instances of itself. */
final class RandomOp {
  /** Types whose text starts and ends in every possible way. */
  static final List<String> TYPES =
      List.of(
          "i32",
          "f32",
          "index",
          "vector<2xi32>",
          "!fuzz.plain",
          "!fuzz.sized",
          "!fuzz.sized<0>",
          "() -> ()",
          "(i32) -> !fuzz.sized");

  /** Each kind of attribute, with values. */
  static final SortedMap<String, List<String>> KINDS = kinds();

  private static final List<String> NAMES =
      List.of(
          "a",
          "b",
          "c",
          "d",
          "e",
          "f",
          "g",
          "h",
          "j",
          "k",
          "m",
          "n",
          "loc",
          "attributes",
          "module",
          "next",
          "i32",
          "type",
          "state",
          "parser",
          "value",
          "class",
          "operands",
          "result");

  private record Part(String name, String term, Arity arity, @Nullable String defaultValue) {
    String declaration() {
      String type =
          arity == Arity.SINGLE
              ? term
              : (arity == Arity.OPTIONAL ? "Optional<" : "Variadic<") + term + ">";
      return name
          + ": "
          + (defaultValue == null ? type : "{type: " + type + ", default: " + defaultValue + "}");
    }
  }

  final String name;
  final boolean isTerminator;
  final boolean derivesFormat;

  private final Dice dice;
  private final Deque<String> names;
  private final List<Part> operands = new ArrayList<>();
  private final List<Part> attributes = new ArrayList<>();
  private final List<Part> results = new ArrayList<>();
  private final List<Part> regions = new ArrayList<>();
  private final List<Part> successors = new ArrayList<>();
  private final boolean impliesTerminator;
  private final String format;
  private boolean hasVariable;

  RandomOp(String name, Dice dice) {
    this.name = name;
    this.dice = dice;
    names = new ArrayDeque<>(dice.shuffled(NAMES));
    isTerminator = dice.oneIn(4);
    derivesFormat = dice.oneIn(12);
    impliesTerminator = dice.oneIn(2);
    IntStream.range(0, dice.below(4)).forEach(i -> operands.add(value(true)));
    IntStream.range(0, dice.below(4)).forEach(i -> attributes.add(attribute()));
    IntStream.range(0, dice.below(3))
        .forEach(
            i -> results.add(value(results.stream().allMatch(part -> part.arity == Arity.SINGLE))));
    addListed(regions, dice.oneIn(3), () -> dice.pick("AnyRegion", "AnyRegion", "SizedRegion"));
    addListed(successors, isTerminator, () -> "AnySuccessor");
    format = new RandomFormat(dice, true).of(items());
  }

  private static SortedMap<String, List<String>> kinds() {
    SortedMap<String, List<String>> kinds = new TreeMap<>();
    kinds.put("I32Attr", List.of("0 : i32", "7 : i32", "-1 : i32"));
    kinds.put("I64Attr", List.of("0", "-9000000000"));
    kinds.put("F32Attr", List.of("1.5 : f32", "0x7FC00000 : f32", "-0.0 : f32"));
    kinds.put("F64Attr", List.of("1.5", "0x7FF8000000000000 : f64"));
    kinds.put("I64ArrayAttr", List.of("[]", "[1, -2]"));
    kinds.put("StrArrayAttr", List.of("[\"a\", \"\"]"));
    kinds.put("TypeArrayAttr", List.of("[i32, () -> ()]"));
    kinds.put("BoolAttr", List.of("true", "false"));
    kinds.put("UnitAttr", List.of("unit"));
    kinds.put("StrAttr", List.of("\"\"", "\"a b\""));
    kinds.put("SymbolNameAttr", List.of("\"f\"", "\"a b\""));
    kinds.put("FlatSymbolRefAttr", List.of("@f", "@\"a b\""));
    kinds.put("SymbolRefAttr", List.of("@f", "@m::@f"));
    kinds.put("SymbolRefArrayAttr", List.of("[]", "[@f, @g]"));
    kinds.put("TypeAttr", TYPES);
    kinds.put("FunctionTypeAttr", List.of("() -> ()", "(i32) -> !fuzz.sized"));
    kinds.put("I32ArrayAttr", List.of("[]", "[1 : i32]"));
    kinds.put("DenseI64ArrayAttr", List.of("array<i64>", "array<i64: 1, -2>"));
    kinds.put("DictionaryAttr", List.of("{}", "{a = 1}"));
    kinds.put("ArrayAttr", List.of("[]", "[1, unit]"));
    kinds.put("ElementsAttr", List.of("dense<1> : vector<2xi32>"));
    kinds.put("IntegerAttr", List.of("true", "3", "-3 : i8"));
    kinds.put("TypedAttr", List.of("false", "2.0", "dense<1> : vector<2xi32>"));
    kinds.put("AngledAttr", List.of("#fuzz.angled<A>", "#fuzz.angled<B>"));
    kinds.put("WayAttr", List.of("#fuzz<way up>", "#fuzz<way down>", "#fuzz<way i32>"));
    kinds.put("StoredAttr", List.of("0 : i32", "1 : i32"));
    kinds.put("FlagsAttr", List.of("#fuzz<flags none>", "#fuzz<flags p,q>"));
    kinds.put("ScopeAttr", List.of("#fuzz.scope<Near>"));
    kinds.put("PairAttr", List.of("#fuzz.pair<1, 2>"));
    kinds.put("TailedAttr", List.of("#fuzz.tailed<1> : !fuzz.sized"));
    kinds.put("MarkAttr", List.of("#fuzz.mark"));
    kinds.put("AnyAttr", kinds.values().stream().flatMap(List::stream).toList());
    return kinds;
  }

  private Part value(boolean mayVary) {
    Arity arity =
        mayVary && dice.oneIn(2)
            ? dice.pick(List.of(Arity.OPTIONAL, Arity.VARIADIC))
            : Arity.SINGLE;
    String term =
        dice.pick(
            "AnyType",
            "AnyType",
            "I32",
            "UsuallyI32",
            hasVariable || arity == Arity.SINGLE ? "T" : "I32",
            hasVariable ? dice.pick("T", "Like<T>", "FlagFor<T>") : "AnyType");
    hasVariable |= term.equals("T");
    return new Part(names.pop(), term, arity, null);
  }

  private Part attribute() {
    String kind = dice.oneIn(6) ? "UnitAttr" : dice.pick(List.copyOf(KINDS.keySet()));
    String defaultValue =
        dice.oneIn(2)
            ? Map.of(
                    "I32Attr",
                    "7",
                    "F32Attr",
                    "1.5",
                    "F64Attr",
                    "15e-1",
                    "BoolAttr",
                    "true",
                    "WayAttr",
                    "up",
                    "StoredAttr",
                    "one")
                .get(kind)
            : null;
    return new Part(
        names.pop(),
        kind,
        defaultValue == null && (kind.equals("UnitAttr") || dice.oneIn(2))
            ? Arity.OPTIONAL
            : Arity.SINGLE,
        defaultValue);
  }

  private void addListed(List<Part> parts, boolean wanted, Supplier<String> term) {
    for (int left = wanted ? 1 + dice.below(2) : 0; left > 0; left--) {
      parts.add(
          new Part(
              names.pop(),
              term.get(),
              left == 1 && dice.oneIn(2) ? Arity.VARIADIC : Arity.SINGLE,
              null));
    }
  }

  private List<RandomFormat.Item> items() {
    List<RandomFormat.Item> items =
        new ArrayList<>(List.of(required(dice.pick("attr-dict", "attr-dict-with-keyword"))));
    addVariables(items, "operands", operands);
    addVariables(items, "regions", regions);
    addVariables(items, "successors", successors);
    for (Part part : attributes) {
      boolean isEnum =
          List.of("AngledAttr", "WayAttr", "StoredAttr", "FlagsAttr").contains(part.term);
      String style =
          dice.oneIn(5) && !part.term.equals("ScopeAttr")
              ? (isEnum ? dice.pick("quoted", "qualified") : "qualified")
              : "";
      if (!dice.oneIn(8)) {
        items.add(item(style.isEmpty() ? "$" + part.name : style + "($" + part.name + ")", part));
      }
    }
    if (dice.oneIn(6)) {
      items.add(
          required(
              dice.pick(
                  "functional-type(operands, results)", "functional-type(results, operands)")));
    } else {
      addTypes(items, "operands", operands);
      addTypes(items, "results", results);
    }
    return items;
  }

  private void addVariables(List<RandomFormat.Item> items, String directive, List<Part> parts) {
    if (dice.oneIn(6)) {
      items.add(required(directive));
    } else {
      parts.forEach(part -> items.add(item("$" + part.name, part)));
    }
  }

  private void addTypes(List<RandomFormat.Item> items, String directive, List<Part> parts) {
    if (dice.oneIn(6)) {
      items.add(required("type(" + directive + ")"));
      return;
    }
    for (Part part : parts) {
      if (part.term.equals("AnyType") || dice.oneIn(2)) {
        items.add(
            new RandomFormat.Item("type($" + part.name + ")", part.arity != Arity.SINGLE, false));
      }
    }
  }

  private static RandomFormat.Item required(String text) {
    return new RandomFormat.Item(text, false, false);
  }

  private static RandomFormat.Item item(String text, Part part) {
    return new RandomFormat.Item(
        text,
        part.arity != Arity.SINGLE || part.defaultValue != null || part.term.equals("AnyRegion"),
        part.arity == Arity.OPTIONAL);
  }

  /** Returns the op's definition, on one line. */
  String definition() {
    List<Part> arguments = Stream.concat(operands.stream(), attributes.stream()).toList();
    return "  "
        + name
        + ": {summary: Random., typeVariables: {T: AnyType}"
        + ", traits: ["
        + (isTerminator ? "Terminator, " : "")
        + (impliesTerminator ? "], implicitTerminator: end" : "NoTerminator]")
        + declare("arguments", arguments)
        + declare("results", results)
        + declare("regions", regions)
        + declare("successors", successors)
        + (derivesFormat ? "" : ", assemblyFormat: '" + format + "'")
        + "}\n";
  }

  private static String declare(String key, List<Part> parts) {
    return parts.stream()
        .map(Part::declaration)
        .collect(Collectors.joining(", ", ", " + key + ": {", "}"));
  }

  /** Appends a valid instance to a block, which gets its operands as arguments or from new ops. */
  Operation instantiate(Builder builder, Block block, Block target) {
    Context context = builder.context();
    OperationState state = start(builder, name);
    Type variable = context.type(dice.pick(TYPES));
    Function<Type, Value> source =
        type ->
            dice.oneIn(2)
                ? block.addArgument(type)
                : builder.create(start(builder, "source").addResultType(type)).result();
    operands.forEach(
        part -> state.addOperands(types(context, part, variable).stream().map(source).toList()));
    results.forEach(part -> state.addResultTypes(types(context, part, variable)));
    for (Part part : attributes) {
      if (part.term.equals("ScopeAttr") && part.arity == Arity.SINGLE && dice.oneIn(2)) {
        state.setAttributeOperand(
            state.kind().slotOf(part.name), source.apply(context.type("i32")));
      } else if (count(part) > 0) {
        state.setAttribute(
            part.name,
            Text.parseAttribute(context, dice.pick(Objects.requireNonNull(KINDS.get(part.term)))));
      }
    }
    if (dice.oneIn(3)) {
      state.setAttribute("extra", UnitAttr.UNIT);
    }
    regions.forEach(
        part ->
            IntStream.range(0, count(part)).forEach(i -> fill(state.addRegion(), part, context)));
    successors.forEach(part -> state.addSuccessors(Collections.nCopies(count(part), target)));
    return builder.create(state);
  }

  static OperationState start(Builder builder, String name) {
    return builder.start(Objects.requireNonNull(builder.context().findOp("fuzz." + name)));
  }

  private int count(Part part) {
    return part.arity == Arity.SINGLE ? 1 : dice.below(part.arity == Arity.OPTIONAL ? 2 : 3);
  }

  private List<Type> types(Context context, Part part, Type variable) {
    Supplier<Type> type =
        () ->
            switch (part.term) {
              case "T" -> variable;
              case "Like<T>" -> dice.oneIn(4) ? context.type("f64") : variable;
              case "FlagFor<T>" -> context.type("i1");
              case "I32" -> context.type("i32");
              case "UsuallyI32" -> context.type(dice.oneIn(4) ? "i8" : "i32");
              default -> context.type(dice.pick(TYPES));
            };
    return Stream.generate(type).limit(count(part)).toList();
  }

  private void fill(Region region, Part part, Context context) {
    if (part.term.equals("AnyRegion") && dice.oneIn(3)) {
      return;
    }
    Block block = region.addBlock();
    Builder builder = new Builder(context).moveToEnd(block);
    if (dice.oneIn(3)) {
      block.addArgument(context.type("f32"));
    }
    if (dice.oneIn(2)) {
      builder.create(start(builder, "next"));
    }
    if (impliesTerminator) {
      builder.create(start(builder, "end"));
    }
  }
}
