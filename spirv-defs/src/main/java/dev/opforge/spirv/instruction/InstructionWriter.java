package dev.opforge.spirv.instruction;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.List;
import java.util.Objects;

/** Appends operands to the instruction that is being written. Ids are found or made on demand. */
public interface InstructionWriter {
  /** Writes a literal word. */
  void word(int word);

  /** Writes a literal string. */
  void string(String text);

  /** Writes a value's id. */
  void value(Value value);

  /** Writes a type's id. */
  void type(Type type);

  /** Writes the id of a function, variable or other symbol of the module. */
  void symbol(String name);

  /** Writes the id of an {@code OpString}. */
  void stringId(String text);

  /** Writes the id of a typed constant, a symbol, a type or an {@code OpString}. */
  void constant(Attribute constant);

  /** Writes the id of an unsigned 32-bit constant. */
  void intConstant(int value);

  /** Writes literal words. */
  default void words(List<Integer> words) {
    for (int i = 0; i < words.size(); i++) {
      word(words.get(i));
    }
  }

  /** Writes a 64-bit literal. */
  default void doubleWord(long value) {
    word((int) value);
    word((int) (value >>> Integer.SIZE));
  }

  /** Writes a 32-bit literal float. */
  default void floatWord(float value) {
    word(Float.floatToRawIntBits(value));
  }

  /** Writes a literal 0 or 1. */
  default void flag(boolean value) {
    word(value ? 1 : 0);
  }

  /** Writes an enum as a literal. */
  default void enumWord(EnumAttr value) {
    word(value.value());
  }

  /** Writes an enum as the id of a constant. */
  default void enumConstant(EnumAttr value) {
    intConstant(value.value());
  }

  /** Writes the id for an op's enum attribute, or for the value in its place. */
  default void enumConstantOrValue(Operation op, int slot) {
    if (op.attribute(slot) instanceof EnumAttr known) {
      enumConstant(known);
    } else {
      value(Objects.requireNonNull(op.attributeOperand(slot)));
    }
  }

  /** Writes the ids of values. */
  default void values(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      value(values.get(i));
    }
  }

  /** Writes an id for each element, as {@link #constant} does. */
  default void constants(ArrayAttr constants) {
    for (Attribute element : constants.elements()) {
      constant(element);
    }
  }

  /** Writes the ids of symbols. */
  default void symbols(List<String> names) {
    for (String name : names) {
      symbol(name);
    }
  }
}
