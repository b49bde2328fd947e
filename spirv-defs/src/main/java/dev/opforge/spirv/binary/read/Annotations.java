package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.spirv.attr.CacheControlLoadINTELAttr;
import dev.opforge.spirv.attr.CacheControlStoreINTELAttr;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.StructDecoration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Remembers where names and decorations stand, and reads them once their target is defined. */
final class Annotations {
  static final int WHOLE = -1;

  /** An instruction that applies to an id or one of its members, directly or through a group. */
  private record Mention(int offset, int member, boolean grouped) {}

  /** What is said of an id, or of one member. */
  static final class Notes {
    final List<String> names = new ArrayList<>();
    final List<StructDecoration> decorations = new ArrayList<>();
  }

  /** Whether a decoration with strings was written with {@code OpDecorate}. */
  boolean sawPlainStrings;

  /** The decorations that were applied to whole ids through groups. */
  final Set<Decoration> grouped = new LinkedHashSet<>();

  private final Cursor in;
  private final Map<Integer, List<Mention>> mentions = new LinkedHashMap<>();
  private final BitSet mentioned = new BitSet();
  private final Map<Integer, String> firstNames = new HashMap<>();
  private final BitSet groups = new BitSet();

  Annotations(Cursor in) {
    this.in = in;
  }

