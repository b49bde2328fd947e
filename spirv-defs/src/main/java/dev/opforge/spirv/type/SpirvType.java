package dev.opforge.spirv.type;

/** Marks the types of the SPIR-V dialect. Some builtin scalars and vectors are SPIR-V types too. */
public interface SpirvType {}
