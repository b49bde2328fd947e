package dev.opforge.generator.format;

import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the format of an op that declares none. It shows every type that could vary. */
public final class DerivedFormat {
  private DerivedFormat() {}

  /** Returns the text of the format. */
  public static String of(Signature signature) {
    Set<Part.Value> shown = shownTypes(signature);
    List<String> required = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (Part part : signature.arguments()) {
      String variable = "$" + part.name();
      if (part instanceof Part.Attribute attribute && attribute.isUnit()) {
        words.add("(`" + part.name() + "` " + variable + "^)?");
      } else if (part instanceof Part.Attribute attribute ? attribute.isOmittable() : !part.isSingle()) {
        words.add(named(part, variable + "^" + (shown.contains(part) ? " `:` type(" + variable + ")" : "")));
      } else {
        required.add(variable);
      }
    }
    for (Part part : signature.successors()) {
      words.add(part.isSingle() ? "`" + part.name() + "` $" + part.name() : named(part, "$" + part.name() + "^"));
    }
    words.add(0, String.join(" `,` ", required));
    words.add(signature.regions().isEmpty() ? "attr-dict" : "attr-dict-with-keyword");
    for (Part part : signature.regions()) {
      words.add(part.isSingle() ? "$" + part.name() : named(part, "$" + part.name() + "^"));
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

  private static String named(Part part, String contents) {
    return "(`" + part.name() + "` `(` " + contents + " `)`)?";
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
