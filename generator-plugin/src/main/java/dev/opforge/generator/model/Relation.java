package dev.opforge.generator.model;

import org.jspecify.annotations.Nullable;

/** How one type depends on another. */
public record Relation(
    Origin origin,
    String name,
    String summary,
    @Nullable Hook derive,
    @Nullable Hook accept,
    boolean assumeSame) {}
