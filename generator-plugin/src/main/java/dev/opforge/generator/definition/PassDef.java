package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pass. */
public record PassDef(
    Scalar summary, @Nullable Scalar description, boolean local, Map<Scalar, OptionDef> options) {
  /** An option of a pass. */
  public record OptionDef(Scalar type, @Nullable Scalar defaultValue, Scalar summary) {}
}
