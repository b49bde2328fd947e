package dev.opforge.dialect;

import dev.opforge.ir.Attribute;
import dev.opforge.text.TextPrinter;
import java.util.List;

/** A value of a declared enum, or a combination of a bit enum's cases. */
public interface EnumAttr extends Attribute {
  /** Returns the number, or the bits. */
  int value();

  /** Returns the enum. */
  EnumKind<?> kind();

  /** Returns the cases that make up this value: itself, or a bit enum's one-bit cases. */
  default List<? extends EnumAttr> cases() {
    return List.of(this);
  }

  @Override
  default void print(TextPrinter printer) {
    kind().printQualified(printer, this);
  }
}
