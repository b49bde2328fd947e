package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.DefinitionLimits;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the text of a format, and binds its variables to parts. */
final class FormatParser {
  private static final Pattern TOKEN = Pattern.compile("`[^`]*`|\\$\\w+|[A-Za-z_][\\w-]*|\\S");
  private static final Pattern LITERAL = Pattern.compile("[A-Za-z_][\\w$.]*|[:,=<>()\\[\\]{}?+*]|->");

  private final Scalar source;
  private final Signature signature;
  private final boolean forOp;
  private final Problems problems;
  private final Spacing spacing;
  private final List<String> tokens;
  private final Deque<List<Part>> anchors = new ArrayDeque<>();
  private int next;

  FormatParser(Scalar source, Signature signature, boolean forOp, Problems problems) {
    this.source = source;
    this.signature = signature;
    this.forOp = forOp;
    this.problems = problems;
    spacing = new Spacing(forOp);
    tokens = TOKEN.matcher(source.text()).results().map(MatchResult::group).toList();
  }

  List<Element> parse() throws FormatException {
    List<Element> elements = parseSequence();
    if (next < tokens.size()) {
      throw unexpected("an element");
    }
    return elements;
  }

  private List<Element> parseSequence() throws FormatException {
    List<Element> elements = new ArrayList<>();
    while (next < tokens.size() && !at(")") && !at("|")) {
      if (at("(")) {
        elements.add(parseGroup());
      } else if (tokens.get(next).startsWith("`")) {
        parseLiteral(elements);
      } else if (tokens.get(next).startsWith("$")) {
        elements.add(parseVariable(parsePart(), Format.Style.PLAIN));
      } else {
        parseDirective(tokens.get(next++), elements);
      }
    }
    return elements;
  }

  private void parseLiteral(List<Element> elements) throws FormatException {
    String token = tokens.get(next++);
    if (token.length() < 2) {
      throw new FormatException("a literal lacks its closing '`'");
    }
    String text = token.substring(1, token.length() - 1);
    if (text.isEmpty() || text.equals(" ")) {
      spacing.afterWhitespace(text.isEmpty());
      if (!text.isEmpty()) {
        elements.add(new Format.Whitespace(false));
      }
    } else if (forOp && (text.equals("\\n") || text.equals("\n"))) {
      elements.add(new Format.Whitespace(true));
    } else if (LITERAL.matcher(text).matches()) {
      elements.add(literal(text));
    } else {
      throw new FormatException(token + " is neither a keyword nor one punctuation mark; split it into several literals");
    }
  }

  private Element literal(String text) {
    return new Format.Literal(text, spacing.beforeLiteral(text));
  }

  private Element parseVariable(Part part, Format.Style style) throws FormatException {
    if (part instanceof Part.Value value && value.isResult) {
      throw new FormatException("a result has no name in text; write type($" + part.name() + ")");
    }
    if (style != Format.Style.PLAIN
        && !(part instanceof Part.Attribute attribute
            && attribute.orValue == null
            && (style == Format.Style.QUALIFIED ? forOp : attribute.kind.enumModel() != null))) {
      throw new FormatException("qualified takes an op's attribute and quoted an enum, neither with 'orValue'; remove it from $" + part.name());
    }
    boolean isAnchor = acceptAnchor(part);
    boolean implied = part instanceof Part.Attribute attribute && attribute.isUnit() && (isAnchor || anchors.peek() == CLAUSE);
    return implied
        ? new Format.Variable(part, Format.Style.IMPLIED, false)
        : new Format.Variable(part, style, spacing.beforeVariable());
  }

  /** On the stack of open groups, this marks a clause, whose anchor is its first variable. */
  private static final List<Part> CLAUSE = Collections.unmodifiableList(new ArrayList<>());

  private boolean acceptAnchor(Part part) throws FormatException {
    if (!accept("^")) {
      return false;
    }
    List<Part> open = anchors.peek();
    if (open == null || open == CLAUSE) {
      throw new FormatException("'^' marks the anchor of an optional group; put $" + part.name() + " inside (...)?");
    }
    open.add(part);
    return true;
  }

