package dev.opforge.text;

import dev.opforge.dialect.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * Reads what starts with {@code !} or {@code #} and is no alias: {@code dialect.mnemonic<...>} or
 * {@code dialect<mnemonic...>}.
 */
abstract class DialectItemReader<T> {
  final TextParser parser;
  private final String noun;

  DialectItemReader(TextParser parser, String noun) {
    this.parser = parser;
    this.noun = noun;
  }

  abstract @Nullable T parseIn(Dialect dialect, String mnemonic);

  abstract T unregistered(String text);

  final T parseDialectItem(Spellings.Entry entry) {
    Lexer lexer = parser.lexer;
    int start = lexer.start;
    String name = parser.spellings.text(entry);
    int dot = name.indexOf('.');
    boolean hasBody = lexer.peek(lexer.end) == '<';
    if (dot < 0 && !hasBody) {
      throw parser.error("the alias '" + name + "' is not defined");
    }
    String dialect = name.substring(1, dot < 0 ? name.length() : dot);
    if (!parser.context().hasDialect(dialect)) {
      return parseUnregistered(dialect, hasBody ? lexer.skipAngles(lexer.end) : lexer.end);
    }
    lexer.advance();
    if (dot >= 0) {
      return parseNamed(start, dialect, name.substring(dot + 1));
    }
    parser.expect("<");
    T item = parseNamed(start, dialect, parser.parseKeyword());
    parser.expect(">");
    return item;
  }

  private T parseNamed(int start, String dialectName, String mnemonic) {
    for (Dialect dialect : parser.context().dialects()) {
      T item = dialect.name().equals(dialectName) ? parseIn(dialect, mnemonic) : null;
      if (item != null) {
        return item;
      }
    }
    throw parser.errorAt(
        start, "the dialect '" + dialectName + "' has no " + noun + " '" + mnemonic + "'");
  }

  private T parseUnregistered(String dialect, int end) {
    if (!parser.context().allowsUnregisteredDialects()) {
      throw parser.error("this " + noun + " belongs to the unknown dialect '" + dialect + "'");
    }
    if (end < 0) {
      throw parser.error("this " + noun + " does not end on its line");
    }
    String text = parser.lexer.text(parser.position(), end);
    parser.lexer.resumeAt(end);
    return unregistered(text);
  }
}
