package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.hook.Waivers;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.text.TextPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes names and decorations. */
final class AnnotationWriter {
  private static final int WHOLE = -1;

  /** Whether something has been decorated as the built-in that overrides {@code LocalSize}. */
  boolean hasWorkgroupSize;

  private final Assembler out;

  AnnotationWriter(Assembler out) {
    this.out = out;
  }

  /** Attributes with a dialect's prefix are for passes, and waivers for the verifier. */
  private static boolean isAnnotation(String name) {
    return name.indexOf('.') < 0 && !Waivers.isWaiver(name);
  }

  static boolean hasAnnotations(DictionaryAttr attributes) {
    for (int i = 0; i < attributes.size(); i++) {
      if (isAnnotation(attributes.name(i))) {
        return true;
      }
    }
    return false;
  }

  /** Declares the constants that decorations take, which must come before what is decorated. */
  void declareParameters(DictionaryAttr attributes) {
    for (int i = 0; i < attributes.size(); i++) {
      Decoration decoration = Decorations.named(out.context, attributes.name(i));
      if (decoration != null) {
        declareParameters(decoration, attributes.value(i));
      }
    }
  }

  void declareParameters(StructType struct) {
    List<StructDecoration> all = new ArrayList<>(struct.decorations());
    for (StructMember member : struct.members()) {
      all.addAll(member.decorations());
    }
    for (StructDecoration each : all) {
      declareParameters(each.decoration(), each.value());
    }
  }

  private void declareParameters(Decoration decoration, @Nullable Attribute value) {
    if (value != null && Parameter.idCount(decoration) > 0) {
      for (Attribute parameter : Decorations.parameters(out.context, value)) {
        out.constants.idOf(parameter);
      }
    }
  }

  /** Writes what some attributes say of an id; 0 stands for an instruction that has none. */
  void annotate(int id, DictionaryAttr attributes) {
    annotate(id, attributes, null);
  }

  /** Writes what some attributes say of an id, which is a parameter's if that has a type. */
  void annotate(int id, DictionaryAttr attributes, @Nullable Type parameter) {
    for (int i = 0; i < attributes.size(); i++) {
      if (isAnnotation(attributes.name(i))) {
        annotate(id, attributes.name(i), attributes.value(i), parameter);
      }
    }
  }

  private void annotate(int id, String name, Attribute value, @Nullable Type parameter) {
    if (id == 0) {
      throw out.error("has no result, so a binary cannot hold its attribute '" + name + "'");
    }
    if (name.equals(DebugNames.ATTRIBUTE)) {
      name(id, WHOLE, value);
      return;
    }
    Decoration decoration = Decorations.named(out.context, name);
    if (decoration == null) {
      throw out.error(
          "has the attribute '" + name + "', which is no decoration, so a binary cannot hold it");
    }
    // The validator does not look at what groups are applied to.
    if (out.checked && !isGrouped(decoration)) {
      if (parameter == null) {
        out.rules.checkTarget(decoration);
      } else {
        out.rules.checkParameter(decoration, parameter);
      }
    }
    for (Attribute use : Decorations.uses(decoration, value)) {
      decorate(id, WHOLE, decoration, use);
    }
  }

