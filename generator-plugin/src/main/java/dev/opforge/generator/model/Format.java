package dev.opforge.generator.model;

import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;

/**
 * A checked assembly format, with the text that it was read from and the file that has its hooks.
 */
public record Format(String text, List<Element> elements, Origin origin) {
  /** One element. Where it has {@code spaced}, that says whether a space is printed before it. */
  public sealed interface Element {}

  /** A keyword or punctuation mark. */
  public record Literal(String text, boolean spaced) implements Element {}

  /** A space or a new line. */
  public record Whitespace(boolean newline) implements Element {}

  /** How an attribute is written. */
  public enum Style {
    PLAIN,
    QUALIFIED,
    QUOTED,
    /** A unit attribute that its group's presence stands for. */
    IMPLIED
  }

  /** An operand, attribute, region, successor or parameter. */
  public record Variable(Part part, Style style, boolean spaced) implements Element {}

  /** The types of some values, separated by commas. */
  public record Types(List<Part.Value> values, boolean spaced) implements Element {}

  /** {@code (inputs) -> results}. */
  public record FunctionalType(List<Part.Value> inputs, List<Part.Value> results, boolean spaced)
      implements Element {}

  /** The attributes that stand nowhere else. */
  public record AttributeDictionary(boolean withKeyword) implements Element {}

  /** A pair of hooks; each argument is a variable, types, or a reference to either. */
  public record Custom(Scalar name, List<Element> arguments, boolean spaced) implements Element {}

  /** An argument of a custom directive that was parsed before it. */
  public record Reference(Element target) implements Element {}

  /** Elements that appear if the anchor is present, and others that appear if it is not. */
  public record Group(Part anchor, List<Element> then, List<Element> otherwise)
      implements Element {}

  /** Groups that may come in any order. */
  public record Clauses(List<Group> groups) implements Element {}

  /** Parameters as {@code name = value} pairs in any order. */
  public record Struct(List<Part.Attribute> parameters, boolean spaced) implements Element {}

  /** Returns some elements and all inside them, except the targets of references. */
  public static List<Element> flatten(List<? extends Element> elements) {
    List<Element> all = new ArrayList<>();
    for (Element element : elements) {
      all.add(element);
      if (element instanceof Group group) {
        all.addAll(flatten(group.then));
        all.addAll(flatten(group.otherwise));
      } else if (element instanceof Clauses clauses) {
        all.addAll(flatten(clauses.groups));
      } else if (element instanceof Custom custom) {
        all.addAll(custom.arguments);
      }
    }
    return all;
  }

  /** Returns the parts that some elements show, in order and with repeats. */
  public static List<Part> shownParts(List<? extends Element> elements) {
    List<Part> parts = new ArrayList<>();
    for (Element element : flatten(elements)) {
      if (element instanceof Variable variable) {
        parts.add(variable.part);
      } else if (element instanceof Struct struct) {
        parts.addAll(struct.parameters);
      }
    }
    return parts;
  }

  /** Returns the values whose types some elements show, in order and with repeats. */
  public static List<Part.Value> shownTypes(List<? extends Element> elements) {
    List<Part.Value> values = new ArrayList<>();
    for (Element element : flatten(elements)) {
      if (element instanceof Types types) {
        values.addAll(types.values);
      } else if (element instanceof FunctionalType function) {
        values.addAll(function.inputs);
        values.addAll(function.results);
      }
    }
    return values;
  }

  /** Returns how an error speaks of an element. */
  public static String describe(Element element) {
    if (element instanceof Variable variable) {
      return "$" + variable.part.name();
    }
    if (element instanceof Literal literal) {
      return "`" + literal.text + "`";
    }
    if (element instanceof Group group) {
      return "the group around $" + group.anchor.name();
    }
    if (element instanceof Types types && !types.values.isEmpty()) {
      return "the type of $" + types.values.get(types.values.size() - 1).name();
    }
    return element instanceof AttributeDictionary
        ? "attr-dict"
        : element instanceof Struct ? "struct(...)" : "functional-type(...)";
  }
}
