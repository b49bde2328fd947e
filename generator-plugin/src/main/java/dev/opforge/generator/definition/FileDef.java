package dev.opforge.generator.definition;

import dev.opforge.generator.yaml.Scalar;
import dev.opforge.generator.yaml.Shorthand;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One YAML file, as written. The records of this package are the YAML's schema. */
public record FileDef(
    Scalar dialect,
    @Nullable Scalar packageValue,
    @Nullable Scalar summary,
    @Nullable Scalar description,
    @Nullable Scalar className,
    @Nullable Scalar backend,
    List<Scalar> dependencies,
    @Nullable Scalar nameAttribute,
    @Nullable Scalar instructionSet,
    Map<Scalar, OpDef> ops,
    Map<Scalar, OpDef> families,
    Map<Scalar, ConstraintDef> constraints,
    Map<Scalar, RelationDef> relations,
    Map<Scalar, TraitDef> traits,
    Map<Scalar, EnumDef> enums,
    Map<Scalar, DataDef> types,
    Map<Scalar, DataDef> attributes,
    Map<Scalar, DialectAttributeDef> dialectAttributes,
    Map<Scalar, PassDef> passes,
    List<PatternDef> patterns,
    Map<Scalar, InstructionDef> instructions) {

  /** A relation between two types. */
  public record RelationDef(
      Scalar summary, @Nullable Scalar derive, @Nullable Scalar accept, boolean assumeSame) {}

  /** A trait that a dialect declares. */
  public record TraitDef(Scalar summary, @Nullable Scalar hook) {}

  /** An attribute that any op may carry. */
  public record DialectAttributeDef(
      @Shorthand Scalar type,
      @Nullable Scalar summary,
      @Nullable Scalar expected,
      @Nullable Scalar hook) {}

  /** An instruction that is neither an op nor a type. */
  public record InstructionDef(
      Scalar opcode,
      Scalar summary,
      @Nullable Scalar modelledAs,
      @Nullable AvailabilityDef availability) {}
}
