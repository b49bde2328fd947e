package dev.opforge.generator.model;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked pattern.
 *
 * @param origin its file
 * @param from the op that it replaces
 * @param to the op that it makes
 * @param operands the old op's operands, in the order in which the new one takes them
 * @param values what attributes of the old op must be
 * @param types what the types of its operands and results must meet
 * @param capability what the target must have, or null
 */
public record Rewrite(
    Origin origin,
    Op from,
    Op to,
    List<Part.Value> operands,
    Map<Part.Attribute, CodeBlock> values,
    Map<Part.Value, Constraint> types,
    @Nullable String capability) {
  /** Tells whether the pattern applies to every op of its kind. */
  public boolean isUnguarded() {
    return values.isEmpty() && types.isEmpty() && capability == null;
  }
}
