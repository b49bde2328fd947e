package dev.opforge.spirv.binary.read;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Location;
import dev.opforge.ir.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an id of module level stands for. Only the fields that apply to it are set. */
final class Declaration {
  final int id;

  /** Its position among all declarations. */
  final int index;

  /** Where it is defined, or null while it has only been mentioned. */
  @Nullable Location location;

  /** For a type, that type. */
  @Nullable Type type;

  /** For a constant, variable or other value, its type. */
  @Nullable Type valueType;

  /** For a constant that no specialization changes, its value or that of all its parts. */
  @Nullable Attribute constant;

  /** Whether that value has been spelled out in an op or in another constant. */
  boolean spelledOut;

  boolean replicated;
  boolean isVariable;
  @Nullable String string;
  @Nullable String importedSet;

  /** For a graph's constant, its number. */
  @Nullable Integer graphConstant;

  /** The symbol that stands for it, once something has asked for one. */
  @Nullable String symbol;

  /** Whether an op of the module defines that symbol. */
  boolean hasOp;

  /** Whether something that the IR keeps refers to it. */
  boolean used;

  /** The ids that a type or constant is made of. */
  List<Declaration> parts = List.of();

  Declaration(int id, int index) {
    this.id = id;
    this.index = index;
  }

  void markUsed() {
    // Writing it again would take the object from the caches of the other threads.
    if (!used) {
      used = true;
    }
  }
}
