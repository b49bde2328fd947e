package dev.opforge.generator.problem;

/** The sizes past which definitions are refused. */
public final class DefinitionLimits {
  /** Bytes of one file. */
  public static final int FILE_SIZE = 3 << 20;

  /** Maps and lists inside one another. */
  public static final int YAML_DEPTH = 100;

  /** Maps, lists and scalars of one file, counting those of an anchor each time that it is used. */
  public static final int YAML_NODES = 1 << 19;

  /** Characters in the scalars of one file, counted likewise. */
  public static final int YAML_TEXT = 4 * FILE_SIZE;

  /** Definitions that each refer to the next. */
  public static final int CHAIN_LENGTH = 100;

  /** Groups of an assembly format inside one another. */
  public static final int FORMAT_DEPTH = 20;

  /** Errors that one run reports. */
  public static final int PROBLEMS = 1000;

  private DefinitionLimits() {}
}
