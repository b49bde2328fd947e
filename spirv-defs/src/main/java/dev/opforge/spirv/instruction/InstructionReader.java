package dev.opforge.spirv.instruction;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes operands from the instruction that is being read; each method undoes the one of the same
 * name in {@link InstructionWriter}. A missing or unfit operand raises a located error.
 */
public interface InstructionReader {
  /** Returns the context. */
  Context context();

  /** Tells whether the instruction has more words. */
  boolean hasMore();

  /** Returns an error to throw, at this instruction. */
  DiagnosticException error(String message);

  /** Reads a literal word. */
  int word();

  /** Reads a literal string. */
  String string();

  /** Reads a value's id. */
  Value value();

  /** Reads a type's id. */
  Type type();

  /** Reads the id of a function, variable or other symbol, and returns the symbol's name. */
  String symbol();

  /** Reads the id of an {@code OpString}. */
  String stringId();

  /** Reads the id of a constant, a symbol, a type or an {@code OpString}. */
  Attribute constant();

  /** Reads the id of a 32-bit integer constant. */
  int intConstant();

  /** Reads an id into an op's enum attribute if it is a plain constant, and else as a value. */
  <E extends Attribute & EnumAttr> void enumConstantOrValue(
      OperationState state, int slot, EnumKind<E> kind);

  /** Reads the remaining words. */
  default List<Integer> words() {
    List<Integer> words = new ArrayList<>();
    while (hasMore()) {
      words.add(word());
    }
    return words;
  }

  /** Reads so many words. */
  default List<Integer> words(int count) {
    List<Integer> words = new ArrayList<>();
    while (words.size() < count) {
      words.add(word());
    }
    return words;
  }

  /** Reads a 64-bit literal. */
  default long doubleWord() {
    return Integer.toUnsignedLong(word()) | (long) word() << Integer.SIZE;
  }

  /** Reads a 32-bit literal float. */
  default float floatWord() {
    return Float.intBitsToFloat(word());
  }

  /** Reads a literal 0 or 1. */
  default boolean flag() {
    int word = word();
    if (word != 0 && word != 1) {
      throw error("expected 0 or 1, found " + Integer.toUnsignedString(word));
    }
    return word == 1;
  }

  /** Reads an enum that is a literal. */
  default <E extends Attribute & EnumAttr> E enumWord(EnumKind<E> kind) {
    return caseOf(kind, word());
  }

  /** Reads an enum that is the id of a constant. */
  default <E extends Attribute & EnumAttr> E enumConstant(EnumKind<E> kind) {
    return caseOf(kind, intConstant());
  }

  private <E extends Attribute & EnumAttr> E caseOf(EnumKind<E> kind, int value) {
    E found = kind.byValue(context(), value);
    if (found == null) {
      throw error(Integer.toUnsignedString(value) + " is not " + kind.description());
    }
    return found;
  }

  /** Reads the remaining ids as values. */
  default List<Value> values() {
    List<Value> values = hasMore() ? new ArrayList<>(4) : List.of();
    while (hasMore()) {
      values.add(value());
    }
    return values;
  }

  /** Reads so many ids as values. */
  default List<Value> values(int count) {
    List<Value> values = count == 0 ? List.of() : new ArrayList<>(count);
    while (values.size() < count) {
      values.add(value());
    }
    return values;
  }

  /** Reads the remaining ids, as {@link #constant} does. */
  default ArrayAttr constants() {
    List<Attribute> elements = new ArrayList<>();
    while (hasMore()) {
      elements.add(constant());
    }
    return ArrayAttr.get(context(), elements);
  }

  /** Reads the remaining ids as symbols. */
  default List<String> symbols() {
    List<String> names = new ArrayList<>();
    while (hasMore()) {
      names.add(symbol());
    }
    return names;
  }
}
