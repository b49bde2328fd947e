package dev.opforge.spirv.binary.read;

import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Remembers where the names and decorations of each id stand, until that id is defined. */
final class Mentions {
  /** An instruction that applies to an id or one of its members, directly or through a group. */
  record Mention(int offset, int member, boolean grouped) {}

  private static final class Target {
    final int id;
    final List<Mention> mentions = new ArrayList<>(2);
    @Nullable String firstName;
    boolean taken;

    Target(int id) {
      this.id = id;
    }
  }

  /** Whether a decoration with strings was written with {@code OpDecorate}. */
  boolean sawPlainStrings;

  /** The decorations that were applied to whole ids through groups. */
  final Set<Decoration> grouped = new LinkedHashSet<>();

  private final Cursor in;
  private final List<Target> targets = new ArrayList<>();
  private final BitSet groups = new BitSet();
  private @Nullable Target[] byId = new Target[256];

  Mentions(Cursor in) {
    this.in = in;
  }

  /** Notes the current instruction, which names or decorates something. */
  void add(boolean ofMember) {
    int id = in.word();
    Target target = add(id, new Mention(in.start, ofMember ? member() : Annotations.WHOLE, false));
    if (in.opcode == Opcode.OpName && target.firstName == null) {
      target.firstName = in.string();
    }
    in.skipRest();
  }

  private int member() {
    int member = in.word();
    if (member < 0) {
      throw in.error("no struct has a member " + Integer.toUnsignedString(member));
    }
    return member;
  }

  private Target add(int id, Mention mention) {
    if (in.ids.isDefined(in.ids.checked(id))
        && in.ids.declaration(id).string == null
        && in.ids.declaration(id).importedSet == null
        && !groups.get(id)) {
      throw in.error("%" + id + " is named or decorated after its definition");
    }
    Target target = find(id);
    if (target == null) {
      if (id >= byId.length) {
        byId = Arrays.copyOf(byId, Math.max(id + 1, byId.length * 2));
      }
      target = new Target(id);
      byId[id] = target;
      targets.add(target);
    }
    target.mentions.add(mention);
    return target;
  }

  private @Nullable Target find(int id) {
    return id >= 0 && id < byId.length ? byId[id] : null;
  }

  void defineGroup() {
    groups.set(in.ids.define(in.word(), in.start));
  }

  void applyGroup(boolean toMembers) {
    int group = in.ids.checked(in.word());
    if (!groups.get(group)) {
      throw in.error("%" + group + " is not a decoration group");
    }
    Target source = in.hasMore() ? find(group) : null;
    List<Mention> shared = source == null ? List.of() : List.copyOf(source.mentions);
    while (in.hasMore()) {
      int target = in.word();
      int member = toMembers ? member() : Annotations.WHOLE;
      for (Mention mention : shared) {
        in.expand(in.lengthAt(mention.offset), "decoration groups");
        if (in.opcodeAt(mention.offset) != Opcode.OpName) {
          add(target, new Mention(mention.offset, member, true));
        }
      }
    }
  }

  boolean has(int id) {
    return find(id) != null;
  }

  @Nullable String firstName(int id) {
    Target target = find(id);
    return target == null ? null : target.firstName;
  }

  /** Returns what is said of an id the first time, and nothing after that. */
  List<Mention> take(int id) {
    Target target = find(id);
    if (target == null || target.taken) {
      return List.of();
    }
    target.taken = true;
    return target.mentions;
  }

  /** Refuses what is said of an id that was never defined. */
  void checkAllTaken() {
    for (Target target : targets) {
      if (!target.taken && !groups.get(target.id)) {
        in.moveTo(target.mentions.get(0).offset);
        throw in.error("%" + target.id + " is not defined");
      }
    }
  }
}
