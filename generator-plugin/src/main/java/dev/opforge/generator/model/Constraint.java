package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named set of types: those that meet all of its conditions. */
public record Constraint(
    Origin origin,
    String name,
    String summary,
    @Nullable String is,
    List<OfClass> classes,
    List<Constraint> anyOf,
    List<Constraint> allOf,
    List<Constraint> not,
    @Nullable Hook hook,
    @Nullable String defaultType,
    List<String> examples) {

  /** The type is of a class and its parameters meet conditions. One such alternative must hold. */
  public record OfClass(ClassName typeClass, List<Condition> where) {}

  /** A parameter of the type equals one of some values, or meets one of some constraints. */
  public record Condition(
      String accessor, boolean nullable, List<CodeBlock> values, List<Constraint> constraints) {}

  /** Tells whether every type meets this constraint. */
  public boolean isTrivial() {
    return is == null
        && classes.isEmpty()
        && hook == null
        && anyOf.isEmpty()
        && allOf.isEmpty()
        && not.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
