package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import dev.opforge.generator.yaml.Shorthand;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum, or cases added to another project's. */
public record EnumDef(
    @Nullable Scalar summary,
    @Nullable Scalar description,
    @Nullable Scalar mnemonic,
    boolean bits,
    @Nullable Scalar separator,
    boolean extensible,
    boolean keyword,
    @Nullable Scalar storage,
    @Nullable Scalar orValue,
    Map<Scalar, CaseDef> cases) {

  /** One case. */
  public record CaseDef(
      @Shorthand @Nullable Scalar value,
      @Nullable Scalar summary,
      @Nullable Scalar spelling,
      List<Scalar> aliases,
      @Nullable AvailabilityDef availability,
      List<Scalar> parameters) {}
}
