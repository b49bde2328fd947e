package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rewrite of one op into another. */
public record PatternDef(
    Scalar from,
    Scalar to,
    Map<Scalar, Scalar> where,
    @Nullable Scalar capability,
    @Nullable List<Scalar> operands) {}
