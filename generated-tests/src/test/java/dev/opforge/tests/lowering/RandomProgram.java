package dev.opforge.tests.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded kernel with nested control flow and helpers, built twice over: as text, and as Java
 * closures that compute the same. Each invocation works on its own rows of two buffers.
 */
final class RandomProgram {
  static final int ROW = 4;
  static final String MEMREF = "memref<?x" + ROW + "xi32>";

  private static final List<Map.Entry<String, IntBinaryOperator>> OPS =
      List.of(
          Map.entry("addi", (a, b) -> a + b),
          Map.entry("subi", (a, b) -> a - b),
          Map.entry("muli", (a, b) -> a * b),
          Map.entry("xori", (a, b) -> a ^ b),
          Map.entry("maxsi", Math::max));

  /** The values of one call, by name: an Integer, a Boolean, or the int[] of a row. */
  private static final class Frame {
    final Map<String, Object> values = new HashMap<>();

    int number(String name) {
      return (Integer) values.get(name);
    }

    boolean holds(String name) {
      return (Boolean) values.get(name);
    }

    void assign(List<String> names, List<String> sources) {
      List<Object> read = sources.stream().map(values::get).toList();
      IntStream.range(0, names.size()).forEach(k -> values.put(names.get(k), read.get(k)));
    }
  }

  /** The values that a region may use, and what it does. */
  private static final class Scope {
    final List<String> numbers = new ArrayList<>();
    final List<String> memrefs = new ArrayList<>();
    final List<Consumer<Frame>> steps = new ArrayList<>();

    /** Returns a scope inside this one that has a state of two numbers and a memref. */
    Scope nested(List<String> state) {
      Scope inner = new Scope();
      inner.numbers.addAll(numbers);
      inner.memrefs.addAll(memrefs);
      inner.add(state);
      return inner;
    }

    void add(List<String> state) {
      if (!state.isEmpty()) {
        numbers.addAll(state.subList(0, 2));
        memrefs.add(state.get(2));
      }
    }

    void run(Frame frame) {
      steps.forEach(step -> step.accept(frame));
    }
  }

  private record Helper(String name, List<String> parameters, Function<Frame, List<String>> body) {}

  private static final String STATE = "i32, i32, " + MEMREF;

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<Helper> helpers = new ArrayList<>();
  private final Scope main = new Scope();
  private int names;

  RandomProgram(long seed) {
    random = new Random(seed);
    addHelper(false);
    addHelper(true);
    String functions = text.toString();
    text.setLength(0);
    main.memrefs.addAll(List.of("%first", "%second"));
    main.numbers.add(constant(main, 1));
    IntStream.range(0, 3).forEach(k -> load(main));
    fill(main, 3);
    fill(main, 3);
    call(main, helpers.get(1));
    IntStream.range(0, ROW).forEach(k -> store(main));
    String kernel = Device.kernel("%first: " + MEMREF + ", %second: " + MEMREF, 8, text.toString());
    text.replace(0, text.length(), functions + kernel);
  }

  String text() {
    return text.toString();
  }

  /** Does to two rows what one invocation does. */
  void run(int[] first, int[] second) {
    Frame frame = new Frame();
    frame.values.putAll(Map.of("%first", first, "%second", second));
    main.run(frame);
  }

  private void fill(Scope scope, int depth) {
    for (int count = 2 + random.nextInt(3); count > 0; count--) {
      switch (random.nextInt(depth == 0 ? 5 : 10)) {
        case 0, 1, 2 -> arithmetic(scope);
        case 3 -> load(scope);
        case 4 -> store(scope);
        case 5 -> ifElse(scope, depth - 1);
        case 6 -> forLoop(scope, depth - 1);
        case 7 -> whileLoop(scope, depth - 1);
        case 8 -> indexSwitch(scope, depth - 1);
        default -> helpers.stream().limit(1).forEach(helper -> call(scope, helper));
      }
    }
  }

  private void arithmetic(Scope scope) {
    var op = OPS.get(random.nextInt(OPS.size()));
    scope.numbers.add(
        binary(scope, op.getKey(), pick(scope.numbers), pick(scope.numbers), op.getValue()));
  }

  private void load(Scope scope) {
    String memref = pick(scope.memrefs);
    String column = index(scope);
    scope.numbers.add(
        define(
            scope,
            "memref.load " + memref + "[%i, " + column + "] : " + MEMREF,
            frame -> ((int[]) frame.values.get(memref))[frame.number(column)]));
  }

  private void store(Scope scope) {
    String memref = pick(scope.memrefs);
    String column = index(scope);
    String value = pick(scope.numbers);
    line("memref.store " + value + ", " + memref + "[%i, " + column + "] : " + MEMREF);
    scope.steps.add(
        frame -> ((int[]) frame.values.get(memref))[frame.number(column)] = frame.number(value));
  }

