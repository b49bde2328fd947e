package dev.opforge.text;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads tokens, types and attributes; hooks use it to read their syntax. {@code parse} and {@code
 * expect} methods throw {@link DiagnosticException}; {@code accept} methods take a token only if it
 * is there.
 */
public class TextParser {
  final Lexer lexer;
  final Spellings spellings;
  final TypeReader types = new TypeReader(this);
  final AttributeReader attributes = new AttributeReader(this);
  final NumberReader numbers = new NumberReader(this);

  /** Whether this parser works for a {@link ReadAhead}. */
  final boolean readsAhead;

  /** The parts that aliases have stood for, since each use of one is checked and printed anew. */
  long expanded;

  private final Context context;
  private final List<Runnable> finalChecks = new ArrayList<>();
  private int depth;

  TextParser(Context context, Source source) {
    this.context = context;
    lexer = new Lexer(source);
    spellings = new Spellings(lexer.bytes, null);
    readsAhead = false;
  }

  TextParser(TextParser main, Source part) {
    context = main.context;
    lexer = new Lexer(part);
    spellings = new Spellings(lexer.bytes, main.spellings);
    readsAhead = true;
  }

  /** Returns the context. */
  public final Context context() {
    return context;
  }

  /** Returns the position of the current token, for {@link #errorAt}. */
  public final int position() {
    return lexer.start;
  }

  /** Returns an error to throw. */
  public final DiagnosticException errorAt(int position, String message) {
    return lexer.error(position, message);
  }

  /** Returns an error to throw, at the current token. */
  public final DiagnosticException error(String message) {
    return errorAt(position(), message);
  }

  /** Returns the error that the current token is not something, placed where that is missing. */
  public final DiagnosticException expected(String what) {
    String found =
        at(Token.END)
            ? "the end of the text"
            : "'" + lexer.text(lexer.start, Math.min(lexer.end, lexer.start + 60)) + "'";
    return errorAt(
        lexer.startsLine() ? lexer.previousEnd : position(),
        "expected " + what + ", found " + found);
  }

  /** Runs a check, which may throw, once the whole text has been read. */
  public final void checkAtEnd(Runnable check) {
    requireOrder();
    finalChecks.add(check);
  }

  /**
   * Announces a change to something that the whole text shares, such as the body of a named type.
   * The functions of a long text are otherwise read in any order, and some of them twice.
   */
  public final void requireOrder() {
    if (readsAhead) {
      throw new ReadAhead.NeedsOrder();
    }
  }

  /** Tells whether the current token is of a kind. */
  public final boolean at(Token kind) {
    return lexer.token == kind;
  }

  /** Tells whether the current token is a keyword or punctuation mark. */
  public final boolean at(String token) {
    return lexer.matches(token);
  }

  /** Tells whether a number starts here. */
  public final boolean atNumber() {
    return at(Token.INTEGER) || at(Token.FLOAT) || at("-");
  }

  /** Tells whether a type starts here. */
  public final boolean atType() {
    return types.atType();
  }

  /** Tells whether an attribute starts here. */
  public final boolean atAttribute() {
    return attributes.atAttribute();
  }

  /** Takes a keyword or punctuation mark if it is there. */
  public final boolean accept(String token) {
    if (!lexer.matches(token)) {
      return false;
    }
    lexer.advance();
    return true;
  }

  /** Takes a keyword or punctuation mark. */
  public final void expect(String token) {
    if (!accept(token)) {
      throw expected("'" + token + "'");
    }
  }

  /**
   * Steps through a bracketed list whose opening has been read: takes the closing token and returns
   * false, or takes the comma due after {@code count} items and returns true.
   */
  public final boolean hasListItem(String closing, int count) {
    if (accept(closing)) {
      return false;
    }
    if (count > 0 && !accept(",")) {
      throw expected("',' or '" + closing + "'");
    }
    return true;
  }

  /** Reads a bare word. */
  public final String parseKeyword() {
    return spellings.text(take(Token.KEYWORD, "a keyword"));
  }

  /** Reads a quoted string. */
  public final String parseString() {
    if (!at(Token.STRING)) {
      throw expected("a string");
    }
    return takeString(lexer.start);
  }

  /** Reads a bare word or a quoted string. */
  public final String parseKeywordOrString() {
    return at(Token.STRING) ? parseString() : parseKeyword();
  }

  /** Reads {@code @name} and returns the name. */
  public final String parseSymbolName() {
    if (!at(Token.SYMBOL_NAME)) {
      throw expected("a symbol such as '@name'");
    }
    int start = lexer.start + 1;
    if (lexer.peek(start) == '"') {
      return takeString(start);
    }
    String name = spellings.text(spellings.get(start, lexer.end));
    lexer.advance();
    return name;
  }

  private String takeString(int quote) {
    Spellings.Entry spelling = spellings.get(quote, lexer.end);
    if (spelling.unescaped == null) {
      spelling.unescaped = lexer.unescape(quote);
    }
    lexer.advance();
    return spelling.unescaped;
  }

  /** Reads an integer that fits in 32 bits, signed or not. */
  public final int parseInt() {
    return (int) parseScalarBits(IntegerType.I32);
  }

