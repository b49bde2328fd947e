package dev.opforge.text;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.MalformedIrException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads what follows {@code dense}. */
final class ElementsReader {
  private final TextParser parser;
  private final List<NumberReader.Literal> literals = new ArrayList<>();

  ElementsReader(TextParser parser) {
    this.parser = parser;
  }

  ElementsAttr parse() {
    parser.expect("<");
    int start = parser.position();
    String hex = parser.at(Token.STRING) ? parser.parseString() : null;
    List<Long> shape = hex != null || parser.at(">") ? List.of() : parseNested();
    parser.expect(">");
    parser.expect(":");
    ShapedType type = parser.parseType(ShapedType.class, "a vector or tensor type");
    if (!shape.isEmpty() && !shape.equals(type.shape())) {
      throw parser.errorAt(start, "elements of the shape " + shape + " do not fit '" + type + "'");
    }
    return ElementsAttr.get(
        parser.context(), type, hex == null ? listed(type) : decoded(hex, type));
  }

  /** Reads a number or a list, and returns its shape. */
  private List<Long> parseNested() {
    if (!parser.accept("[")) {
      literals.add(parser.numbers.parseLiteral());
      return List.of();
    }
    parser.descend();
    List<Long> inner = List.of();
    int count = 0;
    for (; parser.hasListItem("]", count); count++) {
      int start = parser.position();
      List<Long> item = parseNested();
      if (count > 0 && !item.equals(inner)) {
        throw parser.errorAt(start, "the lists of dense elements differ in shape");
      }
      inner = item;
    }
    parser.ascend();
    List<Long> shape = new ArrayList<>(inner);
    shape.add(0, (long) count);
    return shape;
  }

  private long[] listed(ShapedType type) {
    long[] bits = new long[literals.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = parser.numbers.bits(literals.get(i), type.elementType());
    }
    return bits;
  }

  private static long[] decoded(String hex, ShapedType type) {
    byte[] bytes = bytesOf(hex);
    if (type.elementType() == IntegerType.I1) {
      return unpacked(bytes, type);
    }
    int width = ElementsAttr.byteWidth(type.elementType());
    if (width > Long.BYTES || bytes.length % width != 0) {
      throw new MalformedIrException(bytes.length + " bytes do not fit '" + type + "'");
    }
    long[] bits = new long[bytes.length / width];
    for (int i = 0; i < bytes.length; i++) {
      bits[i / width] |= (bytes[i] & 0xFFL) << (Byte.SIZE * (i % width));
    }
    return bits;
  }

  private static long[] unpacked(byte[] bytes, ShapedType type) {
    if (bytes.length == 1 && (bytes[0] == 0 || bytes[0] == -1)) {
      return new long[] {bytes[0]};
    }
    if (type.elementCount() < 0 || bytes.length != (type.elementCount() + 7) / Byte.SIZE) {
      throw new MalformedIrException(bytes.length + " bytes do not fit '" + type + "'");
    }
    long[] bits = new long[(int) type.elementCount()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = bytes[i / Byte.SIZE] >> (i % Byte.SIZE);
    }
    return bits;
  }

  private static byte[] bytesOf(String hex) {
    boolean valid = hex.startsWith("0x") && hex.length() % 2 == 0;
    for (int i = 2; valid && i < hex.length(); i++) {
      valid = HexFormat.isHexDigit(hex.charAt(i));
    }
    if (!valid) {
      throw new MalformedIrException(
          "a string of dense elements is 0x and pairs of hexadecimal digits");
    }
    return HexFormat.of().parseHex(hex, 2, hex.length());
  }
}
