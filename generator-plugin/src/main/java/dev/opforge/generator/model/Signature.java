package dev.opforge.generator.model;

import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of an op or family. The arguments are operands and attributes, in declared order. */
public record Signature(
    List<Part> arguments,
    List<Part.Value> results,
    List<Part.Region> regions,
    List<Part.Successor> successors) {

  /** Returns the arguments that are values. */
  public List<Part.Value> operands() {
    return argumentsOf(Part.Value.class);
  }

  /** Returns the arguments that are attributes. */
  public List<Part.Attribute> attributes() {
    return argumentsOf(Part.Attribute.class);
  }

  /** Returns the operands, then the results. */
  public List<Part.Value> values() {
    List<Part.Value> values = operands();
    values.addAll(results);
    return values;
  }

  /** Returns every part. */
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>(arguments);
    parts.addAll(results);
    parts.addAll(regions);
    parts.addAll(successors);
    return parts;
  }

  /** Returns the part with a name, or null. */
  public @Nullable Part find(String name) {
    for (Part part : parts()) {
      if (part.name().equals(name)) {
        return part;
      }
    }
    return null;
  }

  /** Returns the required value that gives a type variable its type, or null. */
  public Part.@Nullable Value binder(Term.Variable variable) {
    for (Part.Value value : values()) {
      if (value.isSingle() && value.terms.contains(variable)) {
        return value;
      }
    }
    return null;
  }

  /** Returns the mask whose parameters an argument holds, or null. */
  public Part.@Nullable Attribute maskOf(Part argument) {
    Scalar mask = definitionOf(argument).parametersOf();
    return mask != null && find(mask.text()) instanceof Part.Attribute attribute ? attribute : null;
  }

  /** Returns what the YAML says of an argument or result. */
  public static PartDef definitionOf(Part part) {
    return part instanceof Part.Value value ? value.definition : ((Part.Attribute) part).definition;
  }

  private <T> List<T> argumentsOf(Class<T> sort) {
    List<T> found = new ArrayList<>();
    for (Part argument : arguments) {
      if (sort.isInstance(argument)) {
        found.add(sort.cast(argument));
      }
    }
    return found;
  }
}
