package dev.opforge.spirv.binary.read;

import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.binary.DecorationTarget;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import java.util.HashMap;
import java.util.Map;

/** Checks what the decorations of a binary that has been read are applied to, and how often. */
final class TargetCheck {
  private static final int WHOLE = -1;

  private final Cursor in;

  /** For each id or member, a bit for each essential decoration that it has. */
  private final Map<Long, Long> applied = new HashMap<>();

  private TargetCheck(Cursor in) {
    this.in = in;
  }

  static void check(Cursor in) {
    TargetCheck check = new TargetCheck(in);
    in.moveTo(BinaryFormat.HEADER_WORDS);
    do {
      if (in.opcode == Opcode.OpDecorate || in.opcode == Opcode.OpMemberDecorate) {
        check.check(
            in.word(),
            in.opcode == Opcode.OpDecorate ? WHOLE : in.word(),
            in.enumWord(Decoration.KIND));
      }
    } while (in.next() && in.opcode != Opcode.OpFunction);
  }

  private void check(int id, int member, Decoration decoration) {
    DecorationTarget target = DecorationTarget.of(decoration);
    int definition = in.ids.opcodeOf(id);
    if (target == null || !target.isEssential() || definition == Opcode.OpDecorationGroup) {
      return;
    }
    if (member == WHOLE ? !target.allows(definition) : !target.allowsMember()) {
      throw in.error(decoration + " cannot decorate " + describe(id, member) + ", only " + target);
    }
    long key = (long) id << Integer.SIZE | Integer.toUnsignedLong(member);
    long earlier = applied.getOrDefault(key, 0L);
    long bit = 1L << decoration.value();
    if ((earlier & bit) != 0) {
      throw in.error(describe(id, member) + " has the decoration " + decoration + " already");
    }
    applied.put(key, earlier | bit);
  }

  private static String describe(int id, int member) {
    return member == WHOLE ? "%" + id : "member " + member + " of %" + id;
  }
}
