package dev.opforge.generator.grammar;

import dev.opforge.generator.grammar.Grammar.Operand;
import dev.opforge.generator.grammar.Grammar.Quantifier;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import java.util.ArrayList;
import java.util.List;

/**
 * The operands that an op's arguments or a type's parameters become in a binary, in the terms of a
 * grammar.
 */
final class OperandLayout {
  private OperandLayout() {}

  static List<Operand> of(Op op) {
    List<Part> arguments = new ArrayList<>(op.signature().arguments());
    // The grammar leaves a mask's parameters to its cases.
    arguments.removeIf(
        argument -> op.signature().maskOf(argument) != null || isSymbolResult(op, argument));
    return of(arguments);
  }

  static List<Operand> of(List<? extends Part> arguments) {
    List<Operand> layout = new ArrayList<>();
    for (Part argument : arguments) {
      String encoding = String.valueOf(Signature.definitionOf(argument).encoding());
      if (encoding.equals("none")) {
        continue;
      }
      Quantifier quantifier =
          switch (argument.arity()) {
            case SINGLE -> encoding.equals("always") ? Quantifier.OPTIONAL : Quantifier.ONE;
            case OPTIONAL -> Quantifier.OPTIONAL;
            case VARIADIC -> Quantifier.ANY;
          };
      layout.add(
          argument instanceof Part.Attribute attribute
              ? encoded(attribute, quantifier, encoding.equals("id"))
              : new Operand(argument.name(), Operand.ID, quantifier));
    }
    return layout;
  }

  /** Counts an op's result types. A symbol has its own as the argument {@code type}. */
  static int resultTypeCount(Op op) {
    Part type = op.signature().find("type");
    return op.signature().results().size() + (type != null && isSymbolResult(op, type) ? 1 : 0);
  }

  private static boolean isSymbolResult(Op op, Part argument) {
    return op.traits().contains("Symbol") && List.of("sym_name", "type").contains(argument.name());
  }

  private static Operand encoded(Part.Attribute attribute, Quantifier quantifier, boolean asId) {
    String name = attribute.name();
    EnumModel model = attribute.kind.enumModel();
    if (model != null) {
      boolean isId = asId || attribute.orValue != null;
      return new Operand(name, isId ? "Id" + model.name() : model.name(), quantifier);
    }
    String kind =
        switch (attribute.kind.category()) {
          case INT, LONG, BOOLEAN, INTS -> Operand.INTEGER;
          case FLOAT -> "LiteralFloat";
          case STRING -> "LiteralString";
          case TYPE, SYMBOL, SYMBOLS, CONSTANT, CONSTANTS -> Operand.ID;
          case DOUBLE, UNIT, ENUM, OTHER -> attribute.kind.name();
        };
    boolean isList =
        switch (attribute.kind.category()) {
          case INTS, SYMBOLS, CONSTANTS -> true;
          default -> false;
        };
    return new Operand(name, asId ? Operand.ID : kind, isList ? Quantifier.ANY : quantifier);
  }

  /** Tests whether an op's operands can hold what the grammar allows, and nothing else. */
  static boolean matches(List<Operand> layout, List<Operand> grammar) {
    int next = 0;
    for (int i = 0; i < grammar.size(); i++) {
      Operand expected = grammar.get(i);
      // An op may name the first items of a list, as a call does its callee.
      while (expected.quantifier() == Quantifier.ANY
          && next < layout.size() - 1
          && layout.get(next).quantifier() == Quantifier.ONE
          && hasKindOf(layout.get(next), expected)) {
        next++;
      }
      if (next == layout.size() || !hasKindOf(layout.get(next), expected)) {
        return false;
      }
      Operand actual = layout.get(next++);
      if (actual.quantifier() != expected.quantifier()) {
        return next == layout.size()
            && holdsOptionalTail(actual, grammar.subList(i, grammar.size()));
      }
    }
    return next == layout.size();
  }

  /** One list may stand for several optional operands at the end. */
  private static boolean holdsOptionalTail(Operand list, List<Operand> tail) {
    return list.quantifier() == Quantifier.ANY
        && tail.size() > 1
        && tail.stream()
            .allMatch(item -> item.quantifier() == Quantifier.OPTIONAL && hasKindOf(list, item));
  }

  /** Either side may know more about an id or a number, but the two must not disagree. */
  private static boolean hasKindOf(Operand actual, Operand expected) {
    String kind = expected.plainKind();
    // The YAML has no lists of enums, so numbers stand in for them.
    boolean isEnumList = expected.quantifier() == Quantifier.ANY && expected.isEnum();
    return actual.kind().equals(isEnumList ? Operand.INTEGER : kind)
        || (actual.isEnum() && kind.equals(Operand.INTEGER))
        || (actual.isId() && kind.equals(Operand.ID))
        || (actual.kind().equals(Operand.ID) && expected.isId());
  }
}
