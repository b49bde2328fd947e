package dev.opforge.generator.model;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the types of an op's values that follow from the types of others. */
public final class TypeInference {
  /** Where a type comes from. */
  public sealed interface Source {}

  /** It is a given value's type. */
  public record TypeOf(Part.Value value) implements Source {}

  /** A relation derives it from another. */
  public record Derived(Relation relation, Source from) implements Source {}

  /** It is a constraint's default. */
  public record Fixed(String type) implements Source {}

  /** An inferred type; it is exact if every valid op has it. */
  public record Inferred(Source source, boolean exact) {}

  private final Signature signature;
  private final boolean exactOnly;
  private final Map<Part.Value, Inferred> known = new LinkedHashMap<>();

  private TypeInference(Signature signature, boolean exactOnly) {
    this.signature = signature;
    this.exactOnly = exactOnly;
  }

  /** Returns the types that can be inferred from the given ones, guessing where none is certain. */
  public static Map<Part.Value, Inferred> infer(Signature signature, Collection<Part.Value> given) {
    return new TypeInference(signature, false).solve(given);
  }

  /** Returns the types that every valid op has, given some. */
  public static Map<Part.Value, Inferred> inferExactly(
      Signature signature, Collection<Part.Value> given) {
    return new TypeInference(signature, true).solve(given);
  }

  private Map<Part.Value, Inferred> solve(Collection<Part.Value> given) {
    for (Part.Value value : given) {
      known.put(value, new Inferred(new TypeOf(value), true));
    }
    boolean progress = true;
    while (progress) {
      progress = step(true, false) || (!exactOnly && (step(false, false) || step(false, true)));
    }
    given.forEach(known::remove);
    return known;
  }

  /** Infers one more type, if it can. Defaults are the last resort. */
  private boolean step(boolean exact, boolean useDefaults) {
    for (Part.Value value : signature.values()) {
      // Nothing tells how many optional or variadic results there are.
      if (known.containsKey(value) || (value.isResult && !value.isSingle())) {
        continue;
      }
      for (Term term : value.terms) {
        Inferred inferred = evaluate(term, useDefaults);
        if (inferred != null && (inferred.exact || !exact)) {
          known.put(value, inferred);
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Inferred evaluate(Term term, boolean useDefaults) {
    if (term instanceof Term.Meets meets) {
      return defaultOf(meets.constraint(), useDefaults);
    }
    if (term instanceof Term.Variable variable) {
      Inferred bound = bound(variable);
      return bound != null ? bound : defaultOf(variable.constraint(), useDefaults);
    }
    Relation relation = ((Term.Related) term).relation();
    Inferred from = evaluate(((Term.Related) term).to(), useDefaults);
    if (from == null || (relation.derive() == null && !relation.assumeSame())) {
      return null;
    }
    return relation.derive() == null
        ? new Inferred(from.source, false)
        : new Inferred(new Derived(relation, from.source), from.exact && relation.accept() == null);
  }

  private @Nullable Inferred bound(Term.Variable variable) {
    Inferred guess = null;
    for (Map.Entry<Part.Value, Inferred> entry : known.entrySet()) {
      for (Term term : entry.getKey().isSingle() ? entry.getKey().terms : List.<Term>of()) {
        if (term.equals(variable) && entry.getValue().exact) {
          return entry.getValue();
        }
        if (guess == null && isAssumedToBe(term, variable)) {
          guess = new Inferred(entry.getValue().source, false);
        }
      }
    }
    return guess;
  }

  private static boolean isAssumedToBe(Term term, Term.Variable variable) {
    return term instanceof Term.Related related
        ? related.relation().assumeSame() && isAssumedToBe(related.to(), variable)
        : term.equals(variable);
  }

  private static @Nullable Inferred defaultOf(Constraint constraint, boolean useDefaults) {
    String type = constraint.defaultType();
    return type == null || (constraint.is() == null && !useDefaults)
        ? null
        : new Inferred(new Fixed(type), constraint.is() != null);
  }
}