  private void parseDirective(String name, List<Element> elements) throws FormatException {
    switch (forOp || name.equals("quoted") ? name : "parameters " + name) {
      case "attr-dict", "attr-dict-with-keyword" -> {
        spacing.afterDictionary();
        elements.add(new Format.AttributeDictionary(!name.equals("attr-dict")));
      }
      case "operands" -> expand(name, signature.operands(), elements);
      case "regions" -> expand(name, signature.regions(), elements);
      case "successors" -> expand(name, signature.successors(), elements);
      case "parameters params" -> expand(name, signature.arguments(), elements);
      case "type" -> elements.add(parseTypes());
      case "functional-type" -> elements.add(parseFunctionalType());
      case "qualified", "quoted" -> elements.add(parseStyled(name));
      case "custom" -> elements.add(parseCustom());
      case "oilist" -> elements.add(parseClauses());
      case "parameters struct" -> elements.add(parseStruct());
      case "results" -> throw new FormatException("results have no names in text; write type(results)");
      case "ref" -> throw new FormatException("ref(...) stands only among the arguments of custom<...>");
      default -> throw new FormatException("unexpected '" + name + "'; put a literal in backquotes, and '$' before a variable");
    }
  }

  /** Spells out a directive that stands for several parts, separated by commas. */
  private void expand(String directive, List<? extends Part> parts, List<Element> elements) throws FormatException {
    for (Part part : parts) {
      boolean isFirst = part == parts.get(0);
      if (!part.isSingle() && part != parts.get(parts.size() - 1)) {
        throw new FormatException("'" + directive + "' cannot tell where " + part + " ends; list the variables one by one");
      }
      List<Element> own = new ArrayList<>();
      if (!isFirst) {
        own.add(literal(","));
      }
      own.add(new Format.Variable(part, Format.Style.PLAIN, spacing.beforeVariable()));
      boolean plain = part.isSingle() || (isFirst && part.arity() == Arity.VARIADIC);
      if (plain || (isFirst && at("^"))) {
        elements.addAll(own);
      } else {
        elements.add(new Format.Group(part, own, List.of()));
      }
    }
    if (parts.size() == 1) {
      acceptAnchor(parts.get(0));
    }
  }

  private Element parseTypes() throws FormatException {
    List<Part.Value> values = parseParenthesizedValues();
    if (values.size() == 1) {
      acceptAnchor(values.get(0));
    }
    return new Format.Types(values, spacing.beforeVariable());
  }

  private List<Part.Value> parseParenthesizedValues() throws FormatException {
    expect("(");
    List<Part.Value> values = parseValues();
    expect(")");
    return values;
  }

  private List<Part.Value> parseValues() throws FormatException {
    if (accept("operands")) {
      return signature.operands();
    }
    if (accept("results")) {
      return signature.results();
    }
    Part part = parsePart();
    if (part instanceof Part.Value value) {
      return List.of(value);
    }
    throw new FormatException(part + " has no type; name an operand or a result");
  }

  private Element parseFunctionalType() throws FormatException {
    expect("(");
    List<Part.Value> inputs = parseValues();
    expect(",");
    List<Part.Value> results = parseValues();
    expect(")");
    return new Format.FunctionalType(inputs, results, spacing.beforeVariable());
  }

  private Element parseStyled(String directive) throws FormatException {
    expect("(");
    if (directive.equals("qualified") && accept("type")) {
      List<Part.Value> values = parseParenthesizedValues();
      expect(")");
      if (values.size() == 1) {
        acceptAnchor(values.get(0));
      }
      return new Format.Types(values, spacing.beforeVariable());
    }
    Part part = parsePart();
    expect(")");
    return parseVariable(part, directive.equals("quoted") ? Format.Style.QUOTED : Format.Style.QUALIFIED);
  }