  /** Notes the current instruction, which names or decorates something. */
  void add(boolean ofMember) {
    int target = in.word();
    add(target, new Mention(in.start, ofMember ? member() : WHOLE, false));
    if (in.opcode == Opcode.OpName) {
      firstNames.putIfAbsent(target, in.string());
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

  private void add(int target, Mention mention) {
    if (in.ids.isDefined(in.ids.checked(target))
        && in.ids.declaration(target).string == null
        && in.ids.declaration(target).importedSet == null
        && !groups.get(target)) {
      throw in.error("%" + target + " is named or decorated after its definition");
    }
    List<Mention> list = mentions.get(target);
    if (list == null) {
      list = new ArrayList<>(2);
      mentions.put(target, list);
      mentioned.set(target);
    }
    list.add(mention);
  }

  void defineGroup() {
    groups.set(in.ids.define());
  }

  void applyGroup(boolean toMembers) {
    int group = in.ids.checked(in.word());
    if (!groups.get(group)) {
      throw in.error("%" + group + " is not a decoration group");
    }
    List<Mention> shared =
        in.hasMore() ? List.copyOf(mentions.getOrDefault(group, List.of())) : List.of();
    while (in.hasMore()) {
      int target = in.word();
      int member = toMembers ? member() : WHOLE;
      for (Mention mention : shared) {
        in.expand(in.lengthAt(mention.offset), "decoration groups");
        if (in.opcodeAt(mention.offset) != Opcode.OpName) {
          add(target, new Mention(mention.offset, member, true));
        }
      }
    }
  }

  boolean has(int id) {
    return mentioned.get(id);
  }

  @Nullable String firstName(int id) {
    return firstNames.get(id);
  }

  /** Reads what is said of an id, by member. Each id is read once. */
  Map<Integer, Notes> take(int id) {
    List<Mention> list = has(id) ? mentions.remove(id) : null;
    if (list == null) {
      return Map.of();
    }
    int start = in.start;
    int position = in.position();
    Map<Integer, Notes> byMember = new HashMap<>();
    for (Mention mention : list) {
      Notes notes = byMember.get(mention.member);
      if (notes == null) {
        notes = new Notes();
        byMember.put(mention.member, notes);
      }
      read(mention, notes);
    }
    in.resume(start, position);
    return byMember;
  }

  /** Reads what is said of an id that has no members. */
  Notes takeWhole(int id) {
    Map<Integer, Notes> byMember = take(id);
    Notes whole = byMember.get(WHOLE);
    if (byMember.size() > (whole == null ? 0 : 1)) {
      throw in.error("%" + id + " is no struct, so it has no members to name or decorate");
    }
    return whole == null ? new Notes() : whole;
  }

  /** Returns the names and decorations of an id as attributes for a kind of op. */
  DictionaryAttr takeAttributes(int id, OpKind kind) {
    return has(id)
        ? DictionaryAttr.get(in.context, attributes(takeWhole(id), kind))
        : DictionaryAttr.EMPTY;
  }

  Map<String, Attribute> attributes(Notes notes, OpKind kind) {
    Map<String, Attribute> attributes = new HashMap<>();
    if (!notes.names.isEmpty()) {
      attributes.put(DebugNames.ATTRIBUTE, DebugNames.of(in.context, notes.names));
    }
    Map<Decoration, Set<Attribute>> values = new HashMap<>();
    for (StructDecoration each : notes.decorations) {
      values.putIfAbsent(each.decoration(), new LinkedHashSet<>());
      Attribute value =
          each.value() instanceof BuiltIn builtIn
              ? StringAttr.get(in.context, builtIn.toString())
              : each.value();
      Objects.requireNonNull(values.get(each.decoration()))
          .add(value == null ? UnitAttr.UNIT : value);
    }
    for (Map.Entry<Decoration, Set<Attribute>> entry : values.entrySet()) {
      List<Attribute> uses = List.copyOf(entry.getValue());
      // MLIR spells cache controls as a list even if there is one.
      boolean listed =
          uses.size() > 1
              || uses.get(0) instanceof CacheControlLoadINTELAttr
              || uses.get(0) instanceof CacheControlStoreINTELAttr;
      Attribute value = listed ? ArrayAttr.get(in.context, uses) : uses.get(0);
      attributes.put(Decorations.attributeName(entry.getKey(), value, kind), value);
    }
    return attributes;
  }

  private void read(Mention mention, Notes notes) {
    in.moveTo(mention.offset);
    int opcode = in.opcode;
    in.word();
    if (opcode == Opcode.OpMemberName
        || opcode == Opcode.OpMemberDecorate
        || opcode == Opcode.OpMemberDecorateString
        || opcode == Opcode.OpMemberDecorateIdEXT) {
      in.word();
    }
    if (opcode == Opcode.OpName || opcode == Opcode.OpMemberName) {
      notes.names.add(in.string());
    } else {
      StructDecoration read =
          readDecoration(opcode == Opcode.OpDecorate || opcode == Opcode.OpMemberDecorate);
      notes.decorations.add(read);
      if (mention.grouped && mention.member == WHOLE) {
        grouped.add(read.decoration());
      }
    }
    in.expectEnd();
  }

  private StructDecoration readDecoration(boolean plain) {
    Decoration decoration = in.enumWord(Decoration.KIND);
    List<Attribute> values = new ArrayList<>();
    boolean allStrings = !decoration.parameters().isEmpty();
    for (Parameter parameter : decoration.parameters()) {
      allStrings &= parameter.form() == Parameter.Form.STRING;
      if (!parameter.variadic()) {
        values.add(readParameter(parameter));
      }
      while (parameter.variadic() && in.hasMore()) {
        values.add(readParameter(parameter));
      }
    }
    sawPlainStrings |= plain && allStrings;
    return new StructDecoration(
        decoration,
        decoration.parameters().isEmpty()
            ? null
            : Decorations.valueOf(in.context, decoration, values));
  }

  private Attribute readParameter(Parameter parameter) {
    return switch (parameter.form()) {
      case INTEGER -> IntegerAttr.get(in.context, IntegerType.I32, in.word());
      case FLOAT -> FloatAttr.ofBits(in.context, FloatType.F32, in.word());
      case STRING -> StringAttr.get(in.context, in.string());
      case ENUM -> in.enumWord(Objects.requireNonNull(parameter.enumKind()));
      case ID, SCOPE_ID -> in.constant();
    };
  }

  /** Refuses what is said of an id that was never defined. */
  void checkAllTaken() {
    for (Map.Entry<Integer, List<Mention>> left : mentions.entrySet()) {
      if (!groups.get(left.getKey())) {
        in.moveTo(left.getValue().get(0).offset);
        throw in.error("%" + left.getKey() + " is not defined");
      }
    }
  }
}
