package dev.opforge.generator.link;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.ConstraintDef;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Links constraints and relations. */
final class ConstraintLinker {
  private final Linker linker;

  ConstraintLinker(Linker linker) {
    this.linker = linker;
  }

  Constraint link(Table.Entry<ConstraintDef> entry) {
    ConstraintDef definition = entry.definition();
    Unit unit = entry.origin().unit();
    Problems own = linker.problems.about("constraint", entry.name());
    if (definition.type().isEmpty()) {
      definition
          .where()
          .keySet()
          .forEach(
              parameter ->
                  own.add(
                      parameter.position(), "'where' speaks of a type's parameters; add 'type'"));
    }
    JavaNames.checkHook(definition.hook(), "", own);
    List<Constraint.OfClass> classes = new ArrayList<>();
    for (Scalar typeName : definition.type()) {
      Table.Entry<DataDef> type = linker.types.peek(unit, typeName.text());
      if (type == null) {
        own.unknown(typeName.position(), "type", typeName.text(), linker.types.names(unit));
        continue;
      }
      List<Constraint.Condition> where = new ArrayList<>();
      definition
          .where()
          .forEach(
              (parameter, allowed) ->
                  condition(unit, type, parameter, allowed, own).ifPresent(where::add));
      classes.add(new Constraint.OfClass(DataLinker.classOf(type, true), where));
    }
    return new Constraint(
        entry.origin(),
        entry.name().text(),
        definition.summary().text(),
        Objects.toString(definition.is(), null),
        classes,
        resolve(unit, definition.anyOf(), own),
        resolve(unit, definition.allOf(), own),
        resolve(unit, definition.not(), own),
        Hook.of(entry.origin(), definition.hook(), RuntimeTypes.TYPE),
        Objects.toString(definition.is(), Objects.toString(definition.defaultValue(), null)),
        definition.examples().stream().map(Scalar::text).toList());
  }

  /** This reads the type as written, since its parameters may in turn have this constraint. */
  private Optional<Constraint.Condition> condition(
      Unit unit, Table.Entry<DataDef> type, Scalar name, List<Scalar> allowed, Problems own) {
    PartDef parameter = type.definition().parameters().get(name);
    if (parameter != null && (parameter.type().isEmpty() || allowed.isEmpty())) {
      own.add(
          name.position(), "nothing is allowed for '" + name + "'; name a value or a constraint");
      return Optional.empty();
    }
    if (parameter == null) {
      own.unknown(
          name.position(),
          "parameter",
          name.text(),
          type.definition().parameters().keySet().stream().map(Scalar::text).toList());
      return Optional.empty();
    }
    Wrapped declared = Wrapped.of(parameter.type().get(0));
    Unit home = type.origin().unit();
    String accessor = Names.dataAccessor(name.text());
    boolean nullable = declared.arity() == Arity.OPTIONAL;
    if (KindLinker.primitive(declared.inner().text()) == null
        && !linker.enums.has(home, declared.inner().text())
        && linker.constraints.qualify(home, declared.inner().text()) != null) {
      return Optional.of(
          new Constraint.Condition(accessor, nullable, List.of(), resolve(unit, allowed, own)));
    }
    ValueKind kind = linker.kinds.requireParameterKind(home, declared.inner(), own);
    List<CodeBlock> values = new ArrayList<>();
    for (Scalar value : allowed) {
      Optional.ofNullable(kind == null ? null : linker.literals.of(kind, value, own))
          .ifPresent(values::add);
    }
    boolean needsEquals =
        nullable || (kind != null && kind.category() == ValueKind.Category.STRING);
    return Optional.of(new Constraint.Condition(accessor, needsEquals, values, List.of()));
  }

  private List<Constraint> resolve(Unit unit, List<Scalar> names, Problems own) {
    List<Constraint> resolved = new ArrayList<>();
    for (Scalar name : names) {
      Optional.ofNullable(linker.constraints.require(unit, name, own)).ifPresent(resolved::add);
    }
    return resolved;
  }

  Relation linkRelation(Table.Entry<FileDef.RelationDef> entry) {
    FileDef.RelationDef definition = entry.definition();
    Problems own = linker.problems.about("relation", entry.name());
    if (definition.derive() == null && definition.accept() == null) {
      own.add(entry.name().position(), "a relation needs a hook; add 'derive' or 'accept'");
    } else if (definition.assumeSame() && definition.derive() != null) {
      own.add(
          entry.name().position(), "'derive' and 'assumeSame' both say how to infer; remove one");
    }
    JavaNames.checkHook(definition.derive(), "", own);
    JavaNames.checkHook(definition.accept(), "", own);
    return new Relation(
        entry.origin(),
        entry.name().text(),
        definition.summary().text(),
        Hook.of(entry.origin(), definition.derive(), RuntimeTypes.TYPE),
        Hook.of(entry.origin(), definition.accept(), RuntimeTypes.TYPE),
        definition.assumeSame());
  }
}
