package dev.opforge.ir;

/** The sizes past which input is refused. All lie above SPIR-V's universal limits. */
public final class Limits {
  /** Regions inside one another. */
  public static final int REGION_DEPTH = 1100;

  /** Types, attributes or locations inside one another. */
  public static final int TYPE_DEPTH = 520;

  /** Parts of one type or attribute, counting a shared part each time that it occurs. */
  public static final int EXPANDED_SIZE = 1 << 22;

  /** Characters of one number. */
  public static final int NUMBER_LENGTH = 1100;

  /** Bits of an integer type. */
  public static final int INTEGER_WIDTH = 1 << 16;

  /** Bytes of one input. */
  public static final int INPUT_SIZE = 1 << 30;

  private Limits() {}
}