  /** Reads an integer that fits in 64 bits, signed or not. */
  public final long parseLong() {
    return parseScalarBits(IntegerType.I64);
  }

  /** Reads a number that is written without its type; see {@link ScalarAttr#bits}. */
  public final long parseScalarBits(Type type) {
    return numbers.bits(numbers.parseLiteral(), type);
  }

  /** Takes the {@code x} after a size, even if it is part of a word such as {@code xf32}. */
  public final void expectDimensionSeparator() {
    if (!at(Token.KEYWORD) || lexer.peek(lexer.start) != 'x') {
      throw expected("'x'");
    }
    lexer.resumeAt(lexer.start + 1);
  }

  /** Takes the 0 of {@code 0xf32}, which would otherwise be read as a hexadecimal number. */
  public final boolean acceptZeroSize() {
    boolean found = lexer.peek(lexer.start) == '0' && lexer.peek(lexer.start + 1) == 'x';
    if (found) {
      lexer.resumeAt(lexer.start + 1);
    }
    return found;
  }

  /**
   * Steps through {@code key = value} pairs: reads up to the next value and returns its key, which
   * must be known and not yet seen, or returns null after the last pair.
   */
  public final @Nullable String parseKey(List<String> seen, String... known) {
    if (seen.isEmpty() ? !at(Token.KEYWORD) : !accept(",")) {
      return null;
    }
    int position = position();
    String key = parseKeyword();
    if (seen.contains(key) || !Arrays.asList(known).contains(key)) {
      throw errorAt(
          position, "'" + key + "' is given twice, or is none of " + Arrays.toString(known));
    }
    seen.add(key);
    expect("=");
    return key;
  }

  /** Refuses a list of pairs that lacks some key. */
  public final void requireKeys(List<String> seen, String... required) {
    for (String key : required) {
      if (!seen.contains(key)) {
        throw expected("a value for '" + key + "'");
      }
    }
  }

  /** Reads sizes such as {@code ?x4x}, with {@link ShapedType#DYNAMIC} for a question mark. */
  public final List<Long> parseDimensions() {
    return types.parseDimensions();
  }

  /** Reads a type. */
  public final Type parseType() {
    return types.parse();
  }

  /** Reads a type of one class, described as in "expected a pointer". */
  public final <T> T parseType(Class<T> typeClass, String description) {
    int start = position();
    Type type = parseType();
    if (!typeClass.isInstance(type)) {
      throw errorAt(start, "expected " + description + ", found '" + type + "'");
    }
    return typeClass.cast(type);
  }

  /** Reads one or more types, separated by commas. */
  public final List<Type> parseTypes() {
    List<Type> list = new ArrayList<>();
    do {
      list.add(parseType());
    } while (accept(","));
    return list;
  }

  /** Reads types separated by commas, or none if no type starts here. */
  public final List<Type> parseOptionalTypes() {
    return atType() ? parseTypes() : List.of();
  }

  /** Reads one type, or none if no type starts here. */
  public final List<Type> parseOptionalType() {
    return atType() ? List.of(parseType()) : List.of();
  }

  /** Reads what follows an arrow: one type, or any number in parentheses. */
  public final List<Type> parseResultTypes() {
    return at("(") ? types.parseParenthesized() : List.of(parseType());
  }

  /** Reads a function type. */
  public final FunctionType parseFunctionType() {
    return parseType(FunctionType.class, "a function type");
  }

  /** Reads an attribute. */
  public final Attribute parseAttribute() {
    return attributes.parse();
  }

  /** Reads an attribute, in which an integer without a type has the given one. */
  public final Attribute parseAttribute(IntegerType untypedInteger) {
    return atNumber() ? attributes.parseScalar(untypedInteger) : attributes.parse();
  }

  /** Reads a dictionary if one starts here, and otherwise returns the empty one. */
  public final DictionaryAttr parseOptionalDictionary() {
    return at("{") ? attributes.parseDictionary() : DictionaryAttr.EMPTY;
  }

  final Spellings.Entry take(Token kind, String description) {
    if (lexer.token != kind) {
      throw expected(description);
    }
    Spellings.Entry entry = current();
    lexer.advance();
    return entry;
  }

  final Spellings.Entry current() {
    return spellings.get(lexer.start, lexer.end);
  }

  final void descend() {
    if (++depth > Limits.TYPE_DEPTH) {
      throw error("types and attributes are nested deeper than the limit of " + Limits.TYPE_DEPTH);
    }
    DeepWork.reach(depth);
  }

  /** Counts the parts that an alias stands for. */
  final void expand(int position, int parts) {
    if (!mayExpand(parts)) {
      throw errorAt(
          position, "aliases expand past the limit of " + Limits.EXPANDED_SIZE + " parts");
    }
    expanded += parts;
  }

  final boolean mayExpand(long parts) {
    return expanded + parts - (lexer.source.end - lexer.source.start)
        <= (readsAhead ? 0 : Limits.EXPANDED_SIZE);
  }

  final void ascend() {
    depth--;
  }

  final void finish() {
    if (!at(Token.END)) {
      throw expected("the end of the text");
    }
    for (Runnable check : finalChecks) {
      check.run();
    }
  }
}
