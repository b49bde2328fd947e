package dev.opforge.testing;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Arity;
import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.testing.OpSpec.ValueSpec;
import dev.opforge.text.Source;
import dev.opforge.text.Text;
import dev.opforge.text.TextPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds valid uses of an op that has no examples. Types are drawn from those that fit its terms,
 * and the verifier has the last word, since only it knows the hooks. The search is seeded.
 */
final class InstanceSearch {
  private static final int MOST_TRIES = 20_000;
  private static final int TRIES_FOR_OPTIONAL_PARTS = 600;

  private final Context context;
  private final TestHost host;
  private final OpSpec spec;
  private final List<Type> pool;
  private final List<ValueSpec> values;
  private final Map<String, List<Type>> candidates = new HashMap<>();
  private final List<List<Attribute>> attributeCandidates = new ArrayList<>();
  private final Random random = new Random(1);
  private final Block site;
  private final Block arguments;
  private String lastRefusal = "no type among the YAML's examples meets its constraints";

  InstanceSearch(Context context, TestHost host, OpSpec spec, List<Type> pool) {
    this.context = context;
    this.host = host;
    this.spec = spec;
    this.pool = pool;
    values = spec.values();
    for (ValueSpec value : values) {
      candidates.put(value.name(), fitting(value, pool, Map.of()));
    }
    for (AttributeSlot<?> slot : spec.kind.attributes()) {
      List<EnumAttr> cases = spec.cases.get(slot.name());
      attributeCandidates.add(
          cases == null ? AttributeSamples.of(context, slot.kind(), pool) : List.copyOf(cases));
    }
    List<Operation> around =
        Text.parseUnverified(context, Source.of("<host>", host.surround("", "").get(0)))
            .collect(Operation.class);
    site = Objects.requireNonNull(around.get(around.size() - 1).block());
    arguments = new Block(context);
  }

  /** Returns a plain example and, if there is one, another with more of the optional parts. */
  List<String> examples() {
    Operation plain = null;
    for (int i = 0; i < MOST_TRIES && plain == null; i++) {
      plain = attempt(Math.min(1, i / 200.0), i < 20 ? 0 : random.nextDouble(), -1);
    }
    if (plain == null) {
      throw new AssertionError(
          "found no valid " + spec.kind + "; give it 'examples'. The last refusal: " + lastRefusal);
    }
    Operation full = plain;
    for (int i = 0; i < TRIES_FOR_OPTIONAL_PARTS && lacksParts(full); i++) {
      full =
          Objects.requireNonNullElse(attempt(Math.min(1, i / 200.0), 0.8, partCount(full)), full);
    }
    return Stream.of(plain, full).distinct().map(this::spell).toList();
  }

  private boolean lacksParts(Operation op) {
    return values.stream().anyMatch(value -> value.in(op).isEmpty())
        || attributeCount(op) < spec.kind.attributeCount();
  }

  private static int partCount(Operation op) {
    return op.operandCount() + op.resultCount() + attributeCount(op);
  }

  private static int attributeCount(Operation op) {
    return (int)
        IntStream.range(0, op.kind().attributeCount())
            .filter(slot -> op.attribute(slot) != null)
            .count();
  }

  /**
   * Draws one op, and returns it if it is valid and has more than some number of parts.
   *
   * @param boldness how far down each list of candidates to reach, from 0 to 1
   * @param presence the chance of each optional part
   */
  private @Nullable Operation attempt(double boldness, double presence, int partsToBeat) {
    Map<String, Type> types = drawTypes(boldness);
    Operation op = types == null ? null : create(types, boldness, presence);
    if (op == null || partCount(op) <= partsToBeat) {
      return null;
    }
    site.append(op);
    Diagnostic error = spec.kind.rules().verify(op, new SymbolTables());
    op.remove();
    if (error != null) {
      lastRefusal = error.message();
      return null;
    }
    lastRefusal = "it is valid, but prints in generic form";
    return Instance.parse(context, host, spec.kind, spell(op)).printsInCustomForm() ? op : null;
  }

