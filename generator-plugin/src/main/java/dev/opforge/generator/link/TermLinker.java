package dev.opforge.generator.link;

import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Links the terms that a value's type must satisfy. */
final class TermLinker {
  private final Linker linker;
  private final Unit unit;
  private final Map<String, @Nullable Constraint> variables;
  private final Problems problems;

  /** A type variable without a constraint is one whose constraint is not known. */
  TermLinker(
      Linker linker, Unit unit, Map<String, @Nullable Constraint> variables, Problems problems) {
    this.linker = linker;
    this.unit = unit;
    this.variables = variables;
    this.problems = problems;
  }

  /** Returns a value's terms, leaving out those that it reports as broken. */
  List<Term> link(PartDef definition) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < definition.type().size(); i++) {
      Scalar text =
          i == 0 ? Wrapped.of(definition.type().get(0)).inner() : definition.type().get(i);
      Optional.ofNullable(term(text)).ifPresent(terms::add);
    }
    return terms;
  }

  private @Nullable Term term(Scalar text) {
    if (variables.containsKey(text.text())) {
      Constraint constraint = variables.get(text.text());
      return constraint == null ? null : new Term.Variable(text.text(), constraint);
    }
    Matcher applied = Wrapped.APPLICATION.matcher(text.text());
    if (!applied.matches()) {
      Constraint constraint =
          linker.kinds.requireConstraint(unit, text, variables.keySet(), problems);
      return constraint == null ? null : new Term.Meets(constraint);
    }
    Relation relation =
        linker.relations.require(unit, new Scalar(applied.group(1), text.position()), problems);
    if (relation == null) {
      return null;
    }
    Term to = term(text.part(applied.start(2), applied.end(2)));
    boolean isOneType =
        to instanceof Term.Variable
            || (to instanceof Term.Related inner && inner.relation().derive() != null);
    if (to != null && !isOneType) {
      problems.add(
          text.position(),
          "in '"
              + text
              + "', '"
              + to
              + "' is not one type; use a type variable, or a relation that has 'derive'");
    }
    return to == null || !isOneType ? null : new Term.Related(relation, to);
  }
}