  private Element parseCustom() throws FormatException {
    expect("<");
    if (next == tokens.size() || !tokens.get(next).matches("[A-Za-z]\\w*")) {
      throw unexpected("the name of a pair of hooks");
    }
    Scalar name = new Scalar(tokens.get(next++), source.position());
    expect(">");
    expect("(");
    List<Element> arguments = new ArrayList<>();
    while (!accept(")")) {
      if (!arguments.isEmpty()) {
        expect(",");
      }
      if (accept("ref")) {
        expect("(");
        arguments.add(new Format.Reference(parseCustomArgument()));
        expect(")");
      } else {
        arguments.add(parseCustomArgument());
      }
    }
    List<Part> shown = Format.shownParts(arguments);
    if (!shown.isEmpty()) {
      acceptAnchor(shown.get(0));
    }
    return new Format.Custom(name, arguments, spacing.beforeVariable());
  }

  private Element parseCustomArgument() throws FormatException {
    if (accept("type")) {
      List<Part.Value> values = parseParenthesizedValues();
      if (values.size() != 1) {
        throw new FormatException("a custom directive takes the types of one variable at a time");
      }
      return new Format.Types(values, false);
    }
    Part part = parsePart();
    if ((part instanceof Part.Value value && value.isResult)
        || (part instanceof Part.Attribute attribute && attribute.orValue != null)) {
      throw new FormatException("a custom directive cannot take " + part + "; write it outside the directive");
    }
    return new Format.Variable(part, Format.Style.PLAIN, false);
  }

  private Element parseStruct() throws FormatException {
    expect("(");
    List<Part.Attribute> parameters = new ArrayList<>();
    if (accept("params")) {
      parameters.addAll(signature.attributes());
    } else {
      do {
        parameters.add((Part.Attribute) parsePart());
      } while (accept(","));
    }
    expect(")");
    return new Format.Struct(parameters, spacing.beforeVariable());
  }

  private Element parseGroup() throws FormatException {
    List<Part> found = new ArrayList<>();
    open(found);
    List<Element> then = parseSequence();
    expect(")");
    int inThen = found.size();
    List<Element> otherwise = List.of();
    if (accept(":")) {
      expect("(");
      otherwise = parseSequence();
      expect(")");
    }
    expect("?");
    anchors.pop();
    if (inThen != 1 || found.size() != 1) {
      throw new FormatException("an optional group has one anchor; mark one variable of its first part with '^'");
    }
    return new Format.Group(found.get(0), then, otherwise);
  }

  private Element parseClauses() throws FormatException {
    open(CLAUSE);
    List<Format.Group> groups = new ArrayList<>();
    do {
      spacing.beforeClause();
      List<Element> clause = parseSequence();
      List<Part> parts = Format.shownParts(clause);
      if (parts.isEmpty() || !(clause.get(0) instanceof Format.Literal)) {
        throw new FormatException("a clause of oilist starts with a literal and has a variable");
      }
      groups.add(new Format.Group(parts.get(0), clause, List.of()));
    } while (accept("|"));
    expect(")");
    anchors.pop();
    spacing.beforeClause();
    return new Format.Clauses(groups);
  }

  private void open(List<Part> group) throws FormatException {
    expect("(");
    anchors.push(group);
    if (anchors.size() > DefinitionLimits.FORMAT_DEPTH) {
      throw new FormatException("groups are nested deeper than the limit of " + DefinitionLimits.FORMAT_DEPTH);
    }
  }

  private Part parsePart() throws FormatException {
    if (next == tokens.size() || !tokens.get(next).startsWith("$")) {
      throw unexpected("a variable such as $name");
    }
    String name = tokens.get(next++).substring(1);
    Part part = signature.find(name);
    if (part == null) {
      problems.unknown(source.position(), "variable", "$" + name, signature.parts().stream().map(each -> "$" + each.name()).toList());
      throw new FormatException("");
    }
    return part;
  }

  private boolean at(String token) {
    return next < tokens.size() && tokens.get(next).equals(token);
  }

  private boolean accept(String token) {
    boolean found = at(token);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String token) throws FormatException {
    if (!accept(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  private FormatException unexpected(String expected) {
    return new FormatException("expected " + expected + ", found " + (next < tokens.size() ? "'" + tokens.get(next) + "'" : "the end"));
  }
}
