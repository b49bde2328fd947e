package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * The text of a struct. Offsets are bare numbers if all members have one, else {@code Offset=4}.
 */
final class StructSyntax {
  private StructSyntax() {}

  static StructType parse(TextParser parser) {
    Context context = parser.context();
    parser.expect("<");
    StructType identified = null;
    if (parser.at(Token.KEYWORD) || parser.at(Token.STRING)) {
      int position = parser.position();
      String identifier = parser.parseKeywordOrString();
      if (!StructType.isComplete(context, identifier)) {
        parser.requireOrder();
      }
      identified = StructType.declare(context, identifier);
      if (parser.accept(">")) {
        return requireBody(parser, identified, position);
      }
      parser.expect(",");
    }
    List<StructMember> members = parseMembers(parser);
    List<StructDecoration> decorations = new ArrayList<>();
    while (parser.hasListItem(">", 1)) {
      decorations.add(parseDecoration(parser));
    }
    return identified == null
        ? StructType.get(context, members, decorations)
        : identified.setBody(context, members, decorations);
  }

  private static StructType requireBody(TextParser parser, StructType struct, int position) {
    if (!struct.hasBody()) {
      parser.checkAtEnd(
          () -> {
            if (!struct.hasBody()) {
              throw parser.errorAt(
                  position,
                  "the members of the struct '" + struct.identifier() + "' are never given");
            }
          });
    }
    return struct;
  }

  private static List<StructMember> parseMembers(TextParser parser) {
    int position = parser.position();
    parser.expect("(");
    List<StructMember> members = new ArrayList<>();
    int bareOffsets = 0;
    while (parser.hasListItem(")", members.size())) {
      Type type = parser.parseType();
      if (!parser.accept("[")) {
        members.add(new StructMember(type));
        continue;
      }
      boolean bare = parser.at(Token.INTEGER);
      long offset = bare ? Integer.toUnsignedLong(parser.parseInt()) : StructMember.NO_OFFSET;
      List<StructDecoration> decorations = new ArrayList<>();
      while (parser.hasListItem("]", decorations.size() + (bare ? 1 : 0))) {
        decorations.add(parseDecoration(parser));
      }
      members.add(
          bare
              ? new StructMember(type, offset, decorations)
              : StructMember.decorated(type, decorations));
      bareOffsets += bare ? 1 : 0;
    }
    if (bareOffsets > 0 && bareOffsets < members.size()) {
      throw parser.errorAt(
          position,
          "some members lack an offset; if that is meant, write the others as 'Offset=N'");
    }
    return members;
  }

  private static StructDecoration parseDecoration(TextParser parser) {
    Decoration decoration = Decoration.KIND.parseBare(parser);
    if (!parser.accept("=")) {
      return new StructDecoration(decoration);
    }
    int position = parser.position();
    Attribute value = parser.parseAttribute();
    if (!(value instanceof IntegerAttr number) || number.type() != IntegerType.I64) {
      return new StructDecoration(decoration, value);
    }
    if (number.value() < Integer.MIN_VALUE || number.value() >= 1L << Integer.SIZE) {
      throw parser.errorAt(position, number.value() + " does not fit in 32 bits");
    }
    return StructDecoration.of(parser.context(), decoration, (int) number.value());
  }

  static void print(TextPrinter printer, StructType struct) {
    printer.print("!spirv.struct<");
    String identifier = struct.identifier();
    if (identifier == null) {
      printBody(printer, struct);
    } else {
      printer.printKeywordOrString(identifier);
      if (struct.hasBody() && printer.enterRecursiveType(struct)) {
        printBody(printer.print(", "), struct);
        printer.leaveRecursiveType(struct);
      }
    }
    printer.print('>');
  }

  private static void printBody(TextPrinter printer, StructType struct) {
    boolean bareOffsets = true;
    for (StructMember member : struct.members()) {
      bareOffsets &= member.hasOffset();
    }
    printer.print('(');
    for (int i = 0; i < struct.members().size(); i++) {
      printMember(printer.separate(i), struct.members().get(i), bareOffsets);
    }
    printer.print(')');
    for (StructDecoration decoration : struct.decorations()) {
      printDecoration(printer.print(", "), decoration);
    }
  }

  private static void printMember(TextPrinter printer, StructMember member, boolean bareOffset) {
    printer.printType(member.type());
    if (!member.hasOffset() && member.decorations().isEmpty()) {
      return;
    }
    printer.print(" [");
    int index = 0;
    if (member.hasOffset()) {
      printer.print(bareOffset ? "" : "Offset=").print(member.offset());
      index++;
    }
    for (StructDecoration decoration : member.decorations()) {
      printDecoration(printer.separate(index++), decoration);
    }
    printer.print(']');
  }

  private static void printDecoration(TextPrinter printer, StructDecoration decoration) {
    printer.print(decoration.decoration().toString());
    Attribute value = decoration.value();
    if (value instanceof IntegerAttr number && number.type() == IntegerType.I32) {
      printer.print('=').print(number.value());
    } else if (value != null) {
      printer.print('=').printAttribute(value);
    }
  }
}
