package dev.opforge.generator.format;

import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the format of a definition that declares none. It shows every type that could vary. */
public final class DerivedFormat {
  private DerivedFormat() {}

  /** Returns the text of the format of a type or attribute. */
  public static String forData(List<Part.Attribute> parameters) {
    boolean named =
        parameters.stream()
            .anyMatch(
                parameter -> !parameter.isSingle() && parameter.index() < parameters.size() - 1);
    return parameters.isEmpty() ? "" : named ? "`<` struct(params) `>`" : "`<` params `>`";
  }

  /** Returns the text of an op's format, whose keywords differ from the names of some ops. */
  public static String forOp(Signature signature, Set<String> bareOpNames) {
    Map<Part, String> keywords = keywords(signature, bareOpNames);
    Set<Part.Value> shown = shownTypes(signature);
    List<String> required = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (Part part : signature.arguments()) {
      String variable = "$" + part.name();
      if (part instanceof Part.Attribute attribute && attribute.isUnit()) {
        words.add("(" + keywords.get(part) + " " + variable + "^)?");
      } else if (part instanceof Part.Attribute attribute
          ? attribute.isOmittable()
          : !part.isSingle()) {
        words.add(
            named(
                keywords.get(part),
                variable + "^" + (shown.contains(part) ? " `:` type(" + variable + ")" : "")));
      } else {
        boolean hasCommas =
            part instanceof Part.Attribute attribute
                && attribute.orValue == null
                && ",".equals(attribute.kind.openSeparator());
        required.add(hasCommas ? "quoted(" + variable + ")" : variable);
      }
    }
    for (Part part : signature.successors()) {
      words.add(
          part.isSingle()
              ? keywords.get(part) + " $" + part.name()
              : named(keywords.get(part), "$" + part.name() + "^"));
    }
    words.add(0, String.join(" `,` ", required));
    words.add(signature.regions().isEmpty() ? "attr-dict" : "attr-dict-with-keyword");
    for (Part part : signature.regions()) {
      words.add(
          part.isSingle() ? "$" + part.name() : named(keywords.get(part), "$" + part.name() + "^"));
    }
    String inputs = types(signature.operands(), shown);
    boolean fixedResults = signature.results().stream().allMatch(Part::isSingle);
    String results = types(signature.results(), shown);
    if (!inputs.isEmpty()) {
      words.add("`:` " + inputs);
    }
    if (!fixedResults) {
      words.add("`->` `(` type(results) `)`");
    } else if (!results.isEmpty()) {
      words.add((inputs.isEmpty() ? "`:` " : "`->` ") + results);
    }
    return String.join(" ", words).strip();
  }

  private static Map<Part, String> keywords(Signature signature, Set<String> bareOpNames) {
    Set<String> taken = new HashSet<>(Set.of("loc", "attributes"));
    Map<Part, String> keywords = new HashMap<>();
    for (Part part : signature.parts()) {
      String word = part.name();
      while (bareOpNames.contains(word) || !taken.add(word)) {
        word += "_";
      }
      keywords.put(part, "`" + word + "`");
    }
    return keywords;
  }

  private static String named(@Nullable String keyword, String contents) {
    return "(" + keyword + " `(` " + contents + " `)`)?";
  }

  private static Set<Part.Value> shownTypes(Signature signature) {
    Set<Part.Value> shown = new LinkedHashSet<>();
    for (Part.Value value : signature.values()) {
      if (!TypeInference.inferExactly(signature, shown).containsKey(value)) {
        shown.add(value);
      }
    }
    return shown;
  }

  private static String types(List<Part.Value> values, Set<Part.Value> shown) {
    return values.stream()
        .filter(value -> value.isSingle() && shown.contains(value))
        .map(value -> "type($" + value.name() + ")")
        .collect(Collectors.joining(" `,` "));
  }
}
