package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.TypeInference;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks that a format gives the parser all that it needs. */
final class Completeness {
  private Completeness() {}

  static void checkOp(
      List<Element> elements,
      Signature signature,
      boolean infersResults,
      Position position,
      Problems problems) {
    if (Format.flatten(elements).stream().noneMatch(Format.AttributeDictionary.class::isInstance)) {
      problems.add(position, "the format has no place for other attributes; add attr-dict");
    }
    requireShown(
        signature.parts().stream().filter(Completeness::needsPlace).toList(),
        elements,
        position,
        problems);
    if (signature.parts().stream().allMatch(Part::isResolved)) {
      checkTypes(Format.shownTypes(elements), signature, infersResults, position, problems);
    }
  }

  static void requireShown(
      List<Part> parts, List<Element> elements, Position position, Problems problems) {
    List<Part> shown = Format.shownParts(elements);
    for (Part part : parts) {
      if (part.isResolved() && !shown.contains(part)) {
        String variable =
            part.arity() == Arity.OPTIONAL ? "($" + part.name() + "^)?" : "$" + part.name();
        problems.add(position, part + " is missing from the format; add " + variable);
      }
    }
  }

  private static boolean needsPlace(Part part) {
    return part instanceof Part.Attribute attribute
        ? attribute.orValue != null
        : !(part instanceof Part.Value value && value.isResult);
  }

  /** A type that would follow from one that is reported as missing is not reported itself. */
  private static void checkTypes(
      List<Part.Value> shown,
      Signature signature,
      boolean infersResults,
      Position position,
      Problems problems) {
    boolean byHook = infersResults && shown.stream().noneMatch(value -> value.isResult);
    List<Part.Value> given = new ArrayList<>(shown);
    Set<Part.Value> inferred = TypeInference.infer(signature, given).keySet();
    for (Part.Value value : signature.values()) {
      if (!given.contains(value) && !inferred.contains(value) && !(value.isResult && byHook)) {
        boolean hasVariable = value.terms.stream().anyMatch(term -> !(term instanceof Term.Meets));
        String other =
            hasVariable || (value.isResult && !value.isSingle())
                ? ""
                : ", or give it a type variable";
        problems.add(
            position,
            "the type of "
                + value
                + " cannot be inferred; add type($"
                + value.name()
                + ") to the format"
                + other);
        given.add(value);
        inferred = TypeInference.infer(signature, given).keySet();
      }
    }
  }
}
