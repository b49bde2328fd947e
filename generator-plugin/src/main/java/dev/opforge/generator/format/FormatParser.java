package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.DefinitionLimits;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Suggestions;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads a format whose variables are all known, and binds them to parts. */
final class FormatParser {
  private static final Pattern LITERAL =
      Pattern.compile("[A-Za-z_][\\w$.]*|[:,=<>()\\[\\]{}?+*-]|->");

  /** A group or clause that is being read. The anchor of a clause is its first variable. */
  private record Open(boolean isClause, int firstToken, List<Part> anchors) {}

  private final FormatText text;
  private final Signature signature;
  private final boolean forOp;
  private final Spacing spacing;
  private final Deque<Open> open = new ArrayDeque<>();

  FormatParser(FormatText text, Signature signature, boolean forOp) {
    this.text = text;
    this.signature = signature;
    this.forOp = forOp;
    spacing = new Spacing(forOp);
  }

  List<Element> parse() throws FormatException {
    List<Element> elements = parseSequence();
    if (!text.at("")) {
      throw text.error(
          text.index(), "'" + text.peek() + "' closes nothing; remove it, or put it in backquotes");
    }
    return elements;
  }

  private List<Element> parseSequence() throws FormatException {
    List<Element> elements = new ArrayList<>();
    while (!text.at("") && !text.at(")") && !text.at("|")) {
      int start = text.index();
      for (Element element : parseElement(start)) {
        elements.add(text.place(start, element));
        Open group = open.peek();
        if (group != null && group.isClause) {
          group.anchors.addAll(Format.shownParts(List.of(element)));
        }
      }
    }
    return elements;
  }

  private List<Element> parseElement(int start) throws FormatException {
    if (text.at("(")) {
      return List.of(parseGroup(start));
    }
    if (text.peek().startsWith("$")) {
      return List.of(parseVariable(start, parsePart(), Format.Style.PLAIN));
    }
    return text.peek().startsWith("`") ? parseLiteral(start) : parseDirective(start);
  }

  private List<Element> parseLiteral(int start) throws FormatException {
    String token = text.take();
    if (token.length() < 2) {
      throw text.error(start, "this '`' opens a literal that does not end; add the other '`'");
    }
    String literal = token.substring(1, token.length() - 1);
    if (literal.isEmpty() || literal.equals(" ")) {
      spacing.afterWhitespace(literal.isEmpty());
      return literal.isEmpty() ? List.of() : List.of(new Format.Whitespace(false));
    }
    if (forOp && (literal.equals("\\n") || literal.equals("\n"))) {
      return List.of(new Format.Whitespace(true));
    }
    if (!LITERAL.matcher(literal).matches()) {
      throw text.error(
          start,
          token
              + " is no literal; write one keyword, or one of : , = < > ( ) [ ] { } -> ? + - * in each pair of backquotes");
    }
    return List.of(literal(literal));
  }

  private Element literal(String literal) {
    return new Format.Literal(literal, spacing.beforeLiteral(literal));
  }

  private Element parseVariable(int start, Part part, Format.Style style) throws FormatException {
    if (part instanceof Part.Value value && value.isResult) {
      throw text.error(start, "a result has no name in text; write type($" + part.name() + ")");
    }
    if (style != Format.Style.PLAIN && part.isResolved() && !suits(style, part)) {
      throw text.error(
          start,
          "qualified takes an attribute and quoted an enum, neither with 'orValue'; write plain $"
              + part.name());
    }
    Open group = open.peek();
    boolean isAnchor =
        acceptAnchor(part) || (group != null && group.isClause && group.anchors.isEmpty());
    if (isAnchor
        && part instanceof Part.Attribute attribute
        && attribute.isUnit()
        && Objects.requireNonNull(group).firstToken != start) {
      return new Format.Variable(part, Format.Style.IMPLIED, false);
    }
    boolean addsNothing =
        style == Format.Style.QUALIFIED && !forOp && !((Part.Attribute) part).kind.hasMnemonic();
    return new Format.Variable(
        part, addsNothing ? Format.Style.PLAIN : style, spacing.beforeVariable());
  }

  private static boolean suits(Format.Style style, Part part) {
    return part instanceof Part.Attribute attribute
        && attribute.orValue == null
        && (style == Format.Style.QUALIFIED || attribute.kind.enumModel() != null);
  }

  private boolean acceptAnchor(Part part) throws FormatException {
    Open group = open.peek();
    if (!text.at("^")) {
      return false;
    }
    if (group == null || group.isClause) {
      throw text.error(
          text.index(),
          "'^' marks the anchor of an optional group; put $" + part.name() + " inside (...)?");
    }
    text.take();
    return group.anchors.add(part);
  }

