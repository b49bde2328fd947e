package dev.opforge.text;

/** The kinds of token in MLIR's text. */
public enum Token {
  /** A bare word: {@code spirv.IAdd}, {@code i32}. */
  KEYWORD,
  /** {@code %name}. */
  VALUE_NAME,
  /** {@code ^name}. */
  BLOCK_NAME,
  /** {@code @name} or {@code @"name"}. */
  SYMBOL_NAME,
  /** {@code #name}. */
  HASH_NAME,
  /** {@code !name}. */
  BANG_NAME,
  /** A decimal or hexadecimal integer, without its sign. */
  INTEGER,
  /** A number with a point, without its sign. */
  FLOAT,
  /** A quoted string. */
  STRING,
  /** One punctuation mark, or {@code ->}. */
  PUNCTUATION,
  /** The end of the text. */
  END
}