  private void ifElse(Scope scope, int depth) {
    String condition = compare(scope, pick(scope.numbers), pick(scope.numbers));
    List<String> results = newState();
    line(list(results) + " = scf.if " + condition + " -> (" + STATE + ") {");
    Consumer<Frame> then = region(scope.nested(List.of()), depth, results);
    line("} else {");
    Consumer<Frame> otherwise = region(scope.nested(List.of()), depth, results);
    line("}");
    scope.steps.add(frame -> (frame.holds(condition) ? then : otherwise).accept(frame));
    scope.add(results);
  }

  private void indexSwitch(Scope scope, int depth) {
    String selector = index(scope);
    List<String> results = newState();
    line(list(results) + " = scf.index_switch " + selector + " -> " + STATE);
    List<Consumer<Frame>> arms = new ArrayList<>();
    for (String label : List.of("case 0", "case 1", "default")) {
      line(label + " {");
      arms.add(region(scope.nested(List.of()), depth, results));
      line("}");
    }
    scope.steps.add(frame -> arms.get(Math.min(frame.number(selector), 2)).accept(frame));
    scope.add(results);
  }

  /** The bounds lie between -3 and 3, so about half of these loops never run. */
  private void forLoop(Scope scope, int depth) {
    String lower = binary(scope, "remsi", pick(scope.numbers), constant(scope, 4), (a, b) -> a % b);
    String upper = binary(scope, "remsi", pick(scope.numbers), constant(scope, 4), (a, b) -> a % b);
    String step = constant(scope, 1 + random.nextInt(2));
    List<String> inits = pickState(scope);
    List<String> carried = newState();
    List<String> results = newState();
    String counter = newName();
    line(
        list(results)
            + " = scf.for "
            + counter
            + " = "
            + lower
            + " to "
            + upper
            + " step "
            + step
            + " iter_args("
            + assignments(carried, inits)
            + ") -> ("
            + STATE
            + ") : i32 {");
    Scope inner = scope.nested(carried);
    inner.numbers.add(counter);
    Consumer<Frame> body = region(inner, depth, carried);
    line("}");
    scope.steps.add(
        frame -> {
          frame.assign(carried, inits);
          for (int k = frame.number(lower); k < frame.number(upper); k += frame.number(step)) {
            frame.values.put(counter, k);
            body.accept(frame);
          }
          frame.assign(results, carried);
        });
    scope.add(results);
  }

  /** The first carried number counts down. */
  private void whileLoop(Scope scope, int depth) {
    List<String> inits = List.of(masked(scope), pick(scope.numbers), pick(scope.memrefs));
    List<String> carried = newState();
    List<String> results = newState();
    line(
        list(results)
            + " = scf.while ("
            + assignments(carried, inits)
            + ") : ("
            + STATE
            + ") -> ("
            + STATE
            + ") {");
    Scope before = scope.nested(carried);
    fill(before, depth);
    String goesOn = compare(before, constant(before, 0), carried.get(0));
    List<String> passed = List.of(carried.get(0), pick(before.numbers), pick(before.memrefs));
    List<String> received = newState();
    line(
        "scf.condition("
            + goesOn
            + ") "
            + list(passed)
            + " : "
            + STATE
            + "\n} do {\n^bb0("
            + typed(received)
            + "):");
    Scope after = scope.nested(received);
    fill(after, depth);
    List<String> next =
        List.of(countDown(after, received.get(0)), pick(after.numbers), pick(after.memrefs));
    line("scf.yield " + list(next) + " : " + STATE + "\n}");
    scope.steps.add(
        frame -> {
          frame.assign(carried, inits);
          for (before.run(frame); frame.holds(goesOn); before.run(frame)) {
            frame.assign(received, passed);
            after.run(frame);
            frame.assign(carried, next);
          }
          frame.assign(results, passed);
        });
    scope.add(results);
  }

  private Consumer<Frame> region(Scope inner, int depth, List<String> receivers) {
    fill(inner, depth);
    List<String> yielded = pickState(inner);
    line("scf.yield " + list(yielded) + " : " + STATE);
    return frame -> {
      inner.run(frame);
      frame.assign(receivers, yielded);
    };
  }

  private void call(Scope scope, Helper helper) {
    List<String> arguments = pickState(scope);
    List<String> results = newState();
    line(
        list(results)
            + " = func.call @"
            + helper.name()
            + "(%i, "
            + list(arguments)
            + ") : (index, "
            + STATE
            + ") -> ("
            + STATE
            + ")");
    scope.steps.add(
        frame -> {
          frame.assign(helper.parameters(), arguments);
          frame.assign(results, helper.body().apply(frame));
        });
    scope.add(results);
  }

  private void addHelper(boolean hasBranches) {
    String name = "helper" + helpers.size();
    List<String> parameters = newState();
    line("func.func @" + name + "(%i: index, " + typed(parameters) + ") -> (" + STATE + ") {");
    Scope scope = new Scope().nested(parameters);
    fill(scope, 1);
    helpers.add(new Helper(name, parameters, hasBranches ? graph(scope) : exit(scope)));
    line("}");
  }

  private Function<Frame, List<String>> exit(Scope scope) {
    List<String> results = pickState(scope);
    line("return " + list(results) + " : " + STATE);
    return frame -> {
      scope.run(frame);
      return results;
    };
  }

