package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.format.Starts;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The code that the syntax of ops shares with that of types and attributes. */
public final class SyntaxCode {
  private SyntaxCode() {}

  /** Returns the condition that the parser stands at the start of an element. */
  static CodeBlock atStartOf(Format.Element element) {
    Set<String> tokens = new TreeSet<>(Starts.of(element));
    if (tokens.containsAll(Lookahead.ATTRIBUTE)) {
      return CodeBlock.of("parser.atAttribute()");
    }
    if (tokens.containsAll(Lookahead.TYPE)) {
      return CodeBlock.of("parser.atType()");
    }
    return CodeBlock.join(tokens.stream().map(SyntaxCode::at).toList(), " || ");
  }

  private static CodeBlock at(String token) {
    String kind =
        switch (token) {
          case Lookahead.VALUE -> "VALUE_NAME";
          case Lookahead.BLOCK -> "BLOCK_NAME";
          case Lookahead.STRING -> "STRING";
          case Lookahead.SYMBOL -> "SYMBOL_NAME";
          case Lookahead.HASH -> "HASH_NAME";
          case Lookahead.BANG -> "BANG_NAME";
          case Lookahead.ANY_WORD -> "KEYWORD";
          default -> null;
        };
    if (kind != null) {
      return CodeBlock.of("parser.at($T.$L)", RuntimeTypes.TOKEN, kind);
    }
    return token.equals(Lookahead.NUMBER)
        ? CodeBlock.of("parser.atNumber()")
        : CodeBlock.of("parser.at($S)", token);
  }

  /** Returns the test that enters a group; it takes the literal that the group may start with. */
  static CodeBlock enter(Format.Group group) {
    return Starts.firstOf(group) instanceof Format.Literal literal
        ? CodeBlock.of("parser.accept($S)", literal.text())
        : atStartOf(group);
  }

  /** Returns what is left to parse of a group after {@link #enter}. */
  static List<Format.Element> afterEntering(Format.Group group) {
    Format.Element first = Starts.firstOf(group);
    return first instanceof Format.Literal
        ? group.then().subList(group.then().indexOf(first) + 1, group.then().size())
        : group.then();
  }

  /** Returns the expression that parses the value of an attribute or parameter. */
  static CodeBlock parse(Part.Attribute attribute, Format.Style style) {
    String method =
        switch (style) {
          case QUALIFIED -> "parseQualified";
          case QUOTED -> "parseQuoted";
          default -> attribute.kind.bare() ? "parseBare" : "parse";
        };
    return style == Format.Style.IMPLIED
        ? CodeBlock.of("true")
        : CodeBlock.of("$L.$L(parser)", attribute.kind.attrKind(), method);
  }

  /** Returns the statement that prints such a value; a qualified one is given as an attribute. */
  static CodeBlock print(Part.Attribute attribute, Format.Style style, CodeBlock value) {
    if (style == Format.Style.QUALIFIED) {
      return CodeBlock.of("printer.printAttribute($L)", value);
    }
    if (style == Format.Style.QUOTED) {
      return CodeBlock.of("printer.print('\"').print($L.toString()).print('\"')", value);
    }
    return attribute.kind.bare()
        ? CodeBlock.of("printer.print($L.toString())", value)
        : CodeBlock.of("$L.print(printer, $L)", attribute.kind.attrKind(), value);
  }
}
