package dev.opforge.text;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Location;
import java.nio.charset.StandardCharsets;

/** Cuts bytes into tokens, one at a time and without allocating. */
final class Lexer {
  private static final int DIGIT = 1;
  private static final int HEX_DIGIT = 2;
  private static final int WORD_START = 4;
  private static final int WORD = 8;
  private static final int SUFFIX = 16;
  private static final int MARK = 32;
  private static final byte[] CLASSES = classes();

  /** Where a token starts, on which line, and where the one before it ends. */
  record Place(int previousEnd, int start, int line, int lineStart) {}

  final Source source;
  final byte[] bytes;
  Token token = Token.END;
  int start;
  int end;
  int previousEnd;

  private final int limit;
  private int line;
  private int lineStart;

  Lexer(Source source) {
    this.source = source;
    bytes = source.bytes;
    limit = source.end;
    line = source.firstLine;
    lineStart = source.start;
    end = source.start;
    advance();
  }

  private static byte[] classes() {
    byte[] classes = new byte[256];
    for (int c = 0; c < 128; c++) {
      boolean digit = c >= '0' && c <= '9';
      boolean letter = (c | 32) >= 'a' && (c | 32) <= 'z';
      boolean word = digit || letter || c == '_' || c == '$' || c == '.';
      classes[c] =
          (byte)
              ((digit ? DIGIT : 0)
                  | (Character.digit(c, 16) >= 0 ? HEX_DIGIT : 0)
                  | (letter || c == '_' ? WORD_START : 0)
                  | (word ? WORD : 0)
                  | (word || c == '-' ? SUFFIX : 0)
                  | ("()[]{}<>,:=?*+-|".indexOf(c) >= 0 ? MARK : 0));
    }
    return classes;
  }

