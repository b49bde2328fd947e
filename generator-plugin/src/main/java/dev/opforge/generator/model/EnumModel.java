package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.EnumDef;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An enum. */
public record EnumModel(
    Origin origin,
    String name,
    Position position,
    ClassName className,
    String mnemonic,
    EnumDef definition,
    List<Case> cases) {
  /** One case; its owner is the class that has its constant. */
  public record Case(ClassName owner, Scalar name, int value, EnumDef.CaseDef definition) {
    /** Returns the name of the constant. */
    public String constant() {
      String text = name.text();
      return Names.isReserved(text) || RESERVED.contains(text) ? text + "_" : text;
    }

    /** Returns how the text writes it. */
    public String spelling() {
      return Objects.requireNonNullElse(definition.spelling(), name).text();
    }

    /** Returns an expression for the constant. */
    public CodeBlock reference() {
      return CodeBlock.of("$T.$L", owner, constant());
    }
  }

  /** Cases that a project adds to another's enum. */
  public record Addition(Origin origin, EnumModel target, ClassName className, List<Case> cases) {}

  /** A constant with one of these names would hide something that the enum's class uses. */
  private static final Set<String> RESERVED =
      Set.of("KIND", "dev", "java", "value", "bits", "spelling", "availability", "parameters");

  /** Tells whether values are written in angle brackets. */
  public boolean isAngled() {
    return !definition.keyword() && definition.storage() == null;
  }

  /** Returns what joins the cases of a bit enum. */
  public String separator() {
    Scalar given = definition.separator();
    return given == null ? "|" : given.text();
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
