package dev.opforge.generator.model;

/** A checked pass. */
public record Pass(Origin origin, Scalar name, ClassName className, PassDef definition, List<Option> options) {
  /** An option; its default is given both as text and as Java. */
  public record Option(String name, String type, TypeName javaType, String defaultText, CodeBlock defaultValue, String summary) {}
}
