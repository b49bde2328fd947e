package dev.opforge.generator.model;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Turns the names of definitions into Java names. */
public final class Names {
  /** The methods without parameters that every op, type or attribute has already. */
  private static final Set<String> OBJECT_METHODS =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  private static final Set<String> OPERATION_METHODS =
      Set.of(
          "blank",
          "block",
          "context",
          "copy",
          "erase",
          "extraAttributes",
          "isErased",
          "isSelfContained",
          "isUsed",
          "kind",
          "location",
          "next",
          "op",
          "operandCount",
          "operandTypes",
          "operands",
          "parentOp",
          "previous",
          "regionCount",
          "regions",
          "remove",
          "result",
          "resultCount",
          "resultTypes",
          "results",
          "successorCount",
          "successors");

  private static final Set<String> DATA_METHODS =
      Set.of("parameters", "problem", "expandedSize", "instruction", "availability");

  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  private Names() {}

  /** {@code CL.s_abs} gives {@code CLSAbs}. */
  public static String upperCamel(String name) {
    StringBuilder camel = new StringBuilder();
    boolean startsWord = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean kept = c < 128 && Character.isLetterOrDigit(c);
      if (kept) {
        camel.append(startsWord ? Character.toUpperCase(c) : c);
      }
      startsWord = !kept;
    }
    return camel.isEmpty() || Character.isDigit(camel.charAt(0)) ? "X" + camel : camel.toString();
  }

  /** {@code memory_scope} gives {@code memoryScope}, and {@code FPMode} gives {@code fpMode}. */
  public static String lowerCamel(String name) {
    char[] camel = upperCamel(name).toCharArray();
    for (int i = 0; i < camel.length && Character.isUpperCase(camel[i]); i++) {
      if (i == 0 || i + 1 == camel.length || !Character.isLowerCase(camel[i + 1])) {
        camel[i] = Character.toLowerCase(camel[i]);
      }
    }
    return new String(camel);
  }

  /** {@code FPRoundingMode} gives {@code fp_rounding_mode}. */
  public static String snake(String name) {
    return WORD_BOUNDARY.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  /** Returns the accessor for a part of an op, with a suffix if the plain name is taken. */
  public static String opAccessor(String name, String suffix) {
    String plain = lowerCamel(name);
    return OPERATION_METHODS.contains(plain) ? plain + suffix : member(name, suffix);
  }

  /** Returns the accessor for a parameter of a type or attribute. */
  public static String dataAccessor(String name) {
    String plain = lowerCamel(name);
    return DATA_METHODS.contains(plain) ? plain + "Value" : member(name, "Value");
  }

  /** Returns a name for a method or variable, with a suffix if Java reserves the plain one. */
  public static String member(String name, String suffix) {
    String plain = lowerCamel(name);
    return isReserved(plain) ? plain + suffix : plain;
  }

  /** Tells whether Java gives a word a meaning of its own. */
  public static boolean isReserved(String word) {
    return SourceVersion.isKeyword(word) || word.equals("yield") || OBJECT_METHODS.contains(word);
  }
}
