package dev.opforge.ir;

/**
 * A refusal to create an op, type or attribute from parts that do not fit. In a program it is a
 * bug; readers turn it into a located diagnostic.
 */
public final class MalformedIrException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates the exception. */
  public MalformedIrException(String reason) {
    super(reason);
  }

  /** Returns what does not fit. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
