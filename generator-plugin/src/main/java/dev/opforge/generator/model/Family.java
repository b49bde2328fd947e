package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.yaml.Scalar;

/** What several ops share. Its signature has only the parts that it declares itself. */
public record Family(
    Origin origin, Scalar name, ClassName className, OpDef definition, Signature signature) {
  /** Tells whether an op with some parts has all of this family's accessors. */
  public boolean fits(Signature other) {
    return signature.parts().stream()
        .allMatch(
            part ->
                other.parts().stream()
                    .anyMatch(
                        own ->
                            own.accessor().equals(part.accessor())
                                && own.javaType().equals(part.javaType())
                                && mayBeValue(own) == mayBeValue(part)));
  }

  private static boolean mayBeValue(Part part) {
    return part instanceof Part.Attribute attribute && attribute.orValue != null;
  }
}
