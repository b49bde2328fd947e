package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type or an attribute. */
public record DataDef(
    Scalar summary,
    @Nullable Scalar description,
    @Nullable Scalar mnemonic,
    boolean handWritten,
    boolean vectorElement,
    Map<Scalar, PartDef> parameters,
    @Nullable Scalar assemblyFormat,
    @Nullable HooksDef hooks,
    @Nullable Scalar opcode,
    @Nullable Scalar instruction,
    boolean structural,
    @Nullable AvailabilityDef availability,
    List<Scalar> examples) {

  /** The hooks of a type or attribute. */
  public record HooksDef(@Nullable Scalar verify, @Nullable Scalar syntax) {}
}
