package dev.opforge.generator.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named part of an op, or a parameter of a type or attribute. Parts compare by identity. */
public abstract sealed class Part {
  private final Scalar name;
  private final String accessor;
  private final int index;
  private final Arity arity;

  Part(Scalar name, String accessor, int index, Arity arity) {
    this.name = name;
    this.accessor = accessor;
    this.index = index;
    this.arity = arity;
  }

  /** Returns the name in the YAML. */
  public final String name() {
    return name.text();
  }

  /** Returns where it is declared. */
  public final Position position() {
    return name.position();
  }

  /** Returns the name of its Java accessor. */
  public final String accessor() {
    return accessor;
  }

  /** Returns its position among the parts of its sort. */
  public final int index() {
    return index;
  }

  /** Returns how many things it stands for. */
  public final Arity arity() {
    return arity;
  }

  /** Tells whether it stands for exactly one thing. */
  public final boolean isSingle() {
    return arity == Arity.SINGLE;
  }

  /** Tells whether all names in its declaration are known. If not, that has been reported. */
  public boolean isResolved() {
    return true;
  }

  /** Returns the Java type of one of the things that it stands for. */
  public abstract TypeName elementType();

  /** Returns the Java type of its accessor. */
  public TypeName javaType() {
    return switch (arity) {
      case SINGLE -> elementType();
      case OPTIONAL -> RuntimeTypes.nullable(elementType());
      case VARIADIC -> RuntimeTypes.listOf(elementType());
    };
  }

  /** An operand or a result. */
  public static final class Value extends Part {
    public final boolean isResult;
    public final List<Term> terms;
    public final PartDef definition;

    /** Creates the part. */
    public Value(
        Scalar name,
        String accessor,
        int index,
        Arity arity,
        boolean isResult,
        List<Term> terms,
        PartDef definition) {
      super(name, accessor, index, arity);
      this.isResult = isResult;
      this.terms = terms;
      this.definition = definition;
    }

    @Override
    public boolean isResolved() {
      return !terms.isEmpty() && terms.size() == definition.type().size();
    }

    @Override
    public TypeName elementType() {
      return RuntimeTypes.VALUE;
    }

    @Override
    public String toString() {
      return (isResult ? "result '" : "operand '") + name() + "'";
    }
  }

  /** An attribute of an op, or a parameter. */
  public static final class Attribute extends Part {
    public final ValueKind kind;
    public final @Nullable CodeBlock defaultValue;
    public final List<EnumModel.Case> cases;
    public final List<String> symbolKinds;

    /** What an operand in this attribute's place must be, if there may be one. */
    public final @Nullable Constraint orValue;

    public final PartDef definition;

    /** Creates the part. */
    public Attribute(
        Scalar name,
        String accessor,
        int slot,
        Arity arity,
        ValueKind kind,
        @Nullable CodeBlock defaultValue,
        List<EnumModel.Case> cases,
        List<String> symbolKinds,
        @Nullable Constraint orValue,
        PartDef definition) {
      super(name, accessor, slot, arity);
      this.kind = kind;
      this.defaultValue = defaultValue;
      this.cases = cases;
      this.symbolKinds = symbolKinds;
      this.orValue = orValue;
      this.definition = definition;
    }

    @Override
    public boolean isResolved() {
      return !kind.equals(ValueKind.UNKNOWN)
          && (defaultValue != null || definition.defaultValue() == null);
    }

    /** Tells whether this is a flag that is either there or not. */
    public boolean isUnit() {
      return kind.category() == ValueKind.Category.UNIT;
    }

    /** Tells whether the text and factories may leave it out. */
    public boolean isOmittable() {
      return !isSingle() || defaultValue != null;
    }

    @Override
    public TypeName elementType() {
      return kind.javaType();
    }

    @Override
    public TypeName javaType() {
      return isUnit() ? TypeName.BOOLEAN : super.javaType();
    }

    @Override
    public String toString() {
      return "attribute '" + name() + "'";
    }
  }

  /** A region. */
  public static final class Region extends Part {
    public final boolean sized;

    /** Creates the part. */
    public Region(Scalar name, String accessor, int index, Arity arity, boolean sized) {
      super(name, accessor, index, arity);
      this.sized = sized;
    }

    @Override
    public TypeName elementType() {
      return RuntimeTypes.REGION;
    }

    @Override
    public String toString() {
      return "region '" + name() + "'";
    }
  }

  /** A successor. */
  public static final class Successor extends Part {
    public final @Nullable Value operands;
    public final @Nullable Attribute segments;

    /** Creates the part. */
    public Successor(
        Scalar name,
        String accessor,
        int index,
        Arity arity,
        @Nullable Value operands,
        @Nullable Attribute segments) {
      super(name, accessor, index, arity);
      this.operands = operands;
      this.segments = segments;
    }

    @Override
    public TypeName elementType() {
      return RuntimeTypes.BLOCK;
    }

    @Override
    public String toString() {
      return "successor '" + name() + "'";
    }
  }
}
