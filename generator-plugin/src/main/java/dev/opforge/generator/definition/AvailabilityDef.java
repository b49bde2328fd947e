package dev.opforge.generator.definition;

/** When an op, type or enum case may be used. */
public record AvailabilityDef(
    @Nullable Scalar minVersion, @Nullable Scalar maxVersion, List<Scalar> capabilities, List<Scalar> extensions) {}