  private List<Element> parseDirective(int start) throws FormatException {
    String name = text.take();
    return switch (name) {
      case "qualified", "quoted" -> List.of(parseStyled(start, name));
      default -> forOp ? parseOpDirective(start, name) : parseDataDirective(start, name);
    };
  }

  private List<Element> parseOpDirective(int start, String name) throws FormatException {
    return switch (name) {
      case "attr-dict", "attr-dict-with-keyword" -> {
        spacing.afterDictionary();
        yield List.of(new Format.AttributeDictionary(!name.equals("attr-dict")));
      }
      case "operands" -> expand(start, name, signature.operands());
      case "regions" -> expand(start, name, signature.regions());
      case "successors" -> expand(start, name, signature.successors());
      case "type" -> List.of(finishTypes(parseParenthesizedValues()));
      case "functional-type" -> List.of(parseFunctionalType());
      case "custom" -> List.of(parseCustom());
      case "oilist" -> List.of(parseClauses());
      case "results" ->
          throw text.error(start, "results have no names in text; write type(results)");
      case "ref" ->
          throw text.error(
              start, "ref(...) stands only among the arguments of custom<...>; move it there");
      case "prop-dict" ->
          throw text.error(start, "attr-dict holds declared attributes too; remove prop-dict");
      default ->
          throw stray(
              start,
              name,
              List.of(
                  "attr-dict",
                  "attr-dict-with-keyword",
                  "operands",
                  "regions",
                  "successors",
                  "type",
                  "functional-type",
                  "custom",
                  "oilist",
                  "qualified"));
    };
  }

  private List<Element> parseDataDirective(int start, String name) throws FormatException {
    return switch (name) {
      case "params" -> expand(start, name, signature.arguments());
      case "struct" -> List.of(parseStruct());
      case "custom" ->
          throw text.error(start, "only an op has custom directives; use 'hooks: {syntax: Name}'");
      default -> throw stray(start, name, List.of("params", "struct", "qualified"));
    };
  }

  private FormatException stray(int start, String token, List<String> directives) {
    String meant =
        signature.find(token) != null
            ? "$" + token
            : Suggestions.nearest(token, directives, token.length() / 3);
    String advice =
        token.equals("^")
            ? "put it after one variable, or the type of one, in an optional group"
            : meant != null
                ? "did you mean '" + meant + "'?"
                : "put a literal in backquotes, and '$' before a variable";
    return text.error(start, "unexpected '" + token + "'; " + advice);
  }

  /** Spells out a directive that stands for several parts, separated by commas. */
  private List<Element> expand(int start, String directive, List<? extends Part> parts)
      throws FormatException {
    List<Element> elements = new ArrayList<>();
    for (Part part : parts) {
      boolean isFirst = elements.isEmpty();
      if (!part.isSingle() && part.index() < parts.size() - 1) {
        throw text.error(
            start,
            "'"
                + directive
                + "' cannot tell where "
                + part
                + " ends; list the variables one by one");
      }
      List<Element> own = new ArrayList<>();
      if (!isFirst) {
        own.add(text.place(start, literal(",")));
      }
      own.add(
          text.place(
              start, new Format.Variable(part, Format.Style.PLAIN, spacing.beforeVariable())));
      if (part.isSingle() || (isFirst && (part.arity() == Arity.VARIADIC || text.at("^")))) {
        elements.addAll(own);
      } else {
        elements.add(new Format.Group(part, own, List.of()));
      }
    }
    if (parts.size() == 1) {
      acceptAnchor(parts.get(0));
    }
    return elements;
  }

  private Element finishTypes(List<Part.Value> values) throws FormatException {
    if (values.size() == 1) {
      acceptAnchor(values.get(0));
    }
    return new Format.Types(values, spacing.beforeVariable());
  }

  private List<Part.Value> parseParenthesizedValues() throws FormatException {
    text.expect("(");
    List<Part.Value> values = parseValues();
    text.expect(")");
    return values;
  }

  private List<Part.Value> parseValues() throws FormatException {
    if (text.accept("operands")) {
      return signature.operands();
    }
    if (text.accept("results")) {
      return signature.results();
    }
    Part part = parsePart();
    if (part instanceof Part.Value value) {
      return List.of(value);
    }
    throw text.error(text.index() - 1, part + " has no type; name an operand or a result");
  }

  private Element parseFunctionalType() throws FormatException {
    text.expect("(");
    List<Part.Value> inputs = parseValues();
    text.expect(",");
    List<Part.Value> results = parseValues();
    text.expect(")");
    return new Format.FunctionalType(inputs, results, spacing.beforeVariable());
  }

  private Element parseStyled(int start, String directive) throws FormatException {
    text.expect("(");
    if (forOp && directive.equals("qualified") && text.accept("type")) {
      List<Part.Value> values = parseParenthesizedValues();
      text.expect(")");
      return finishTypes(values);
    }
    Part part = parsePart();
    text.expect(")");
    return parseVariable(
        start, part, directive.equals("quoted") ? Format.Style.QUOTED : Format.Style.QUALIFIED);
  }

