package dev.opforge.text;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.attr.UnregisteredAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.Dialect;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Interned;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads attributes. */
final class AttributeReader extends DialectItemReader<Attribute> {
  AttributeReader(TextParser parser) {
    super(parser, "attribute");
  }

  boolean atAttribute() {
    return switch (parser.lexer.token) {
      case INTEGER, FLOAT, STRING, SYMBOL_NAME, HASH_NAME -> true;
      case PUNCTUATION -> parser.at("-") || parser.at("[") || parser.at("{") || parser.at("(");
      case KEYWORD ->
          parser.at("true")
              || parser.at("false")
              || parser.at("unit")
              || parser.at("dense")
              || parser.at("array")
              || parser.at("loc")
              || parser.atType();
      default -> parser.atType();
    };
  }

  Attribute parse() {
    int start = parser.position();
    parser.descend();
    Attribute attribute;
    try {
      attribute = parseAny(parser.context());
    } catch (MalformedIrException e) {
      throw parser.errorAt(start, e.reason());
    }
    parser.ascend();
    return attribute;
  }

  private Attribute parseAny(Context context) {
    if (parser.atNumber() || parser.at("true") || parser.at("false")) {
      return parseScalar(IntegerType.I64);
    }
    if (parser.at(Token.SYMBOL_NAME)) {
      return parseSymbolRef();
    }
    if (parser.at(Token.STRING)) {
      return StringAttr.get(context, parser.parseString());
    }
    if (parser.at(Token.HASH_NAME)) {
      Spellings.Entry name = parser.current();
      Attribute alias = name.attribute;
      if (alias == null) {
        return parseDialectItem(name);
      }
      parser.expand(parser.position(), sizeOf(alias));
      parser.lexer.advance();
      return alias;
    }
    if (parser.accept("[")) {
      List<Attribute> elements = new ArrayList<>();
      while (parser.hasListItem("]", elements.size())) {
        elements.add(parse());
      }
      return ArrayAttr.get(context, elements);
    }
    return parser.at("{") ? parseDictionary() : parseWorded(context);
  }

  private static int sizeOf(Attribute alias) {
    if (alias instanceof TypeAttr type) {
      return TypeReader.valuesIn(type.value());
    }
    return alias instanceof Interned whole ? whole.expandedSize() : 1;
  }

  private Attribute parseWorded(Context context) {
    if (parser.accept("unit")) {
      return UnitAttr.UNIT;
    }
    if (parser.accept("dense")) {
      return new ElementsReader(parser).parse();
    }
    if (parser.accept("array")) {
      return parseDenseArray();
    }
    if (parser.accept("loc")) {
      parser.expect("(");
      Location location = new LocationReader(parser).parse();
      parser.expect(")");
      return location;
    }
    if (!parser.atType()) {
      throw parser.expected("an attribute");
    }
    return TypeAttr.get(context, parser.parseType());
  }

  Attribute parseScalar(IntegerType untypedInteger) {
    NumberReader.Literal literal = parser.numbers.parseLiteral();
    Type type;
    if (literal.form() == NumberReader.Form.BOOLEAN) {
      type = IntegerType.I1;
    } else if (parser.accept(":")) {
      type = parser.parseType();
    } else {
      type = literal.form() == NumberReader.Form.FLOAT ? FloatType.F64 : untypedInteger;
    }
    return ScalarAttr.ofBits(parser.context(), type, parser.numbers.bits(literal, type));
  }

  private Attribute parseSymbolRef() {
    List<String> path = new ArrayList<>(1);
    path.add(parser.parseSymbolName());
    while (parser.at(":") && parser.lexer.peek(parser.lexer.end) == ':') {
      parser.lexer.resumeAt(parser.lexer.end + 1);
      path.add(parser.parseSymbolName());
    }
    return SymbolRefAttr.get(parser.context(), path);
  }

  private Attribute parseDenseArray() {
    parser.expect("<");
    Type type = parser.parseType();
    if (!ScalarAttr.isScalar(type)) {
      throw new MalformedIrException("an array cannot hold '" + type + "'");
    }
    LongStream.Builder elements = LongStream.builder();
    if (parser.accept(":")) {
      do {
        elements.add(parser.parseScalarBits(type));
      } while (parser.accept(","));
    }
    parser.expect(">");
    return DenseArrayAttr.get(parser.context(), type, elements.build().toArray());
  }

  DictionaryAttr parseDictionary() {
    parser.expect("{");
    Map<String, Attribute> entries = new HashMap<>();
    while (parser.hasListItem("}", entries.size())) {
      int start = parser.position();
      if (!parser.at(Token.KEYWORD) && !parser.at(Token.STRING)) {
        throw parser.expected("an attribute's name");
      }
      String name = parser.parseKeywordOrString();
      if (entries.put(name, parser.accept("=") ? parse() : UnitAttr.UNIT) != null) {
        throw parser.errorAt(start, "the attribute '" + name + "' is given twice");
      }
    }
    return DictionaryAttr.get(parser.context(), entries);
  }

  @Override
  @Nullable Attribute parseIn(Dialect dialect, String mnemonic) {
    return dialect.parseAttribute(mnemonic, parser);
  }

  @Override
  Attribute unregistered(String text) {
    return UnregisteredAttr.get(parser.context(), text);
  }
}
