package dev.opforge.rewrite;

/** Why an op or type cannot be converted. The driver turns it into an error at the op. */
public final class ConversionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Gives a reason, which follows "cannot be converted: ". */
  public ConversionException(String reason) {
    super(reason, null, false, false);
  }
}
