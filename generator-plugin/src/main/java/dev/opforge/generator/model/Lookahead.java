package dev.opforge.generator.model;

import java.util.Set;

/** Stands for the next token: either its text, or one of the classes named here. */
public final class Lookahead {
  public static final String VALUE = "a value";
  public static final String BLOCK = "a block";
  public static final String NUMBER = "a number";
  public static final String STRING = "a string";
  public static final String SYMBOL = "a symbol";
  public static final String HASH = "a '#' name";
  public static final String BANG = "a '!' name";
  public static final String TYPE_WORD = "a type's keyword";
  public static final String ANY_WORD = "a word";
  public static final String OP_NAME = "an op's name";

  /** The tokens that start a type. */
  public static final Set<String> TYPE = Set.of(BANG, TYPE_WORD, "(");

  /** The tokens that start an attribute. */
  public static final Set<String> ATTRIBUTE =
      Set.of(
          BANG, TYPE_WORD, NUMBER, STRING, SYMBOL, HASH, "(", "[", "{", "true", "false", "unit",
          "dense", "array", "loc");

  private Lookahead() {}

  /** Tells whether this is the text of one token, not a class. */
  public static boolean isLiteral(String token) {
    return !token.contains(" ");
  }

  /** Tells whether this is one word, or a class of words. */
  public static boolean isWord(String token) {
    return isLiteral(token)
        ? Character.isLetter(token.charAt(0)) || token.charAt(0) == '_'
        : token.equals(TYPE_WORD) || token.equals(ANY_WORD) || token.equals(OP_NAME);
  }
}
