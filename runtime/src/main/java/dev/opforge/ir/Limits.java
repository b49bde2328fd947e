package dev.opforge.ir;

/** The sizes past which input is refused. All lie above SPIR-V's universal limits. */
public final class Limits {
  /** Regions inside one another. */
  public static final int REGION_DEPTH = 1100;

  /** Types, attributes or locations inside one another. */
  public static final int TYPE_DEPTH = 520;

  /**
   * Parts of one type or attribute, counting a shared part each time that it occurs. Also what a
   * whole input may grow by through aliases, decoration groups or the cases of switches.
   */
  public static final int EXPANDED_SIZE = 1 << 22;

  /** Types, constants and variables that each need the next to be declared first, in a binary. */
  public static final int DECLARATION_CHAIN = 600;

  /** Parts of one location, counted likewise. */
  public static final int LOCATION_SIZE = 1 << 12;

  /** Characters of one number. */
  public static final int NUMBER_LENGTH = 1100;

  /** Bits of an integer type. */
  public static final int INTEGER_WIDTH = 1 << 16;

  /** Bytes of one input or output. */
  public static final int INPUT_SIZE = 1 << 30;

  /** Bytes of printed text, besides {@link #TEXT_PER_OP} for each op. */
  public static final int TEXT_SIZE = 1 << 27;

  /** Bytes that each op adds to {@link #TEXT_SIZE}. */
  public static final int TEXT_PER_OP = 256;

  /** Words of the types, constants and strings of a written binary. */
  public static final int DATA_WORDS = 1 << 24;

  private Limits() {}
}
