package dev.opforge.text;

/**
 * A value's name as the text gives it, which {@link OpParser#resolve} turns into the value. It is
 * good until the op that has it has been read; then the parser uses it for another name.
 */
public final class OperandRef {
  Spellings.Entry name;
  int number;
  int position;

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
