package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import dev.opforge.generator.yaml.Shorthand;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument or result of an op, or a parameter of a type or attribute. */
public record PartDef(
    @Shorthand List<Scalar> type,
    @Nullable Scalar summary,
    @Nullable Scalar defaultValue,
    @Nullable Scalar implied,
    List<Scalar> symbol,
    List<Scalar> cases,
    @Nullable Scalar parametersOf,
    @Nullable Scalar encoding,
    boolean constant) {}
