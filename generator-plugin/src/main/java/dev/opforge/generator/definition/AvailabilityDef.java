package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When an op, type or enum case may be used. */
public record AvailabilityDef(
    @Nullable Scalar minVersion,
    @Nullable Scalar maxVersion,
    List<Scalar> capabilities,
    List<Scalar> extensions) {}