  /** Tells whether a string can be written without quotes. */
  static boolean isKeyword(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > 127 || (CLASSES[c] & (i == 0 ? WORD_START : WORD)) == 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  static boolean isNameCharacter(int c) {
    return (CLASSES[c & 0xFF] & SUFFIX) != 0;
  }

  void advance() {
    previousEnd = end;
    int at = skipBlanks(end);
    start = at;
    if (at >= limit) {
      finish(Token.END, at);
      return;
    }
    int c = bytes[at] & 0xFF;
    int classes = CLASSES[c];
    if ((classes & MARK) != 0) {
      finish(Token.PUNCTUATION, c == '-' && peek(at + 1) == '>' ? at + 2 : at + 1);
    } else if ((classes & WORD_START) != 0) {
      finish(Token.KEYWORD, skip(at + 1, WORD));
    } else if (c == '%') {
      finish(Token.VALUE_NAME, skipName(at + 1));
    } else if ((classes & DIGIT) != 0) {
      lexNumber(at);
    } else {
      lexRare(c, at);
    }
  }

  /** Goes on from a position on the current line. */
  void resumeAt(int position) {
    end = position;
    advance();
  }

  /** Goes on from the start of a line, if that is yet to come. */
  void skipToLine(int position) {
    if (position > start) {
      line += source.lineBreaks(start, position);
      lineStart = position;
      resumeAt(position);
    }
  }

  Place place() {
    return new Place(previousEnd, start, line, lineStart);
  }

  /** Goes on from where a lexer of the same bytes stood. */
  void moveTo(Place place) {
    line = place.line;
    lineStart = place.lineStart;
    resumeAt(place.start);
    previousEnd = place.previousEnd;
  }

  int lineStart() {
    return lineStart;
  }

  private void finish(Token kind, int position) {
    token = kind;
    end = position;
  }

  private int skipBlanks(int from) {
    int at = from;
    while (at < limit) {
      int c = bytes[at];
      if (c == ' ' || c == '\t' || c == '\r') {
        at++;
      } else if (c == '\n') {
        line++;
        lineStart = ++at;
      } else if (c == '/' && peek(at + 1) == '/') {
        while (at < limit && bytes[at] != '\n' && bytes[at] != '\r') {
          at++;
        }
      } else {
        break;
      }
    }
    return at;
  }

  private void lexRare(int c, int at) {
    switch (c) {
      case '!' -> finish(Token.BANG_NAME, skipName(at + 1));
      case '#' -> finish(Token.HASH_NAME, skipName(at + 1));
      case '^' -> finish(Token.BLOCK_NAME, skipName(at + 1));
      case '"' -> finish(Token.STRING, skipString(at));
      case '@' -> {
        if (peek(at + 1) != '"' && !is(at + 1, WORD_START)) {
          throw error(at, "a symbol's name starts with a letter, '_' or '\"'");
        }
        finish(Token.SYMBOL_NAME, peek(at + 1) == '"' ? skipString(at + 1) : skip(at + 1, WORD));
      }
      default -> throw error(at, describeStray(c, at));
    }
  }

  private String describeStray(int c, int at) {
    if (at == 0 && (c == 0xFF || c == 0xFE) && (c ^ peek(1)) == 1) {
      return "the file is UTF-16; save it as UTF-8";
    }
    if (c < ' ') {
      return String.format(
          "unexpected control character U+%04X; this may be a binary file, not UTF-8 text", c);
    }
    String text = new String(bytes, at, Math.min(4, limit - at), StandardCharsets.UTF_8);
    return String.format("unexpected character '%1$c' (U+%1$04X)", text.codePointAt(0));
  }

  private void lexNumber(int from) {
    Token kind = Token.INTEGER;
    int at;
    if (bytes[from] == '0' && peek(from + 1) == 'x' && is(from + 2, HEX_DIGIT)) {
      at = skip(from + 2, HEX_DIGIT);
    } else {
      at = skip(from, DIGIT);
      if (peek(at) == '.') {
        kind = Token.FLOAT;
        at = skip(at + 1, DIGIT);
        int digits = peek(at + 1) == '+' || peek(at + 1) == '-' ? at + 2 : at + 1;
        if ((peek(at) | 32) == 'e' && is(digits, DIGIT)) {
          at = skip(digits, DIGIT);
        }
      }
    }
    if (at - from > Limits.NUMBER_LENGTH) {
      throw error(
          from, "a number is longer than the limit of " + Limits.NUMBER_LENGTH + " characters");
    }
    finish(kind, at);
  }

  private int skipName(int from) {
    int at = skip(from, is(from, DIGIT) ? DIGIT : SUFFIX);
    if (at == from) {
      throw error(from - 1, "expected a name after '" + (char) bytes[from - 1] + "'");
    }
    return at;
  }

  private int skipString(int quote) {
    for (int at = quote + 1; at < limit && bytes[at] != '\n'; at++) {
      if (bytes[at] == '"') {
        return at + 1;
      }
      if (bytes[at] == '\\') {
        at++;
        if ("\"\\nt".indexOf(peek(at)) < 0 && !(is(at, HEX_DIGIT) && is(at + 1, HEX_DIGIT))) {
          throw error(at - 1, "unknown escape; use \\\\, \\\", \\n, \\t or two hexadecimal digits");
        }
      }
    }
    throw error(quote, "this string does not end on its line");
  }

  /** Returns the end of the {@code <...>} at a position if it closes on its line, or else -1. */
  int skipAngles(int open) {
    int depth = 0;
    for (int at = open; at < limit; at++) {
      int c = bytes[at];
      if (c == '<') {
        depth++;
      } else if (c == '>') {
        if (bytes[at - 1] != '-' && --depth == 0) {
          return at + 1;
        }
      } else if (c == '"') {
        at = skipString(at) - 1;
      } else if (c == '\n' || c == '/') {
        break;
      }
    }
    return -1;
  }

  private int skip(int from, int characterClass) {
    int at = from;
    while (at < limit && (CLASSES[bytes[at] & 0xFF] & characterClass) != 0) {
      at++;
    }
    return at;
  }

  boolean isDigit(int position) {
    return is(position, DIGIT);
  }

  private boolean is(int position, int characterClass) {
    return (CLASSES[peek(position)] & characterClass) != 0;
  }

  int peek(int position) {
    return position < limit ? bytes[position] & 0xFF : 0;
  }

  boolean matches(String text) {
    int length = text.length();
    if (end - start != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[start + i] != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  String text(int from, int to) {
    return Utf8.decode(bytes, from, to - from);
  }

  /** Returns the contents of the string that runs from a quote to the end of the token. */
  String unescape(int quote) {
    byte[] value = new byte[end - quote];
    int length = 0;
    for (int at = quote + 1; at < end - 1; at++) {
      int c = bytes[at];
      if (c == '\\') {
        c = bytes[++at];
        if (is(at, HEX_DIGIT)) {
          c = Character.digit(c, 16) * 16 + Character.digit(bytes[++at], 16);
        } else {
          c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
        }
      }
      value[length++] = (byte) c;
    }
    return Utf8.decode(value, 0, length);
  }

  Location location() {
    return new Location.InText(source.name, line, start - lineStart + 1);
  }

  /** Returns the location as a number, or 0 if it has none. */
  int locationNumber() {
    return Location.InText.place(line, start - lineStart + 1);
  }

  /** Tells whether the previous token stands on an earlier line. */
  boolean startsLine() {
    return previousEnd < lineStart && previousEnd > source.start;
  }

  DiagnosticException error(int position, String message) {
    return new DiagnosticException(source.locate(position), message);
  }
}
