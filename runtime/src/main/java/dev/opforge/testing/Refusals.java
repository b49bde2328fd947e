package dev.opforge.testing;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.testing.OpSpec.ValueSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The checks that break one declared rule of a valid op, and expect a refusal that names it. */
final class Refusals {
  private final OpSpec spec;
  private final Supplier<List<Instance>> instances;
  private final Supplier<List<Type>> types;
  private final List<Check> checks = new ArrayList<>();

  private Refusals(OpSpec spec, Supplier<List<Instance>> instances, Supplier<List<Type>> types) {
    this.spec = spec;
    this.instances = instances;
    this.types = types;
  }

  /** Each call of the first supplier must give instances that may be damaged. */
  static List<Check> of(
      OpSpec spec, Supplier<List<Instance>> instances, Supplier<List<Type>> types) {
    Refusals refusals = new Refusals(spec, instances, types);
    refusals.addAll();
    return refusals.checks;
  }

  private void addAll() {
    for (ValueSpec value : spec.values()) {
      for (TypeRule rule : value.rules()) {
        add(value + " that is not " + rule.name(), () -> breakRule(value, rule));
      }
    }
    for (AttributeSlot<?> slot : spec.kind.attributes()) {
      if (!slot.kind().equals(AttrKinds.ANY)) {
        add(
            "attribute '" + slot.name() + "' that is not " + slot.kind().description(),
            () -> breakKind(slot));
      }
    }
    spec.values().stream()
        .filter(value -> spec.constants.contains(value.name()))
        .forEach(value -> add(value + " that is no constant", () -> breakConstant(value)));
    spec.cases.forEach(
        (name, allowed) ->
            add("attribute '" + name + "' outside its cases", () -> breakCases(name, allowed)));
    spec.symbols.forEach(
        name -> add("attribute '" + name + "' that refers to nothing", () -> breakSymbol(name)));
    spec.sizedRegions.forEach(
        index -> add("a second block in region #" + index, () -> breakRegion(index)));
    if (spec.hasParent) {
      add("a wrong parent", this::breakParent);
    }
  }

  private void add(String what, Runnable body) {
    checks.add(new Check("refuses " + what, body));
  }

  private Operation validOp() {
    return instances.get().get(0).op();
  }

  /** Returns an op that has an operand or result, if any instance does. */
  private Operation validOpWith(ValueSpec value) {
    List<Operation> ops = instances.get().stream().map(Instance::op).toList();
    return ops.stream().filter(each -> !value.in(each).isEmpty()).findFirst().orElse(ops.get(0));
  }

  private void breakConstant(ValueSpec operand) {
    Operation op = validOpWith(operand);
    substitute(op, operand);
    expect(refusal(op, "a variable " + operand), operand.toString());
  }

  /** Every type that breaks the rule must be refused, and some refusal must name the value. */
  private void breakRule(ValueSpec value, TypeRule rule) {
    Operation op = validOpWith(value);
    if (value.isResult() && value.in(op).isEmpty()) {
      throw new AssertionError("no example of " + spec.kind + " has its " + value);
    }
    Map<String, Type> actual = new HashMap<>();
    for (ValueSpec other : spec.values()) {
      other.in(op).forEach(each -> actual.put(other.name(), each.type()));
    }
    Value victim = value.isResult() ? value.in(op).get(0) : substitute(op, value);
    boolean named = false;
    for (Type type : types.get()) {
      if (!rule.allows(op.context(), actual, type)) {
        victim.setType(type);
        named |= refusal(op, value + " of type " + type).contains(value.toString());
      }
    }
    if (!named) {
      throw new AssertionError(
          "no refusal by " + spec.kind + " names its " + value + "; can " + rule.name() + " fail?");
    }
  }

  /** Gives an operand a value that nothing else uses. */
  private static Value substitute(Operation op, ValueSpec operand) {
    Value fresh =
        new Block(op.context())
            .addArgument(operand.in(op).isEmpty() ? IntegerType.I32 : operand.in(op).get(0).type());
    if (operand.in(op).isEmpty()) {
      op.setOperandGroup(operand.group(), List.of(fresh));
    } else {
      op.setOperand(op.operandStart(operand.group()), fresh);
    }
    return fresh;
  }

  private void breakKind(AttributeSlot<?> slot) {
    Operation op = validOp();
    Attribute wrong =
        AttributeSamples.general(op.context()).stream()
            .filter(each -> !slot.kind().accepts(each))
            .findFirst()
            .orElseThrow();
    try {
      op.setAttribute(slot.name(), wrong);
    } catch (MalformedIrException e) {
      expect(e.reason(), "attribute '" + slot.name() + "'");
      return;
    }
    throw new AssertionError(spec.kind + " accepts " + wrong + " as '" + slot.name() + "'");
  }

  private void breakCases(String name, List<EnumAttr> allowed) {
    Operation op = validOp();
    if (spec.kind.attributes().get(spec.kind.slotOf(name)).kind() instanceof EnumKind<?> kind) {
      for (Attribute other : AttributeSamples.casesOf(op.context(), kind)) {
        if (!allowed.contains(kind.unwrap(other))) {
          op.setAttribute(name, other);
          expect(refusal(op, name + " = " + other), "attribute '" + name + "'");
        }
      }
    }
  }

  private void breakSymbol(String name) {
    Operation op = validOp();
    Attribute missing = SymbolRefAttr.get(op.context(), "nowhere");
    boolean single = spec.kind.attributes().get(spec.kind.slotOf(name)).kind().accepts(missing);
    op.setAttribute(name, single ? missing : ArrayAttr.get(op.context(), List.of(missing)));
    expect(refusal(op, "an unknown symbol"), "@nowhere");
  }

  private void breakRegion(int index) {
    Operation op = validOp();
    op.region(index).addBlock();
    expect(refusal(op, "two blocks"), "region #" + index);
  }

  private void breakParent() {
    Operation op = validOp();
    op.moveTo(new Block(op.context()), null);
    expect(refusal(op, "no parent"), "inside");
  }

  private String refusal(Operation op, String damage) {
    Diagnostic error = spec.kind.rules().verify(op, new SymbolTables());
    if (error == null) {
      throw new AssertionError(spec.kind + " accepts " + damage);
    }
    return error.message();
  }

  private static void expect(String message, String part) {
    if (!message.contains(part)) {
      throw new AssertionError("expected a refusal about " + part + ", but got: " + message);
    }
  }
}
