package dev.opforge.generator.link;

import dev.opforge.generator.definition.ConstraintDef;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Resolves and checks the names in all files, and builds the model that emitters see. */
public final class Linker {
  static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w{0,99}");
  static final Pattern DOTTED = Pattern.compile("[A-Za-z_][\\w.]{0,99}");
  static final Pattern DASHED = Pattern.compile("[a-z][a-z0-9-]{0,99}");

  final Problems problems;
  final Table<ConstraintDef, Constraint> constraints;
  final Table<FileDef.RelationDef, Relation> relations;
  final Table<FileDef.TraitDef, Op.DialectTrait> traits;
  final Table<DataDef, Data> types;
  final Table<DataDef, Data> attributes;
  final Table<OpDef, Family> families;
  final Table<OpDef, Op> ops;
  final EnumLinker enums;
  final KindLinker kinds = new KindLinker(this);
  final Literals literals = new Literals(this);
  final PartLinker parts = new PartLinker(this);

  private final List<Unit> units;

  /** Loads files, those of dependencies included. */
  public Linker(List<SourceFile> sources, Problems problems) {
    this.problems = problems;
    units = Units.load(sources, problems);
    DataLinker data = new DataLinker(this);
    OpLinker opLinker = new OpLinker(this);
    ConstraintLinker constraintLinker = new ConstraintLinker(this);
    enums = new EnumLinker(problems);
    constraints = new Table<>("constraint", problems, constraintLinker::link);
    relations = new Table<>("relation", problems, constraintLinker::linkRelation);
    traits = new Table<>("trait", problems, opLinker::linkTrait);
    types = new Table<>("type", problems, entry -> data.link(entry, true));
    attributes = new Table<>("attribute", problems, entry -> data.link(entry, false));
    families = new Table<>("family", problems, opLinker::linkFamily);
    ops = new Table<>("op", problems, opLinker::link);
  }

  /** Returns this project's units. They are whole only if no problem was reported. */
  public List<Unit> link() {
    units.forEach(unit -> unit.files.forEach(this::declare));
    List<Unit> own = units.stream().filter(unit -> !unit.imported()).toList();
    own.forEach(this::link);
    return own;
  }

  /** Makes the units of dependencies whole too; {@link #link} takes only what it needs of them. */
  public void linkDependencies() {
    units.stream().filter(Unit::imported).forEach(this::link);
  }

  /** Returns the units of this project and its dependencies. */
  public List<Unit> allUnits() {
    return units;
  }

  /** Returns an enum as a unit sees it, or null. */
  public @Nullable EnumModel findEnum(Unit unit, String name) {
    return enums.find(unit, name);
  }

  /** Returns a case of an enum, added ones included, or null after reporting that it is unknown. */
  public EnumModel.@Nullable Case requireCase(EnumModel model, Scalar name, Problems user) {
    return enums.requireCase(model, name, user);
  }

  private void declare(Origin origin) {
    FileDef file = origin.file();
    constraints.declare(origin, file.constraints(), IDENTIFIER);
    relations.declare(origin, file.relations(), IDENTIFIER);
    traits.declare(origin, file.traits(), IDENTIFIER);
    types.declare(origin, file.types(), IDENTIFIER);
    attributes.declare(origin, file.attributes(), IDENTIFIER);
    families.declare(origin, file.families(), IDENTIFIER);
    ops.declare(origin, file.ops(), DOTTED);
    enums.declare(origin);
  }

  private void link(Unit unit) {
    unit.enums.addAll(enums.linkAll(unit));
    unit.constraints.addAll(constraints.linkAll(unit));
    unit.relations.addAll(relations.linkAll(unit));
    unit.traits.addAll(traits.linkAll(unit));
    unit.types.addAll(types.linkAll(unit));
    unit.attributes.addAll(attributes.linkAll(unit));
    unit.families.addAll(families.linkAll(unit));
    unit.ops.addAll(ops.linkAll(unit));
    new UnitLinker(this, unit).link();
    JavaNames.check(unit, problems);
  }

  static boolean checkName(Scalar name, Pattern valid, Problems problems) {
    boolean matches = valid.matcher(name.text()).matches();
    if (!matches) {
      String allowed =
          valid == DASHED
              ? "lower-case ASCII letters, digits and '-'"
              : "ASCII letters, digits" + (valid == DOTTED ? ", '.'" : "") + " and '_'";
      problems.add(
          name.position(),
          "'"
              + name
              + "' cannot be a name here; use at most 100 "
              + allowed
              + ", starting with a letter");
    }
    return matches;
  }

  /** Returns a decimal or hexadecimal number, or null after reporting that it is out of range. */
  public static @Nullable Long number(Scalar text, long least, long most, Problems problems) {
    Matcher digits =
        Pattern.compile("(-?)(?:0x(\\p{XDigit}{1,16})|(\\d{1,19}))").matcher(text.text());
    if (digits.matches()) {
      boolean hex = digits.group(2) != null;
      BigInteger value = new BigInteger(digits.group(1) + digits.group(hex ? 2 : 3), hex ? 16 : 10);
      if (value.bitLength() < Long.SIZE
          && value.longValue() >= least
          && value.longValue() <= most) {
        return value.longValue();
      }
    }
    problems.add(
        text.position(),
        "'" + text + "' does not fit here; write a number from " + least + " to " + most);
    return null;
  }
}
