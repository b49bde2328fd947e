package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one project defines of one dialect: all of it, or additions to it. */
public final class Unit {
  public final List<Op> ops = new ArrayList<>();
  public final List<Family> families = new ArrayList<>();
  public final List<Constraint> constraints = new ArrayList<>();
  public final List<Relation> relations = new ArrayList<>();
  public final List<Op.DialectTrait> traits = new ArrayList<>();
  public final List<EnumModel> enums = new ArrayList<>();
  public final List<EnumModel.Addition> enumAdditions = new ArrayList<>();
  public final List<Data> types = new ArrayList<>();
  public final List<Data> attributes = new ArrayList<>();
  public final List<DialectAttribute> dialectAttributes = new ArrayList<>();
  public final List<Pass> passes = new ArrayList<>();
  public final List<Rewrite> patterns = new ArrayList<>();
  public final List<Instruction> otherInstructions = new ArrayList<>();
  public final List<Unit> dependencies = new ArrayList<>();
  public final List<Origin> files = new ArrayList<>();

  private final FileDef header;
  private final String javaPackage;
  private final boolean imported;
  private final @Nullable Unit base;

  /** An attribute that any op may carry. */
  public record DialectAttribute(
      String name,
      ValueKind kind,
      String summary,
      @Nullable String expected,
      @Nullable Hook hook) {}

  /** Creates a unit from the file that names its package. */
  public Unit(FileDef header, String javaPackage, boolean imported, @Nullable Unit base) {
    this.header = header;
    this.javaPackage = javaPackage;
    this.imported = imported;
    this.base = base;
  }

  /** Returns the dialect's name. */
  public String dialect() {
    return header.dialect().text();
  }

  /** Returns the file that names the package. */
  public FileDef header() {
    return header;
  }

  /** Returns the Java package. */
  public String javaPackage() {
    return javaPackage;
  }

  /** Tells whether a dependency has the classes of this unit. */
  public boolean imported() {
    return imported;
  }

  /** Returns the unit that this one extends, or null. */
  public @Nullable Unit base() {
    return base;
  }

  /** Returns the header of the unit that first defined the dialect. */
  public FileDef baseHeader() {
    return base == null ? header : base.header;
  }

  /** Returns the stem of the registry's name. */
  public String stem() {
    Scalar given = header.className();
    String fallback =
        base == null ? dialect() : javaPackage.substring(javaPackage.lastIndexOf('.') + 1);
    return Names.upperCamel(given == null ? fallback : given.text());
  }

  /** Returns the registry class. */
  public ClassName registry() {
    return ClassName.get(javaPackage, stem() + "Dialect");
  }

  /** Returns the class that holds constraints and relations. */
  public ClassName constraintsClass() {
    return ClassName.get(javaPackage, stem() + "Constraints");
  }

  /** Returns a class of a subpackage. */
  public ClassName className(String subpackage, String name) {
    return ClassName.get(javaPackage + "." + subpackage, name);
  }
}