  private Element parseCustom() throws FormatException {
    text.expect("<");
    if (!text.peek().matches("[A-Za-z]\\w*")) {
      throw text.unexpected("the name of a pair of hooks");
    }
    Position position = text.positionOf(text.index());
    Scalar name = new Scalar(text.take(), position);
    text.expect(">");
    text.expect("(");
    List<Element> arguments = new ArrayList<>();
    while (!text.accept(")")) {
      if (!arguments.isEmpty()) {
        text.expect(",");
      }
      int start = text.index();
      if (text.accept("ref")) {
        text.expect("(");
        arguments.add(text.place(start, new Format.Reference(parseCustomArgument())));
        text.expect(")");
      } else {
        arguments.add(text.place(start, parseCustomArgument()));
      }
    }
    List<Part> shown = Format.shownParts(arguments);
    if (!shown.isEmpty()) {
      acceptAnchor(shown.get(0));
    }
    return new Format.Custom(name, arguments, spacing.beforeVariable());
  }

  private Element parseCustomArgument() throws FormatException {
    int start = text.index();
    boolean qualified = text.accept("qualified");
    if (qualified) {
      text.expect("(");
    }
    if (text.accept("type")) {
      List<Part.Value> values = parseParenthesizedValues();
      if (qualified) {
        text.expect(")");
      }
      if (values.size() != 1) {
        throw text.error(
            start,
            "a custom directive takes the types of one variable at a time; list them one by one");
      }
      return new Format.Types(values, false);
    }
    if (qualified) {
      throw text.error(start, "a hook decides how its attributes are written; remove qualified");
    }
    Part part = parsePart();
    if ((part instanceof Part.Value value && value.isResult)
        || (part instanceof Part.Attribute attribute && attribute.orValue != null)) {
      throw text.error(
          start, "a custom directive cannot take " + part + "; write it outside the directive");
    }
    return new Format.Variable(part, Format.Style.PLAIN, false);
  }

  private Element parseStruct() throws FormatException {
    text.expect("(");
    List<Part.Attribute> parameters = new ArrayList<>();
    if (text.accept("params")) {
      parameters.addAll(signature.attributes());
    } else {
      do {
        parameters.add((Part.Attribute) parsePart());
      } while (text.accept(","));
    }
    text.expect(")");
    return new Format.Struct(parameters, spacing.beforeVariable());
  }

  private Element parseGroup(int start) throws FormatException {
    List<Part> anchors = new ArrayList<>();
    List<Element> first = parseBranch(anchors);
    boolean anchoredFirst = !anchors.isEmpty();
    List<Element> second = text.accept(":") ? parseBranch(anchors) : List.of();
    if (!text.accept("?")) {
      throw text.error(
          start, "parentheses make an optional group; add '?' after it, or put them in backquotes");
    }
    if (anchors.size() != 1) {
      throw text.error(
          start, "an optional group has one anchor; mark exactly one of its variables with '^'");
    }
    return anchoredFirst
        ? new Format.Group(anchors.get(0), first, second)
        : new Format.Group(anchors.get(0), second, first);
  }

  private List<Element> parseBranch(List<Part> anchors) throws FormatException {
    text.expect("(");
    List<Element> elements = parseNested(new Open(false, text.index(), anchors));
    text.expect(")");
    return elements;
  }

  private Element parseClauses() throws FormatException {
    text.expect("(");
    List<Format.Group> groups = new ArrayList<>();
    do {
      int start = text.index();
      List<Element> clause = parseNested(new Open(true, start, new ArrayList<>()));
      List<Part> parts = Format.shownParts(clause);
      if (parts.isEmpty() || !(clause.get(0) instanceof Format.Literal)) {
        throw text.error(
            start, "a clause of oilist needs a literal, then a variable; write it as `name` $name");
      }
      groups.add(text.place(start, new Format.Group(parts.get(0), clause, List.of())));
    } while (text.accept("|"));
    text.expect(")");
    return new Format.Clauses(groups);
  }

  private List<Element> parseNested(Open group) throws FormatException {
    if (open.size() == DefinitionLimits.FORMAT_DEPTH) {
      throw text.error(
          group.firstToken,
          "groups are nested deeper than the limit of "
              + DefinitionLimits.FORMAT_DEPTH
              + "; flatten them");
    }
    open.push(group);
    List<Element> elements = parseSequence();
    open.pop();
    return elements;
  }

  private Part parsePart() throws FormatException {
    if (!text.peek().startsWith("$")) {
      throw text.unexpected("a variable such as $name");
    }
    return Objects.requireNonNull(signature.find(text.take().substring(1)));
  }
}
