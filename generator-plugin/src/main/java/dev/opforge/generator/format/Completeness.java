package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.TypeInference;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks that a format shows each part once, and in a place that suits it. */
final class Completeness {
  private final Position position;
  private final Signature signature;
  private final Problems problems;
  private final Set<Part> seenParts = new HashSet<>();
  private final Set<Part.Value> seenTypes = new LinkedHashSet<>();
  private int dictionaries;

  Completeness(Position position, Signature signature, Problems problems) {
    this.position = position;
    this.signature = signature;
    this.problems = problems;
  }

  void checkOp(List<Element> elements, boolean infersResults) {
    visit(elements, false);
    if (dictionaries != 1) {
      report("the format needs attr-dict exactly once");
    }
    for (Part part : signature.parts()) {
      boolean needsPlace =
          part instanceof Part.Attribute attribute
              ? attribute.orValue != null
              : !(part instanceof Part.Value value && value.isResult);
      if (needsPlace && !seenParts.contains(part)) {
        report(part + " is missing from the format; add $" + part.name());
      }
    }
    Set<Part.Value> inferred = TypeInference.infer(signature, seenTypes).keySet();
    boolean showsResults = signature.results().stream().anyMatch(seenTypes::contains);
    for (Part.Value value : signature.values()) {
      if (!seenTypes.contains(value) && !inferred.contains(value) && !(value.isResult && infersResults && !showsResults)) {
        report("the type of " + value + " cannot be inferred; add type($" + value.name() + ") to the format, or give it a type variable");
      }
    }
  }

  void checkData(List<Element> elements) {
    visit(elements, false);
    for (Part part : signature.arguments()) {
      if (!seenParts.contains(part)) {
        report("parameter '" + part.name() + "' is missing from the format; add $" + part.name());
      }
    }
  }

  private void visit(List<Element> elements, boolean inGroup) {
    for (Element element : elements) {
      if (element instanceof Format.Variable variable) {
        see(variable.part(), inGroup);
        if (!inGroup && variable.part().arity() == Arity.OPTIONAL) {
          String name = variable.part().name();
          report("optional " + variable.part() + " stands outside an optional group; write ($" + name + "^)?");
        }
      } else if (element instanceof Format.Types || element instanceof Format.FunctionalType) {
        seeTypes(element, inGroup);
      } else if (element instanceof Format.AttributeDictionary) {
        dictionaries += inGroup ? 2 : 1;
      } else if (element instanceof Format.Custom custom) {
        visitCustom(custom, inGroup);
      } else if (element instanceof Format.Struct struct) {
        struct.parameters().forEach(parameter -> see(parameter, inGroup));
      } else if (element instanceof Format.Group group) {
        visitGroup(group);
      } else if (element instanceof Format.Clauses clauses) {
        clauses.groups().forEach(this::visitGroup);
      }
    }
  }

  private void visitCustom(Format.Custom custom, boolean inGroup) {
    for (Element argument : custom.arguments()) {
      if (argument instanceof Format.Reference reference) {
        List<Element> target = List.of(reference.target());
        if (!seenParts.containsAll(Format.shownParts(target)) || !seenTypes.containsAll(Format.shownTypes(target))) {
          report("ref(...) in custom<" + custom.name() + "> names something that is not parsed yet; move that before it");
        }
      }
    }
    Format.shownParts(custom.arguments()).forEach(part -> see(part, inGroup));
    custom.arguments().forEach(argument -> seeTypes(argument, inGroup));
  }

  private void visitGroup(Format.Group group) {
    Element first =
        group.then().stream().filter(element -> !(element instanceof Format.Whitespace)).findFirst().orElseThrow();
    boolean startsWell =
        first instanceof Format.Literal
            || (first instanceof Format.Variable variable && variable.part() == group.anchor() && variable.style() != Format.Style.IMPLIED)
            || (first instanceof Format.Types types && types.values().equals(List.of(group.anchor())));
    if (!startsWell) {
      report("the group around $" + group.anchor().name() + " must start with a literal or with that anchor");
    }
    visit(group.then(), true);
    visit(group.otherwise(), true);
  }

  private void see(Part part, boolean inGroup) {
    if (!seenParts.add(part)) {
      report(part + " stands in the format twice; remove one");
    }
    boolean mayBeAbsent =
        part instanceof Part.Attribute attribute ? attribute.isOmittable()
            : !part.isSingle() || (part instanceof Part.Region region && !region.sized);
    if (inGroup && !mayBeAbsent) {
      report("required " + part + " stands in an optional group; move it out, or make it optional");
    }
  }

  private void seeTypes(Element element, boolean inGroup) {
    List<Part.Value> values = Format.shownTypes(List.of(element));
    for (Part.Value value : values) {
      if (!seenTypes.add(value)) {
        report("the type of " + value + " stands in the format twice; remove one");
      }
      if (inGroup && (value.isSingle() || values.size() > 1 || element instanceof Format.FunctionalType)) {
        report("an optional group can hold only the type of one optional or variadic value; move that of " + value + " out");
      }
    }
  }

  private void report(String message) {
    problems.add(position, message);
  }
}
