package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked type or attribute. Its format is null if it is hand-written or a hook has its syntax.
 */
public record Data(
    Origin origin,
    String name,
    Position position,
    boolean isType,
    ClassName className,
    String mnemonic,
    DataDef definition,
    List<Part.Attribute> parameters,
    @Nullable Format format,
    @Nullable Hook verify,
    @Nullable Hook syntax,
    @Nullable Instruction instruction) {

  /** Tells whether a definition's text goes on with a bracket after its mnemonic. */
  public static boolean startsWithBracket(DataDef definition) {
    Scalar format = definition.assemblyFormat();
    return format == null
        ? !definition.parameters().isEmpty() || definition.handWritten()
        : format.text().strip().startsWith("`<`");
  }

  /** Returns how its text starts, such as {@code !spirv.ptr}. */
  public String prefix() {
    return (isType ? "!" : "#") + origin.unit().dialect() + "." + mnemonic;
  }
}
