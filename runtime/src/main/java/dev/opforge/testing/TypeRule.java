package dev.opforge.testing;

import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One term of an operand or result. It sees the types of the op's other values by their names. */
public sealed interface TypeRule {
  /** Returns the term as the YAML spells it. */
  String name();

  /** Returns the value on whose type this rule depends, or null. */
  @Nullable String source();

  /** Returns the type that is likeliest to fit, or null if the rule has no opinion. */
  @Nullable Type suggest(Context context, Map<String, Type> types);

  /** Tells whether a type fits. It does while the type that it depends on is unknown. */
  boolean allows(Context context, Map<String, Type> types, Type type);

  /**
   * The type meets a constraint.
   *
   * @param name the constraint
   * @param test its generated test
   */
  record Meets(String name, Predicate<Type> test) implements TypeRule {
    @Override
    public @Nullable String source() {
      return null;
    }

    @Override
    public @Nullable Type suggest(Context context, Map<String, Type> types) {
      return null;
    }

    @Override
    public boolean allows(Context context, Map<String, Type> types, Type type) {
      return test.test(type);
    }
  }

  /**
   * The type is that of another value.
   *
   * @param name the type variable
   * @param source the value that binds it
   */
  record Same(String name, String source) implements TypeRule {
    @Override
    public @Nullable Type suggest(Context context, Map<String, Type> types) {
      return types.get(source);
    }

    @Override
    public boolean allows(Context context, Map<String, Type> types, Type type) {
      return type.equals(types.getOrDefault(source, type));
    }
  }

  /**
   * The hooks of a relation.
   *
   * @param name the relation
   * @param derive gives the one type that fits, or null
   * @param test its generated test
   */
  record Relation(
      String name, @Nullable BiFunction<Context, Type, @Nullable Type> derive, Test test) {
    /** The test of a relation. */
    public interface Test {
      /** Tells whether the actual type stands in the relation to the variable's. */
      boolean holds(Context context, Type variable, Type actual);
    }

    /** Returns the rule that a type stands in this relation to another. */
    public TypeRule to(TypeRule other) {
      return new Related(this, other);
    }
  }

  /**
   * The type stands in a relation to another.
   *
   * @param relation how
   * @param other what gives the other type
   */
  record Related(Relation relation, TypeRule other) implements TypeRule {
    @Override
    public String name() {
      return relation.name() + "<" + other.name() + ">";
    }

    @Override
    public @Nullable String source() {
      return other.source();
    }

    @Override
    public @Nullable Type suggest(Context context, Map<String, Type> types) {
      Type base = other.suggest(context, types);
      return base == null || relation.derive() == null
          ? base
          : relation.derive().apply(context, base);
    }

    @Override
    public boolean allows(Context context, Map<String, Type> types, Type type) {
      Type base = other.suggest(context, types);
      return base == null || relation.test().holds(context, base, type);
    }
  }
}
