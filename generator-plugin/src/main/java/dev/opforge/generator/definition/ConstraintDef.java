package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named set of types. */
public record ConstraintDef(
    Scalar summary,
    @Nullable Scalar is,
    List<Scalar> type,
    Map<Scalar, List<Scalar>> where,
    List<Scalar> anyOf,
    List<Scalar> allOf,
    List<Scalar> not,
    @Nullable Scalar hook,
    @Nullable Scalar defaultValue,
    List<Scalar> examples) {}
