package dev.opforge.ir;

import dev.opforge.text.TextPrinter;

/** The type of a value. Types are interned, so {@code ==} compares them. */
public abstract class Type extends Interned {
  /** Creates a candidate for {@link Context#intern}. */
  protected Type() {}

  /** Creates a type that all contexts share. */
  protected Type(int hash) {
    super(hash);
  }

  /** Prints this type in full. Call {@link TextPrinter#printType} instead. */
  public abstract void print(TextPrinter printer);

  /** Tells whether this is the type with a spelling. */
  public final boolean isSpelled(String text) {
    if (owner != null) {
      return owner.type(text) == this;
    }
    // The types that contexts share are bare words.
    return text.charAt(0) != '!' && text.indexOf('<') < 0 && toString().equals(text);
  }

  @Override
  public final String toString() {
    return TextPrinter.spell(this);
  }
}
