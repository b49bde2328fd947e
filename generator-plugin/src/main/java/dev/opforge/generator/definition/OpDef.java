package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import dev.opforge.generator.yaml.Shorthand;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An op or a family. What is null, an op takes from its family. */
public record OpDef(
    @Nullable Scalar summary,
    @Nullable Scalar description,
    @Nullable Scalar family,
    @Nullable Scalar className,
    @Nullable Scalar opcode,
    @Nullable Scalar instruction,
    boolean structural,
    @Nullable AvailabilityDef availability,
    List<Scalar> traits,
    @Nullable List<Scalar> parent,
    @Nullable Map<Scalar, Scalar> typeVariables,
    @Nullable Map<Scalar, PartDef> arguments,
    @Nullable Map<Scalar, PartDef> results,
    @Nullable Map<Scalar, Scalar> regions,
    @Nullable Map<Scalar, SuccessorDef> successors,
    @Nullable Scalar implicitTerminator,
    @Nullable Scalar defaultDialect,
    @Nullable Scalar assemblyFormat,
    @Nullable HooksDef hooks,
    List<Scalar> examples,
    @Nullable Scalar unchecked) {

  /** A successor. */
  public record SuccessorDef(
      @Shorthand @Nullable Scalar type,
      @Nullable Scalar operands,
      boolean variadic,
      @Nullable Scalar segments) {}

  /** The hooks of an op or family. */
  public record HooksDef(
      @Nullable List<Scalar> verify,
      @Nullable Scalar syntax,
      @Nullable Scalar printable,
      @Nullable Scalar inferResultTypes,
      @Nullable Scalar valueName,
      @Nullable Scalar fold,
      @Nullable Scalar verifyForeign,
      @Nullable Scalar encoding) {}
}
