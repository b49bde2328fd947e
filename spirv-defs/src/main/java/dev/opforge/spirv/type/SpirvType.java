package dev.opforge.spirv.type;

import dev.opforge.spirv.target.Availability;

/** A type of the SPIR-V dialect. Some builtin scalars and vectors are SPIR-V types too. */
public interface SpirvType {
  /** Returns when types of this class may be used; their parameters may need more. */
  Availability availability();
}
