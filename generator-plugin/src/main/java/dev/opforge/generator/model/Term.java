package dev.opforge.generator.model;

/** One thing that a value's type must satisfy. */
public sealed interface Term {
  /** It meets a constraint. */
  record Meets(Constraint constraint) implements Term {
    @Override
    public String toString() {
      return constraint.name();
    }
  }

  /** It is the type that a variable stands for. */
  record Variable(String name, Constraint constraint) implements Term {
    @Override
    public String toString() {
      return name;
    }
  }

  /** It stands in a relation to a variable, or to a type derived from one. */
  record Related(Relation relation, Term to) implements Term {
    @Override
    public String toString() {
      return relation.name() + "<" + to + ">";
    }
  }
}
