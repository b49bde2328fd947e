package dev.opforge.spirv.binary.read;

import dev.opforge.spirv.binary.BinaryFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ids of a binary. Its tables grow with the ids that occur, whatever the header claims. */
final class IdSpace {
  private final Cursor in;
  private final long bound;
  private final List<Declaration> mentioned = new ArrayList<>();
  private @Nullable Declaration[] declarations = new Declaration[256];

  /** The opcode that defines each id, or 0, which is that of an instruction without a result. */
  private char[] opcodes = new char[256];

  IdSpace(Cursor in, int claimedBound, int wordCount) {
    this.in = in;
    bound =
        Math.min(Integer.toUnsignedLong(claimedBound), Math.max(BinaryFormat.ID_BOUND, wordCount));
  }

  int checked(int id) {
    if (id <= 0 || id >= bound) {
      throw in.error(
          "%"
              + Integer.toUnsignedString(id)
              + " is no id; the bound and the limit allow 1 to "
              + (bound - 1));
    }
    return id;
  }

  /** Reads the id that an instruction defines. */
  int define() {
    int id = checked(in.word());
    if (isDefined(id)) {
      throw in.error("%" + id + " is defined twice");
    }
    if (id >= opcodes.length) {
      opcodes = Arrays.copyOf(opcodes, Math.max(id + 1, opcodes.length * 2));
    }
    opcodes[id] = (char) in.opcode;
    return id;
  }

  /** Reads the id that an instruction of module level defines. */
  Declaration defineGlobal() {
    Declaration declaration = declaration(define());
    declaration.location = in.location();
    return declaration;
  }

  boolean isDefined(int id) {
    return opcodeOf(id) != 0;
  }

  int opcodeOf(int id) {
    return id > 0 && id < opcodes.length ? opcodes[id] : 0;
  }

  boolean isLocal(int id) {
    Declaration declaration = findDeclaration(id);
    return isDefined(id) && (declaration == null || declaration.location == null);
  }

  @Nullable Declaration findDeclaration(int id) {
    return id > 0 && id < declarations.length ? declarations[id] : null;
  }

  Declaration declaration(int id) {
    Declaration known = findDeclaration(id);
    if (known == null) {
      if (checked(id) >= declarations.length) {
        declarations = Arrays.copyOf(declarations, Math.max(id + 1, declarations.length * 2));
      }
      known = declarations[id] = new Declaration(id);
      mentioned.add(known);
    }
    return known;
  }

  /** Returns the ids of module level, in the order of their first mention. */
  List<Declaration> declarations() {
    return mentioned;
  }
}
