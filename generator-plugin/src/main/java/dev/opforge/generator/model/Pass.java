package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.definition.PassDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;

/** A checked pass. */
public record Pass(
    Origin origin, Scalar name, ClassName className, PassDef definition, List<Option> options) {
  /** An option; its default is given both as text and as Java. */
  public record Option(
      String name,
      String type,
      TypeName javaType,
      String defaultText,
      CodeBlock defaultValue,
      String summary) {}
}