  /** Writes the names and decorations of a symbol, some of which its op declares. */
  void annotateSymbol(int id, Operation op, String symbol) {
    if (op.attribute(DebugNames.ATTRIBUTE) == null) {
      nameAfter(id, symbol);
    }
    for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
      String name = op.kind().attributes().get(slot).name();
      Attribute value = op.attribute(slot);
      if (value != null
          && Decorations.declaresDecorations(op.kind())
          && Decorations.named(out.context, name) != null) {
        annotate(id, name, value, null);
      }
    }
    annotate(id, op.extraAttributes());
  }

  /** Names an id after the spelling of its symbol or struct, if that stands for a name. */
  void nameAfter(int id, String spelling) {
    if (!DebugNames.isAnonymous(spelling) && out.module.attribute(DebugNames.UNNAMED) == null) {
      name(id, WHOLE, spelling);
    }
  }

  void annotate(AnnotateTypeOp op) {
    int id = out.types.idOfAnnotated(op.type());
    annotate(id, op.extraAttributes());
    ArrayAttr names = op.memberNames();
    for (int i = 0; names != null && i < names.elements().size(); i++) {
      name(id, i, names.elements().get(i));
    }
  }

  private void name(int id, int member, Attribute value) {
    List<String> names = DebugNames.in(value);
    if (names == null) {
      throw out.error("needs a string or a list of strings as its '" + DebugNames.ATTRIBUTE + "'");
    }
    for (String name : names) {
      name(id, member, name);
    }
  }

  private void name(int id, int member, String name) {
    int mark = begin(member == WHOLE ? Opcode.OpName : Opcode.OpMemberName, id, member);
    out.string(name);
    out.end(mark, Section.NAMES);
  }

  private int begin(int opcode, int id, int member) {
    int mark = out.begin(opcode);
    out.word(id);
    if (member != WHOLE) {
      out.word(member);
    }
    return mark;
  }

  void decorate(int id, StructType struct) {
    if (out.checked) {
      out.rules.checkStruct(struct);
    }
    decorate(id, WHOLE, struct.decorations());
    for (int i = 0; i < struct.members().size(); i++) {
      StructMember member = struct.members().get(i);
      if (member.hasOffset()) {
        out.emit(
            out.section(Section.DECORATIONS),
            Opcode.OpMemberDecorate,
            id,
            i,
            Decoration.Offset.value(),
            (int) member.offset());
      }
      decorate(id, i, member.decorations());
    }
  }

  private void decorate(int id, int member, List<StructDecoration> decorations) {
    for (StructDecoration each : decorations) {
      decorate(
          id, member, each.decoration(), Objects.requireNonNullElse(each.value(), UnitAttr.UNIT));
    }
  }

  void decorate(int id, Decoration decoration, Attribute value) {
    decorate(id, WHOLE, decoration, value);
  }

  private void decorate(int id, int member, Decoration decoration, Attribute value) {
    List<Parameter> expected = decoration.parameters();
    List<Attribute> given = Decorations.parameters(out.context, value);
    boolean repeats = !expected.isEmpty() && expected.get(expected.size() - 1).variadic();
    if (repeats ? given.size() < expected.size() - 1 : given.size() != expected.size()) {
      throw out.error(
          "needs "
              + expected.size()
              + " values for the decoration "
              + decoration
              + ", but has "
              + given.size());
    }
    int opcode = opcodeFor(expected, member != WHOLE);
    int group = opcode == Opcode.OpDecorate && isGrouped(decoration) ? out.newId() : 0;
    int mark = begin(opcode, group == 0 ? id : group, member);
    out.enumWord(decoration);
    for (int i = 0; i < given.size(); i++) {
      if (!writeParameter(expected.get(Math.min(i, expected.size() - 1)), given.get(i))) {
        throw out.error(
            "cannot have "
                + TextPrinter.spell(given.get(i))
                + " as a value of the decoration "
                + decoration);
      }
    }
    out.end(mark, Section.DECORATIONS);
    if (group != 0) {
      out.emit(out.section(Section.DECORATIONS), Opcode.OpDecorationGroup, group);
      out.emit(out.section(Section.DECORATIONS), Opcode.OpGroupDecorate, group, id);
    }
  }

  boolean isGrouped(Decoration decoration) {
    return out.module.attribute(BinaryFormat.GROUPED_DECORATIONS) instanceof ArrayAttr grouped
        && grouped.elements().contains(decoration);
  }

  private int opcodeFor(List<Parameter> parameters, boolean ofMember) {
    boolean hasId = false;
    boolean allStrings = !parameters.isEmpty();
    for (Parameter parameter : parameters) {
      hasId |= parameter.isId();
      allStrings &= parameter.form() == Parameter.Form.STRING;
    }
    if (hasId) {
      return ofMember ? Opcode.OpMemberDecorateIdEXT : Opcode.OpDecorateId;
    }
    if (allStrings
        && BinaryFormat.hasStringDecorations(out.requirements)
        && out.module.attribute(BinaryFormat.PLAIN_STRING_DECORATIONS) == null) {
      return ofMember ? Opcode.OpMemberDecorateString : Opcode.OpDecorateString;
    }
    return ofMember ? Opcode.OpMemberDecorate : Opcode.OpDecorate;
  }

  private boolean writeParameter(Parameter parameter, Attribute value) {
    EnumKind<?> kind = parameter.enumKind();
    boolean isWord =
        value instanceof IntegerAttr number
            && number.value() >= Integer.MIN_VALUE
            && number.value() >> Integer.SIZE <= 0;
    if (parameter.isId()) {
      out.constant(value);
    } else if (kind != null) {
      EnumAttr found =
          isWord
              ? kind.byValue(out.context, (int) ((IntegerAttr) value).value())
              : value instanceof StringAttr name
                  ? kind.byName(out.context, name.value())
                  : kind.accepts(value) ? kind.unwrap(value) : null;
      if (found == null) {
        return false;
      }
      hasWorkgroupSize |= found == BuiltIn.WorkgroupSize;
      out.enumWord(found);
    } else if (parameter.form() == Parameter.Form.STRING && value instanceof StringAttr text) {
      out.string(text.value());
    } else if (parameter.form() == Parameter.Form.FLOAT && value instanceof FloatAttr number) {
      out.word(
          (int)
              (number.type() == FloatType.F32
                  ? number.bits()
                  : FloatType.F32.encode(number.value())));
    } else if (parameter.form() == Parameter.Form.INTEGER && isWord) {
      out.word((int) ((IntegerAttr) value).value());
    } else {
      return false;
    }
    return true;
  }
}
