package dev.opforge.spirv.binary.read;

import dev.opforge.ir.MalformedIrException;
import dev.opforge.spirv.binary.BinaryFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ids of a binary. Its tables grow with the ids that occur, whatever the header claims. */
final class IdSpace {
  private final int[] words;
  private final long bound;
  private final List<Declaration> mentioned = new ArrayList<>();

  /** One function's reader may add to it while others read. */
  private volatile @Nullable Declaration[] declarations = new Declaration[256];

  /** The offset of the instruction that defines each id, or 0. */
  private int[] definitions = new int[256];

  /** The value or block of each id of a function. Only that function's reader uses its slot. */
  private @Nullable Object[] locals = {};

  IdSpace(int[] words) {
    this.words = words;
    bound =
        Math.min(Integer.toUnsignedLong(words[3]), Math.max(BinaryFormat.ID_BOUND, words.length));
  }

  int checked(int id) {
    if (id <= 0 || id >= bound) {
      throw new MalformedIrException(
          "%"
              + Integer.toUnsignedString(id)
              + " is no id; the bound and the limit allow 1 to "
              + (bound - 1));
    }
    return id;
  }

  /** Notes the instruction that defines an id, and returns the id. */
  int define(int id, int offset) {
    if (isDefined(checked(id))) {
      throw new MalformedIrException("%" + id + " is defined twice");
    }
    if (id >= definitions.length) {
      definitions = Arrays.copyOf(definitions, grownFor(id));
    }
    definitions[id] = offset;
    return id;
  }

  /** Goes straight to the bound if the binary is long enough to have that many ids. */
  private int grownFor(int id) {
    return bound <= words.length / 2 ? (int) bound : Math.max(id + 1, definitions.length * 2);
  }

  boolean isDefined(int id) {
    return offsetOf(id) != 0;
  }

  int offsetOf(int id) {
    return id > 0 && id < definitions.length ? definitions[id] : 0;
  }

  int opcodeOf(int id) {
    return isDefined(id) ? words[definitions[id]] & 0xFFFF : 0;
  }

  /** Tells whether an instruction in a function has defined an id, up to an offset. */
  boolean isLocal(int id, int offset) {
    Declaration declaration = findDeclaration(id);
    return isDefined(id)
        && definitions[id] <= offset
        && (declaration == null || declaration.location == null);
  }

  /** Returns a table with a slot for each id that is defined so far. */
  @Nullable Object[] locals() {
    if (locals.length < definitions.length) {
      locals = new Object[definitions.length];
    }
    return locals;
  }

  @Nullable Declaration findDeclaration(int id) {
    @Nullable Declaration[] table = declarations;
    return id > 0 && id < table.length ? table[id] : null;
  }

  Declaration declaration(int id) {
    Declaration known = findDeclaration(id);
    if (known == null) {
      if (checked(id) >= declarations.length) {
        declarations = Arrays.copyOf(declarations, Math.max(id + 1, declarations.length * 2));
      }
      known = new Declaration(id, mentioned.size());
      declarations[id] = known;
      mentioned.add(known);
    }
    return known;
  }

  /** Returns the ids of module level, in the order of their first mention. */
  List<Declaration> declarations() {
    return mentioned;
  }
}
