package dev.opforge.spirv.instruction;

import dev.opforge.dialect.EnumAttr;
import dev.opforge.spirv.target.Availability;
import java.util.List;

/** A case of one of SPIR-V's enums. For a combination of bits, ask its {@link #cases}. */
public interface SpirvEnum extends EnumAttr {
  /** Returns when this case may be used. */
  default Availability availability() {
    return Availability.ALWAYS;
  }

  /** Returns the operands that follow this case in an instruction. */
  default List<Parameter> parameters() {
    return List.of();
  }

  @Override
  default List<? extends SpirvEnum> cases() {
    return List.of(this);
  }
}
