package dev.opforge.generator.definition;

/** A pass. */
public record PassDef(Scalar summary, @Nullable Scalar description, Map<Scalar, OptionDef> options) {
  /** An option of a pass. */
  public record OptionDef(Scalar type, @Nullable Scalar defaultValue, Scalar summary) {}
}
