package dev.opforge.testing;

import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the YAML says of an op, as far as its tests need it. Generated tests fill one in. */
public final class OpSpec {
  /** An operand or result, the position of its declaration, and its terms. */
  record ValueSpec(boolean isResult, int group, OpKind.Part part, List<TypeRule> rules) {
    String name() {
      return part.name();
    }

    List<Value> in(Operation op) {
      return isResult ? op.resultGroup(group) : op.operandGroup(group);
    }

    @Override
    public String toString() {
      return (isResult ? "result '" : "operand '") + name() + "'";
    }
  }

  final OpKind kind;
  final List<String> examples = new ArrayList<>();
  final Map<String, List<EnumAttr>> cases = new LinkedHashMap<>();
  final Set<String> constants = new HashSet<>();
  final List<String> symbols = new ArrayList<>();
  final List<Integer> sizedRegions = new ArrayList<>();
  boolean hasParent;
  private final Map<String, List<TypeRule>> rules = new HashMap<>();

  /** Starts with no rules. */
  public OpSpec(OpKind kind) {
    this.kind = kind;
  }

  /** Gives the terms of an operand or result. */
  public OpSpec value(String name, TypeRule... terms) {
    rules.put(name, List.of(terms));
    return this;
  }

  /** Says that an operand must be a constant. */
  public OpSpec constant(String operand) {
    constants.add(operand);
    return this;
  }

  /** Gives the cases that an enum attribute may take. */
  public OpSpec cases(String attribute, EnumAttr... allowed) {
    cases.put(attribute, List.of(allowed));
    return this;
  }

  /** Says that an attribute must refer to existing symbols. */
  public OpSpec symbol(String attribute) {
    symbols.add(attribute);
    return this;
  }

  /** Says that the region at a position has exactly one block. */
  public OpSpec sizedRegion(int index) {
    sizedRegions.add(index);
    return this;
  }

  /** Says that only some ops may hold this one. */
  public OpSpec hasParent() {
    hasParent = true;
    return this;
  }

  /** Adds a text that uses the op. */
  public OpSpec example(String text) {
    examples.add(text);
    return this;
  }

  /** Returns the operands, then the results. */
  List<ValueSpec> values() {
    List<ValueSpec> values = new ArrayList<>();
    for (boolean isResult : List.of(false, true)) {
      List<OpKind.Part> parts = isResult ? kind.results() : kind.operands();
      for (int i = 0; i < parts.size(); i++) {
        values.add(
            new ValueSpec(
                isResult, i, parts.get(i), rules.getOrDefault(parts.get(i).name(), List.of())));
      }
    }
    return values;
  }
}
