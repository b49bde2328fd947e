package dev.opforge.dialect;

/** How many values, regions or blocks one declared part of an op stands for. */
public enum Arity {
  /** Exactly one. */
  SINGLE,
  /** None or one. */
  OPTIONAL,
  /** Any number. */
  VARIADIC;

  /** Tells whether a count fits. */
  public boolean allows(long count) {
    return count == 1 || (count == 0 && this != SINGLE) || (count > 1 && this == VARIADIC);
  }
}
