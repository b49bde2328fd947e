package dev.opforge.ir;

import dev.opforge.text.TextPrinter;

/** An attribute that a context interns. */
public abstract class InternedAttr extends Interned implements Attribute {
  /** Creates a candidate for {@link Context#intern}. */
  protected InternedAttr() {}

  /** Creates an attribute that all contexts share. */
  protected InternedAttr(int hash) {
    super(hash);
  }

  @Override
  public final String toString() {
    return TextPrinter.spell(this);
  }
}
