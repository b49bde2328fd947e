package dev.opforge.generator.format;

import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Part;
import java.util.HashSet;
import java.util.Set;

/** What a parser sees at the start of an element. Its checks and its code both go by this. */
public final class Starts {
  private Starts() {}

  /** Returns the tokens with which an element can start. A hook's are unknown, so none. */
  public static Set<String> of(Element element) {
    if (element instanceof Format.Literal literal) {
      return Set.of(literal.text());
    }
    if (element instanceof Format.Variable variable) {
      return of(variable);
    }
    if (element instanceof Format.Types types) {
      return types.values().isEmpty() ? Set.of() : Lookahead.TYPE;
    }
    if (element instanceof Format.FunctionalType) {
      return Set.of("(");
    }
    if (element instanceof Format.AttributeDictionary dictionary) {
      return Set.of(dictionary.withKeyword() ? "attributes" : "{");
    }
    if (element instanceof Format.Struct) {
      return Set.of(Lookahead.ANY_WORD);
    }
    if (element instanceof Format.Group group) {
      return of(firstOf(group));
    }
    return Set.of();
  }

  private static Set<String> of(Format.Variable variable) {
    if (!variable.part().isResolved()) {
      // This equals no other token, so that one error does not lead to more.
      return Set.of(variable.part().toString());
    }
    if (!(variable.part() instanceof Part.Attribute attribute)) {
      Part part = variable.part();
      return Set.of(
          part instanceof Part.Value
              ? Lookahead.VALUE
              : part instanceof Part.Region ? "{" : Lookahead.BLOCK);
    }
    return switch (variable.style()) {
      case IMPLIED -> Set.of();
      case QUOTED -> Set.of(Lookahead.STRING);
      case QUALIFIED -> attribute.kind.hasMnemonic() ? Set.of(Lookahead.HASH) : Lookahead.ATTRIBUTE;
      case PLAIN ->
          attribute.orValue == null
              ? attribute.kind.first()
              : union(attribute.kind.first(), Set.of("("));
    };
  }

  /** Returns the element that decides whether a group is there. */
  public static Element firstOf(Format.Group group) {
    return group.then().stream()
        .filter(element -> !(element instanceof Format.Whitespace))
        .findFirst()
        .orElseThrow();
  }

  /** Tells whether an element may print nothing, given the parts that are known to be present. */
  public static boolean mayBeEmpty(Element element, Set<Part> present) {
    if (element instanceof Format.Variable variable) {
      return variable.style() == Format.Style.IMPLIED
          || (!variable.part().isSingle() && !present.contains(variable.part()));
    }
    if (element instanceof Format.Types types) {
      return types.values().stream()
          .noneMatch(value -> value.isSingle() || present.contains(value));
    }
    if (element instanceof Format.Struct struct) {
      return struct.parameters().stream().allMatch(Part.Attribute::isOmittable);
    }
    return element instanceof Format.AttributeDictionary;
  }

  static <T> Set<T> union(Set<? extends T> first, Set<? extends T> second) {
    Set<T> both = new HashSet<>(first);
    both.addAll(second);
    return both;
  }

  /** Returns the parts that are present inside a group. */
  public static Set<Part> inside(Format.Group group, Set<Part> present) {
    return union(present, Set.of(group.anchor()));
  }
}
