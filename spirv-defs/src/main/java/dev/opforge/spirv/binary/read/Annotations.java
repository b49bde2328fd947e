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
import dev.opforge.spirv.binary.WordKey;
import dev.opforge.spirv.binary.read.Mentions.Mention;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.StructDecoration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the names and decorations of an id once it is defined. */
final class Annotations {
  static final int WHOLE = -1;

  /** What is said of an id, or of one member. */
  static final class Notes {
    final List<String> names = new ArrayList<>();
    final List<StructDecoration> decorations = new ArrayList<>();
  }

  private final Cursor in;

  /** Many ids have the same notes, so each kind of op reads each sequence of words once. */
  private final Map<OpKind, Map<WordKey, DictionaryAttr>> known = new IdentityHashMap<>();

  Annotations(Cursor in) {
    this.in = in;
  }

  /** Reads what is said of an id, by member. Each id is read once. */
  Map<Integer, Notes> take(int id) {
    return read(in.mentions.take(id));
  }

  private Map<Integer, Notes> read(List<Mention> mentions) {
    if (mentions.isEmpty()) {
      return Map.of();
    }
    int start = in.start;
    int position = in.position();
    Map<Integer, Notes> byMember = new HashMap<>();
    for (Mention mention : mentions) {
      Notes notes = byMember.get(mention.member());
      if (notes == null) {
        notes = new Notes();
        byMember.put(mention.member(), notes);
      }
      read(mention, notes);
    }
    in.resume(start, position);
    return byMember;
  }

  /** Reads what is said of an id that has no members. */
  Notes takeWhole(int id) {
    return whole(id, take(id));
  }

  private Notes whole(int id, Map<Integer, Notes> byMember) {
    Notes whole = byMember.get(WHOLE);
    if (byMember.size() > (whole == null ? 0 : 1)) {
      throw in.error("%" + id + " is no struct, so it has no members to name or decorate");
    }
    return whole == null ? new Notes() : whole;
  }

  /** Returns the names and decorations of an id as attributes for a kind of op. */
  DictionaryAttr takeAttributes(int id, OpKind kind) {
    List<Mention> mentions = in.mentions.take(id);
    if (mentions.isEmpty()) {
      return DictionaryAttr.EMPTY;
    }
    Map<WordKey, DictionaryAttr> ofKind = known.get(kind);
    if (ofKind == null) {
      ofKind = new HashMap<>();
      known.put(kind, ofKind);
    }
    WordKey key = keyOf(mentions);
    DictionaryAttr attributes = ofKind.get(key);
    if (attributes == null) {
      attributes = DictionaryAttr.get(in.context, attributes(whole(id, read(mentions)), kind));
      ofKind.put(key, attributes);
    }
    return attributes;
  }

  /** Returns the words of some instructions, each with how it applies in the place of its id. */
  private WordKey keyOf(List<Mention> mentions) {
    int length = 0;
    for (int i = 0; i < mentions.size(); i++) {
      length += in.lengthAt(mentions.get(i).offset());
    }
    int[] words = new int[length];
    for (int i = 0, at = 0; i < mentions.size(); i++) {
      Mention mention = mentions.get(i);
      in.copyInstruction(mention.offset(), words, at);
      words[at + 1] = (mention.grouped() ? 1 : 0) | (mention.member() == WHOLE ? 0 : 2);
      at += in.lengthAt(mention.offset());
    }
    return new WordKey(words);
  }

  Map<String, Attribute> attributes(Notes notes, OpKind kind) {
    Map<String, Attribute> attributes = new HashMap<>();
    if (!notes.names.isEmpty()) {
      attributes.put(DebugNames.ATTRIBUTE, DebugNames.of(in.context, notes.names));
    }
    if (notes.decorations.isEmpty()) {
      return attributes;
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
    in.moveTo(mention.offset());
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
      if (mention.grouped() && mention.member() == WHOLE) {
        in.awaitTurn();
        in.mentions.grouped.add(read.decoration());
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
    if (plain && allStrings) {
      in.mentions.sawPlainStrings = true;
    }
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
}
