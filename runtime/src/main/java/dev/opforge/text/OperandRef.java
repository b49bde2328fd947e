package dev.opforge.text;

/** A value's name as the text gives it, which {@link OpParser#resolve} turns into the value. */
public final class OperandRef {
  final Spellings.Entry name;
  final int number;
  final int position;

  OperandRef(Spellings.Entry name, int number, int position) {
    this.name = name;
    this.number = number;
    this.position = position;
  }

  /** Returns the position of the name, for {@link TextParser#errorAt}. */
  public int position() {
    return position;
  }
}
