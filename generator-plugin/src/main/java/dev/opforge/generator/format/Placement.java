package dev.opforge.generator.format;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.problem.Problems;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that nothing stands in a format twice, and that each thing's place suits it. */
final class Placement {
  private final FormatText text;
  private final Problems problems;
  private final Set<Part> seenParts = new HashSet<>();
  private final Set<Part.Value> seenTypes = new HashSet<>();
  private final Set<Part.Value> typesInLists = new HashSet<>();
  private boolean seenDictionary;

  Placement(FormatText text, Problems problems) {
    this.text = text;
    this.problems = problems;
  }

  void check(List<Element> elements) {
    elements.forEach(element -> visit(element, false));
  }

  private void visit(Element element, boolean inGroup) {
    if (element instanceof Format.Variable variable) {
      Part part = variable.part();
      see(element, part, inGroup);
      if (!inGroup && part.arity() == Arity.OPTIONAL) {
        String keyword =
            part instanceof Part.Attribute attribute && attribute.isUnit()
                ? "`" + part.name() + "` "
                : "";
        report(
            element,
            "optional "
                + part
                + " stands outside an optional group; write ("
                + keyword
                + "$"
                + part.name()
                + "^)?");
      }
    } else if (element instanceof Format.Types || element instanceof Format.FunctionalType) {
      seeTypes(element, inGroup);
    } else if (element instanceof Format.AttributeDictionary) {
      if (inGroup || seenDictionary) {
        report(
            element,
            inGroup
                ? "attr-dict stands in an optional group; move it out"
                : "attr-dict stands in the format twice; remove one");
      }
      seenDictionary = true;
    } else if (element instanceof Format.Custom custom) {
      visitCustom(custom, inGroup);
    } else if (element instanceof Format.Struct struct) {
      struct.parameters().forEach(parameter -> see(element, parameter, inGroup));
    } else if (element instanceof Format.Group group) {
      visitGroup(group);
    } else if (element instanceof Format.Clauses clauses) {
      clauses.groups().forEach(this::visitGroup);
    }
  }

  private void visitCustom(Format.Custom custom, boolean inGroup) {
    for (Element argument : custom.arguments()) {
      if (argument instanceof Format.Reference reference) {
        List<Part.Value> types = Format.shownTypes(List.of(reference.target()));
        if (!seenParts.containsAll(Format.shownParts(List.of(reference.target())))
            || !seenTypes.containsAll(types)) {
          report(
              argument,
              "ref(...) names something that is not parsed yet; put that before custom<"
                  + custom.name()
                  + ">");
        } else if (!Collections.disjoint(typesInLists, types)) {
          report(
              argument,
              "ref(...) names a type that is parsed along with others; give it a type(...) of its own");
        }
      }
    }
    for (Element argument : custom.arguments()) {
      Format.shownParts(List.of(argument)).forEach(part -> see(argument, part, inGroup));
      seeTypes(argument, inGroup);
    }
  }

  private void visitGroup(Format.Group group) {
    Element first = Starts.firstOf(group);
    boolean startsWell =
        first instanceof Format.Literal
            || (first instanceof Format.Variable variable
                && variable.part().equals(group.anchor())
                && variable.style() != Format.Style.IMPLIED)
            || (first instanceof Format.Types types
                && types.values().equals(List.of(group.anchor())));
    if (!startsWell) {
      report(
          first,
          "the group around $"
              + group.anchor().name()
              + " must start with a literal or with that anchor; add a keyword");
    }
    group.then().forEach(element -> visit(element, true));
    group.otherwise().forEach(element -> visit(element, true));
  }

  private void see(Element element, Part part, boolean inGroup) {
    if (!seenParts.add(part)) {
      report(element, part + " stands in the format twice; remove one");
    }
    boolean mayBeAbsent =
        part instanceof Part.Attribute attribute
            ? attribute.isOmittable()
            : !part.isSingle() || (part instanceof Part.Region region && !region.sized);
    if (inGroup && !mayBeAbsent && part.isResolved()) {
      report(
          element,
          "required " + part + " stands in an optional group; move it out, or make it optional");
    }
  }

  private void seeTypes(Element element, boolean inGroup) {
    List<Part.Value> values = Format.shownTypes(List.of(element));
    boolean inList = values.size() > 1 || element instanceof Format.FunctionalType;
    for (Part.Value value : values) {
      if (!seenTypes.add(value)) {
        report(element, "the type of " + value + " stands in the format twice; remove one");
      }
    }
    if (inList) {
      typesInLists.addAll(values);
    }
    if (inGroup
        && (inList || values.stream().anyMatch(value -> value.isSingle() && value.isResolved()))) {
      report(
          element,
          "an optional group can hold only the type of one optional or variadic value; move this out");
    }
  }

  private void report(Element element, String message) {
    problems.add(text.positionOf(element), message);
  }
}
