package dev.opforge.generator.link;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.yaml.Scalar;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A term without the {@code Optional} or {@code Variadic} around it. */
record Wrapped(Arity arity, Scalar inner) {
  /** Matches {@code Name<argument>}. */
  static final Pattern APPLICATION = Pattern.compile("([\\w.]+)\\s*<\\s*(.{1,500}?)\\s*>");

  /** The last three are the spellings of ODS. */
  private static final Map<String, Arity> WRAPPERS =
      Map.of(
          "Optional",
          Arity.OPTIONAL,
          "Variadic",
          Arity.VARIADIC,
          "OptionalAttr",
          Arity.OPTIONAL,
          "VariadicRegion",
          Arity.VARIADIC,
          "VariadicSuccessor",
          Arity.VARIADIC);

  static Wrapped of(Scalar term) {
    Matcher applied = APPLICATION.matcher(term.text());
    Arity arity = applied.matches() ? WRAPPERS.get(applied.group(1)) : null;
    return arity == null
        ? new Wrapped(Arity.SINGLE, term)
        : new Wrapped(arity, term.part(applied.start(2), applied.end(2)));
  }
}
