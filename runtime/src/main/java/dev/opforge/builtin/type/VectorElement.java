package dev.opforge.builtin.type;

/** Marks a type other than a number that a {@link VectorType} may hold. */
public interface VectorElement {}
