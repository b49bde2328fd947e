package dev.opforge.text;

/**
 * How ops are printed.
 *
 * @param generic whether every op is in generic form
 * @param locations whether ops and arguments show their locations
 */
public record PrintOptions(boolean generic, boolean locations) {
  /** Custom forms, without locations. */
  public static final PrintOptions DEFAULT = new PrintOptions(false, false);

  /** Generic forms, without locations. */
  public static final PrintOptions GENERIC = new PrintOptions(true, false);
}