  /**
   * Ends a function with blocks that branch at random, so into loops as well. The first number that
   * they pass counts down, and once it is used up they only branch forward.
   */
  private Function<Frame, List<String>> graph(Scope entry) {
    int count = 3 + random.nextInt(4);
    List<List<String>> arguments =
        IntStream.rangeClosed(0, count + 1).mapToObj(k -> newState()).toList();
    List<Function<Frame, Integer>> blocks = new ArrayList<>();
    Scope dominating = entry;
    for (int k = 0; k < count; k++) {
      Scope scope = k == 0 ? entry : dominating.nested(arguments.get(k));
      line(k == 0 ? "" : "^bb" + k + "(" + typed(arguments.get(k)) + "):");
      blocks.add(branch(scope, k, count, arguments));
      // The entry leads only to the next block, so the values of both serve all others.
      dominating = k <= 1 ? scope : dominating;
    }
    List<Function<Frame, List<String>>> exits = new ArrayList<>();
    for (int k = count; k <= count + 1; k++) {
      line("^bb" + k + "(" + typed(arguments.get(k)) + "):");
      exits.add(exit(dominating.nested(arguments.get(k))));
    }
    return frame -> {
      int block = 0;
      while (block < count) {
        block = blocks.get(block).apply(frame);
      }
      return exits.get(block - count).apply(frame);
    };
  }

  private Function<Frame, Integer> branch(
      Scope scope, int block, int count, List<List<String>> arguments) {
    fill(scope, random.nextInt(2));
    String fuel = block == 0 ? constant(scope, 8) : countDown(scope, arguments.get(block).get(0));
    String hasFuel = compare(scope, constant(scope, 0), fuel);
    String wants = compare(scope, pick(scope.numbers), pick(scope.numbers));
    String condition =
        define(
            scope,
            "arith.andi " + hasFuel + ", " + wants + " : i1",
            frame -> frame.holds(hasFuel) && frame.holds(wants));
    int[] targets = {
      block == 0 ? 1 : 1 + random.nextInt(count + 1), block == 0 ? 1 : block + 1 + random.nextInt(2)
    };
    List<List<String>> passed =
        Stream.generate(() -> List.of(fuel, pick(scope.numbers), pick(scope.memrefs)))
            .limit(2)
            .toList();
    line(
        "cf.cond_br "
            + condition
            + IntStream.range(0, 2)
                .mapToObj(
                    k -> ", ^bb" + targets[k] + "(" + list(passed.get(k)) + " : " + STATE + ")")
                .collect(Collectors.joining()));
    return frame -> {
      scope.run(frame);
      int taken = frame.holds(condition) ? 0 : 1;
      frame.assign(arguments.get(targets[taken]), passed.get(taken));
      return targets[taken];
    };
  }

  private String index(Scope scope) {
    String number = masked(scope);
    return define(
        scope, "arith.index_cast " + number + " : i32 to index", frame -> frame.number(number));
  }

  private String masked(Scope scope) {
    return binary(scope, "andi", pick(scope.numbers), constant(scope, ROW - 1), (a, b) -> a & b);
  }

  private String countDown(Scope scope, String counter) {
    return binary(scope, "subi", counter, constant(scope, 1), (a, b) -> a - b);
  }

  private String compare(Scope scope, String a, String b) {
    return define(
        scope,
        "arith.cmpi slt, " + a + ", " + b + " : i32",
        frame -> frame.number(a) < frame.number(b));
  }

  private String binary(Scope scope, String op, String a, String b, IntBinaryOperator function) {
    return define(
        scope,
        "arith." + op + " " + a + ", " + b + " : i32",
        frame -> function.applyAsInt(frame.number(a), frame.number(b)));
  }

  private String constant(Scope scope, int value) {
    return define(scope, "arith.constant " + value + " : i32", frame -> value);
  }

  private String define(Scope scope, String op, Function<Frame, Object> value) {
    String name = newName();
    line(name + " = " + op);
    scope.steps.add(frame -> frame.values.put(name, value.apply(frame)));
    return name;
  }

  /** Prefers recent values, so that most of a program matters to its results. */
  private String pick(List<String> values) {
    return values.get(
        values.size()
            - 1
            - random.nextInt(Math.min(values.size(), random.nextBoolean() ? 4 : 100)));
  }

  private List<String> pickState(Scope scope) {
    return List.of(pick(scope.numbers), pick(scope.numbers), pick(scope.memrefs));
  }

  private List<String> newState() {
    return List.of(newName(), newName(), newName());
  }

  private String newName() {
    return "%v" + names++;
  }

  private static String list(List<String> values) {
    return String.join(", ", values);
  }

  private static String typed(List<String> state) {
    return state.get(0) + ": i32, " + state.get(1) + ": i32, " + state.get(2) + ": " + MEMREF;
  }

  private static String assignments(List<String> names, List<String> values) {
    return IntStream.range(0, names.size())
        .mapToObj(k -> names.get(k) + " = " + values.get(k))
        .collect(Collectors.joining(", "));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