  /** Types the values, each after those that its terms refer to. */
  private @Nullable Map<String, Type> drawTypes(double boldness) {
    Map<String, Type> types = new LinkedHashMap<>();
    List<ValueSpec> open = new ArrayList<>(values);
    while (!open.isEmpty()) {
      ValueSpec value =
          open.stream().filter(each -> isReady(each, types)).findFirst().orElse(open.get(0));
      open.remove(value);
      List<Type> likely = new ArrayList<>();
      value.rules().stream()
          .map(rule -> rule.suggest(context, types))
          .filter(Objects::nonNull)
          .forEach(likely::add);
      likely.addAll(types.values());
      List<Type> choices = fitting(value, likely, types);
      if (choices.isEmpty() || random.nextDouble() < boldness * 0.6) {
        List<Type> others = fitting(value, candidates.getOrDefault(value.name(), pool), types);
        choices = others.isEmpty() ? choices : others;
      }
      if (choices.isEmpty() && value.part().arity() == Arity.SINGLE) {
        return null;
      }
      if (!choices.isEmpty()) {
        types.put(value.name(), draw(choices, boldness));
      }
    }
    return types;
  }

  private static boolean isReady(ValueSpec value, Map<String, Type> types) {
    return value.rules().stream()
        .allMatch(rule -> rule.source() == null || types.containsKey(rule.source()));
  }

  private List<Type> fitting(ValueSpec value, List<Type> choices, Map<String, Type> types) {
    List<Type> fitting = new ArrayList<>(choices);
    for (TypeRule rule : value.rules()) {
      fitting.removeIf(type -> !rule.allows(context, types, type));
    }
    return fitting;
  }

  /** Favours the start of the list. */
  private <T> T draw(List<T> choices, double boldness) {
    return choices.get((int) (choices.size() * boldness * Math.pow(random.nextDouble(), 2)));
  }

  private @Nullable Operation create(Map<String, Type> types, double boldness, double presence) {
    OperationState state = new OperationState(context, spec.kind, Location.UNKNOWN);
    for (ValueSpec value : values) {
      Type type = types.get(value.name());
      Arity arity = value.part().arity();
      boolean present = arity == Arity.SINGLE || random.nextDouble() < presence;
      int count = arity == Arity.VARIADIC ? 1 + random.nextInt(3) : 1;
      List<Type> group = type != null && present ? Collections.nCopies(count, type) : List.of();
      if (value.isResult()) {
        state.addResultTypes(group);
      } else {
        state.addOperands(group.stream().map(each -> operand(value, each)).toList());
      }
    }
    for (int i = 0; i < spec.kind.attributeCount(); i++) {
      AttributeSlot<?> slot = spec.kind.attributes().get(i);
      boolean omittable =
          slot.presence() == AttributeSlot.Presence.OPTIONAL || slot.defaultValue() != null;
      if (i != spec.kind.segmentsSlot()
          && !attributeCandidates.get(i).isEmpty()
          && (!omittable || random.nextDouble() < presence)) {
        state.setAttribute(i, draw(attributeCandidates.get(i), boldness));
      }
    }
    try {
      return Operation.create(state);
    } catch (MalformedIrException e) {
      lastRefusal = e.reason();
      return null;
    }
  }

  private Value operand(ValueSpec operand, Type type) {
    if (!spec.constants.contains(operand.name())) {
      return arguments.addArgument(type);
    }
    return Text.parseUnverified(context, Source.of("<constant>", host.constant(type)))
        .body()
        .entry()
        .iterator()
        .next()
        .result();
  }

  /** Returns an example that holds an op in generic form. */
  private String spell(Operation op) {
    StringJoiner given = new StringJoiner(", ");
    StringBuilder constants = new StringBuilder();
    StringJoiner operands = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < op.operandCount(); i++) {
      Type type = op.operand(i).type();
      if (op.operand(i).definingOp() == null) {
        given.add("%a" + i + ": " + type);
      } else {
        constants.append("%a" + i + " = " + host.constant(type) + "\n");
      }
      operands.add("%a" + i);
    }
    StringJoiner attributes = new StringJoiner(", ", " <{", "}>").setEmptyValue("");
    for (AttributeSlot<?> slot : op.kind().attributes()) {
      Attribute attribute = op.attribute(slot.name());
      if (attribute != null) {
        attributes.add("\"" + slot.name() + "\" = " + TextPrinter.spell(attribute));
      }
    }
    Type type = FunctionType.get(op.context(), op.operandTypes(), op.resultTypes());
    return "// given "
        + given
        + "\n"
        + constants
        + "\""
        + op.kind().name()
        + "\""
        + operands
        + attributes
        + " : "
        + type;
  }
}
