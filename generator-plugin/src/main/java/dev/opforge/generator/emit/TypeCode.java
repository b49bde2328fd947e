package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.TypeInference;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Expressions that test and build types. */
public final class TypeCode {
  private static final Set<String> FLOATS =
      Set.of("f16", "bf16", "f32", "f64", "f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN");
  private static final Set<String> INTEGERS = Set.of("i1", "i8", "i16", "i32", "i64", "si32");

  private TypeCode() {}

  /** Returns the runtime's constant for a type, or null if it has none. */
  static @Nullable CodeBlock constant(String type) {
    String owner =
        INTEGERS.contains(type)
            ? "Integer"
            : FLOATS.contains(type)
                ? "Float"
                : type.equals("index") ? "Index" : type.equals("none") ? "None" : null;
    return owner == null
        ? null
        : CodeBlock.of(
            "$T.$L",
            RuntimeTypes.named("builtin.type." + owner + "Type"),
            type.toUpperCase(Locale.ROOT));
  }

  /** Returns the name of the method that tests a constraint. */
  public static String testName(Constraint constraint) {
    return "is" + Names.upperCamel(constraint.name());
  }

  /** Returns the name of the method that derives a type through a relation. */
  public static String deriveName(Relation relation) {
    return "derive" + Names.upperCamel(relation.name());
  }

  /** Returns the name of the method that tests a relation. */
  public static String testName(Relation relation) {
    return "holds" + Names.upperCamel(relation.name());
  }

  static CodeBlock meets(Constraint constraint, CodeBlock type) {
    return CodeBlock.of(
        "$T.$L($L)", constraint.origin().unit().constraintsClass(), testName(constraint), type);
  }

  static CodeBlock derive(Relation relation, CodeBlock context, CodeBlock from) {
    return CodeBlock.of(
        "$T.$L($L, $L)",
        relation.origin().unit().constraintsClass(),
        deriveName(relation),
        context,
        from);
  }

  /** Returns an inferred type. If none can be derived, the code throws or else gives null. */
  public static CodeBlock build(
      TypeInference.Source source,
      CodeBlock context,
      Function<Part.Value, CodeBlock> typeOf,
      boolean throwing) {
    if (source instanceof TypeInference.TypeOf given) {
      return typeOf.apply(given.value());
    }
    if (source instanceof TypeInference.Fixed fixed) {
      return Objects.requireNonNullElseGet(
          constant(fixed.type()), () -> CodeBlock.of("$L.type($S)", context, fixed.type()));
    }
    TypeInference.Derived derived = (TypeInference.Derived) source;
    CodeBlock from = build(derived.from(), context, typeOf, throwing);
    CodeBlock type = derive(derived.relation(), context, from);
    return throwing
        ? CodeBlock.of(
            "$T.derived($L,$W$S,$W$L)",
            RuntimeTypes.CHECKS,
            type,
            derived.relation().summary(),
            from)
        : type;
  }
}
