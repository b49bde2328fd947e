package dev.opforge.generator.definition;

/** An argument or result of an op, or a parameter of a type or attribute. */
public record PartDef(
    @Shorthand List<Scalar> type,
    @Nullable Scalar summary,
    @Nullable Scalar defaultValue,
    List<Scalar> symbol,
    List<Scalar> cases,
    @Nullable Scalar parametersOf,
    @Nullable Scalar encoding) {}
