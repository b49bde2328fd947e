package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked op, with all that it takes from its family.
 *
 * @param origin its file
 * @param name its name without the dialect
 * @param className its class
 * @param definition its own fields, merged with its family's
 * @param family its family, or null
 * @param signature its parts
 * @param traits its built-in traits
 * @param dialectTraits its other traits
 * @param parents the full names of the ops that may hold it; empty for any
 * @param implicitTerminator the full name of the terminator that text may leave out, or null
 * @param hooks its hooks
 * @param format its format, or null if a hook has its syntax
 * @param instruction its opcode, or null
 */
public record Op(
    Origin origin,
    Scalar name,
    ClassName className,
    OpDef definition,
    @Nullable Family family,
    Signature signature,
    List<String> traits,
    List<DialectTrait> dialectTraits,
    List<String> parents,
    @Nullable String implicitTerminator,
    Hooks hooks,
    @Nullable Format format,
    @Nullable Instruction instruction) {

  /** A trait that a dialect declares. */
  public record DialectTrait(String name, String summary, @Nullable Hook hook) {}

  /** The hooks of an op. */
  public record Hooks(
      List<Hook> verify,
      @Nullable Hook syntax,
      @Nullable Hook printable,
      @Nullable Hook inferResultTypes,
      @Nullable Hook valueName,
      @Nullable Hook fold,
      @Nullable Hook verifyForeign,
      @Nullable Hook encoding) {}

  /** Returns the name with the dialect. */
  public String fullName() {
    return origin.unit().dialect() + "." + name;
  }

  /** Tells whether a parser asks a hook for the result types, since the format shows none. */
  public boolean leavesResultsToHook() {
    return format != null
        && hooks.inferResultTypes() != null
        && Format.shownTypes(format.elements()).stream().noneMatch(value -> value.isResult);
  }

  /** Returns the summary. */
  public String summary() {
    return String.valueOf(definition.summary());
  }

  /** Returns the class's name without {@code Op}. */
  public String stem() {
    return className.simpleName().substring(0, className.simpleName().length() - 2);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
