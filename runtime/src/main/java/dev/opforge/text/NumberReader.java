package dev.opforge.text;

import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.enums.Signedness;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Type;

/** Reads numbers, whose meaning depends on a type that the text gives only afterwards. */
final class NumberReader {
  enum Form {
    DECIMAL,
    HEXADECIMAL,
    FLOAT,
    BOOLEAN
  }

  /** The magnitude is unsigned, or a double's bits. */
  record Literal(int position, Form form, boolean negative, long magnitude) {}

  private final TextParser parser;

  NumberReader(TextParser parser) {
    this.parser = parser;
  }

  Literal parseLiteral() {
    int position = parser.position();
    boolean isTrue = parser.accept("true");
    if (isTrue || parser.accept("false")) {
      return new Literal(position, Form.BOOLEAN, false, isTrue ? 1 : 0);
    }
    boolean negative = parser.accept("-");
    Lexer lexer = parser.lexer;
    Literal literal;
    if (parser.at(Token.FLOAT)) {
      double value = Double.parseDouble(lexer.text(lexer.start, lexer.end));
      literal = new Literal(position, Form.FLOAT, negative, Double.doubleToRawLongBits(value));
    } else if (parser.at(Token.INTEGER)) {
      boolean hex = lexer.end - lexer.start > 2 && lexer.peek(lexer.start + 1) == 'x';
      long magnitude = hex ? magnitude(lexer.start + 2, 16) : magnitude(lexer.start, 10);
      literal = new Literal(position, hex ? Form.HEXADECIMAL : Form.DECIMAL, negative, magnitude);
    } else {
      throw parser.expected("a number");
    }
    lexer.advance();
    return literal;
  }

  private long magnitude(int start, int radix) {
    Lexer lexer = parser.lexer;
    long mostBeforeDigit = radix == 10 ? Long.MAX_VALUE / 5 : -1L >>> 4;
    long value = 0;
    for (int at = start; at < lexer.end; at++) {
      int digit =
          lexer.bytes[at] <= '9' ? lexer.bytes[at] - '0' : (lexer.bytes[at] | 32) - 'a' + 10;
      long shifted = value * radix;
      // Adding the digit overflows if it turns the highest bit off.
      if (value < 0 || value > mostBeforeDigit || (shifted < 0 && shifted + digit >= 0)) {
        throw parser.error("this integer is past the limit of 64 bits");
      }
      value = shifted + digit;
    }
    return value;
  }

  long bits(Literal literal, Type type) {
    if (literal.form == Form.BOOLEAN && type != IntegerType.I1) {
      throw refuse(literal, "'true' and 'false' have the type 'i1', not '" + type + "'");
    }
    if (type instanceof FloatType format) {
      return floatBits(literal, format);
    }
    if (!ScalarAttr.isScalar(type)) {
      throw refuse(literal, "a number cannot have the type '" + type + "'");
    }
    if (literal.form == Form.FLOAT) {
      throw refuse(literal, "a floating-point number cannot have the type '" + type + "'");
    }
    IntegerType integer =
        type instanceof IntegerType given ? given : IntegerType.get(Long.SIZE, Signedness.Signed);
    if (Long.compareUnsigned(literal.magnitude, largestMagnitude(integer, literal.negative)) > 0) {
      throw refuse(literal, "this integer is out of range for '" + type + "'");
    }
    if (literal.negative && literal.magnitude == 0) {
      throw refuse(literal, "only floats have a negative zero");
    }
    return integer.normalize(literal.negative ? -literal.magnitude : literal.magnitude);
  }

  private static long largestMagnitude(IntegerType type, boolean negative) {
    long signBit = 1L << (Math.min(type.width(), Long.SIZE) - 1);
    if (negative) {
      return type.isUnsigned() ? 0 : signBit;
    }
    boolean extendsSign = type.isSigned() || (type.width() > Long.SIZE && !type.isUnsigned());
    return extendsSign ? signBit - 1 : signBit | (signBit - 1);
  }

  private long floatBits(Literal literal, FloatType type) {
    if (literal.form == Form.FLOAT) {
      double value = Double.longBitsToDouble(literal.magnitude);
      return type.encode(literal.negative ? -value : value);
    }
    if (literal.form == Form.DECIMAL) {
      throw refuse(literal, "a number of type '" + type + "' needs a decimal point");
    }
    if (literal.negative
        || Long.SIZE - Long.numberOfLeadingZeros(literal.magnitude) > type.width()) {
      throw refuse(literal, "these are not the bits of an '" + type + "'");
    }
    return literal.magnitude;
  }

  private DiagnosticException refuse(Literal literal, String message) {
    return parser.errorAt(literal.position, message);
  }
}
