package dev.opforge.ir;

import dev.opforge.text.TextPrinter;

/** An immutable constant attached to an op. Compare attributes with {@code equals}. */
public interface Attribute {
  /** Prints this attribute in full. Call {@link TextPrinter#printAttribute} instead. */
  void print(TextPrinter printer);
}
