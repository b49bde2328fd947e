package dev.opforge.text;

import dev.opforge.builtin.enums.Signedness;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.NoneType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.TensorType;
import dev.opforge.builtin.type.UnregisteredType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.Dialect;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Limits;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads types. Real text repeats a few long types, so each spelling is parsed only once. */
final class TypeReader extends DialectItemReader<Type> {
  private int depth;

  TypeReader(TextParser parser) {
    super(parser, "type");
  }

  boolean atType() {
    if (!parser.at(Token.KEYWORD)) {
      return parser.at(Token.BANG_NAME) || parser.at("(");
    }
    return atShaped() || scalar(parser.current()) != null;
  }

  private boolean atShaped() {
    return parser.at("vector") || parser.at("tensor") || parser.at("memref");
  }

  Type parse() {
    Lexer lexer = parser.lexer;
    if (lexer.token != Token.KEYWORD && lexer.token != Token.BANG_NAME) {
      return parseAnew();
    }
    boolean hasBody = lexer.peek(lexer.end) == '<';
    // Scanning ahead at every level of a nested type would take quadratic time.
    int end = !hasBody ? lexer.end : depth == 0 ? lexer.skipAngles(lexer.end) : -1;
    if (end < 0) {
      return parseAnew();
    }
    Spellings.Entry spelling = parser.spellings.get(lexer.start, end);
    Type known = spelling.type;
    if (known != null) {
      if (known instanceof FunctionType) {
        parser.expand(lexer.start, valuesIn(known));
      }
      lexer.resumeAt(end);
      return known;
    }
    Type type = parseAnew();
    if (hasBody && lexer.previousEnd == end) {
      spelling.type = type;
    }
    return type;
  }

  /** A type is shared wherever it occurs, but a function type stands for values, which are not. */
  static int valuesIn(Type type) {
    return type instanceof FunctionType function
        ? function.inputs().size() + function.results().size()
        : 1;
  }

  private Type parseAnew() {
    int start = parser.position();
    parser.descend();
    depth++;
    Type type;
    try {
      type = parser.at(Token.BANG_NAME) ? parseDialectItem(parser.current()) : parseBuiltin();
    } catch (MalformedIrException e) {
      throw parser.errorAt(start, e.reason());
    }
    depth--;
    parser.ascend();
    return type;
  }

  private Type parseBuiltin() {
    if (parser.at("(")) {
      List<Type> inputs = parseParenthesized();
      parser.expect("->");
      return FunctionType.get(parser.context(), inputs, parser.parseResultTypes());
    }
    if (atShaped()) {
      return parseShaped(parser.parseKeyword());
    }
    Type scalar = parser.at(Token.KEYWORD) ? scalar(parser.current()) : null;
    if (scalar == null) {
      throw parser.expected("a type");
    }
    parser.lexer.advance();
    return scalar;
  }

  private @Nullable Type scalar(Spellings.Entry keyword) {
    if (keyword.type == null) {
      String name = parser.spellings.text(keyword);
      keyword.type =
          switch (name) {
            case "index" -> IndexType.INDEX;
            case "none" -> NoneType.NONE;
            default ->
                name.startsWith("f") || name.startsWith("b")
                    ? FloatType.named(name)
                    : integer(name);
          };
    }
    return keyword.type;
  }

  private @Nullable Type integer(String name) {
    Signedness signedness =
        name.startsWith("s")
            ? Signedness.Signed
            : name.startsWith("u") ? Signedness.Unsigned : Signedness.Signless;
    int digits = signedness == Signedness.Signless ? 1 : 2;
    if (name.length() <= digits || name.charAt(digits - 1) != 'i') {
      return null;
    }
    int width = 0;
    for (int i = digits; i < name.length(); i++) {
      int digit = Character.digit(name.charAt(i), 10);
      if (digit < 0) {
        return null;
      }
      width = Math.min(width * 10 + digit, Limits.INTEGER_WIDTH + 1);
    }
    try {
      return IntegerType.get(width, signedness);
    } catch (MalformedIrException e) {
      throw parser.error(e.reason());
    }
  }

  private Type parseShaped(String keyword) {
    parser.expect("<");
    List<Long> shape = parseDimensions();
    Type element = parse();
    Attribute space =
        keyword.equals("memref") && parser.accept(",") ? parser.parseAttribute() : null;
    parser.expect(">");
    return switch (keyword) {
      case "vector" -> VectorType.get(parser.context(), shape, element);
      case "tensor" -> TensorType.get(parser.context(), shape, element);
      default -> MemRefType.get(parser.context(), shape, element, space);
    };
  }

  List<Long> parseDimensions() {
    List<Long> shape = new ArrayList<>();
    while (parser.at(Token.INTEGER) || parser.at("?")) {
      if (shape.size() == Limits.TYPE_DEPTH) {
        throw parser.error("a shape has more dimensions than the limit of " + Limits.TYPE_DEPTH);
      }
      if (parser.accept("?")) {
        shape.add(ShapedType.DYNAMIC);
      } else if (parser.acceptZeroSize()) {
        shape.add(0L);
      } else {
        shape.add(parser.parseScalarBits(IndexType.INDEX));
      }
      parser.expectDimensionSeparator();
    }
    return shape;
  }

  List<Type> parseParenthesized() {
    parser.expect("(");
    List<Type> types = new ArrayList<>();
    while (parser.hasListItem(")", types.size())) {
      types.add(parse());
    }
    return types;
  }

  @Override
  @Nullable Type parseIn(Dialect dialect, String mnemonic) {
    return dialect.parseType(mnemonic, parser);
  }

  @Override
  Type unregistered(String text) {
    return UnregisteredType.get(parser.context(), text);
  }
}
