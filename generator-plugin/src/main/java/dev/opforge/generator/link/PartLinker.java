package dev.opforge.generator.link;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Links one attribute of an op, or one parameter of a type or attribute. */
final class PartLinker {
  private final Linker linker;

  PartLinker(Linker linker) {
    this.linker = linker;
  }

  static void checkDistinct(List<? extends Part> parts, Problems problems) {
    Map<String, Part> byName = new HashMap<>();
    for (Part part : parts) {
      boolean mayBeValue = part instanceof Part.Attribute attribute && attribute.orValue != null;
      for (String name :
          List.of(
              Names.lowerCamel(part.name()),
              part.accessor(),
              part.accessor() + (mayBeValue ? "Value" : ""))) {
        Part earlier = byName.putIfAbsent(name, part);
        if (earlier != null && !earlier.equals(part)) {
          String where = earlier.name().equals(part.name()) ? "" : " in Java";
          problems.add(
              part.position(),
              part + " and " + earlier + " have the same name" + where + "; rename one of the two");
        }
      }
    }
  }

  Part.@Nullable Attribute parameter(
      Unit unit, Scalar name, PartDef definition, int index, Problems problems) {
    Wrapped type = singleTerm(name, definition, problems);
    if (type == null) {
      return null;
    }
    ValueKind kind =
        Objects.requireNonNullElse(
            linker.kinds.requireParameterKind(unit, type.inner(), problems), ValueKind.UNKNOWN);
    if (!definition.symbol().isEmpty()
        || !definition.cases().isEmpty()
        || definition.parametersOf() != null) {
      problems.add(
          name.position(),
          "only an op's argument has 'symbol', 'cases' or 'parametersOf'; remove it from '"
              + name
              + "'");
    }
    if (kind.category() == ValueKind.Category.UNIT) {
      problems.add(name.position(), "a parameter cannot be a UnitAttr; use boolean");
    }
    return new Part.Attribute(
        name,
        Names.dataAccessor(name.text()),
        index,
        type.arity(),
        kind,
        defaultOf(definition, type, kind, problems),
        List.of(),
        List.of(),
        null,
        definition);
  }

  static boolean isAttribute(PartDef definition) {
    return !definition.type().isEmpty()
        && Wrapped.of(definition.type().get(0)).inner().text().endsWith("Attr");
  }

  Part.@Nullable Attribute attribute(
      Unit unit, Scalar name, PartDef definition, int slot, Problems problems) {
    Wrapped type = singleTerm(name, definition, problems);
    if (type == null) {
      return null;
    }
    ValueKind kind =
        Objects.requireNonNullElse(
            linker.kinds.requireAttributeKind(unit, type.inner(), problems), ValueKind.UNKNOWN);
    if (kind.equals(ValueKind.UNKNOWN)) {
      return new Part.Attribute(
          name,
          Names.opAccessor(name.text(), "Attr"),
          slot,
          type.arity(),
          kind,
          null,
          List.of(),
          List.of(),
          null,
          definition);
    }
    if (name.text().equals("operandSegmentSizes")) {
      problems.add(name.position(), "'operandSegmentSizes' is added where it is needed; remove it");
    }
    Arity arity = kind.category() == ValueKind.Category.UNIT ? Arity.OPTIONAL : type.arity();
    CodeBlock defaultValue = defaultOf(definition, type, kind, problems);
    EnumModel model = kind.enumModel();
    List<EnumModel.Case> cases = new ArrayList<>();
    for (Scalar each : definition.cases()) {
      if (model == null) {
        problems.add(each.position(), "only an enum has 'cases'; remove them from '" + name + "'");
      } else {
        Optional.ofNullable(linker.enums.requireCase(model, each, problems)).ifPresent(cases::add);
      }
    }
    if (!definition.symbol().isEmpty() && !kind.name().contains("SymbolRef")) {
      problems.add(
          name.position(), "only a symbol reference has 'symbol'; remove it from '" + name + "'");
    }
    Scalar orValue =
        model == null || arity != Arity.SINGLE || defaultValue != null
            ? null
            : model.definition().orValue();
    return new Part.Attribute(
        name,
        Names.opAccessor(name.text(), "Attr"),
        slot,
        arity,
        kind,
        defaultValue,
        cases,
        opNames(unit, definition.symbol(), problems),
        model == null || orValue == null
            ? null
            : linker.constraints.require(model.origin().unit(), orValue, problems),
        definition);
  }

  List<String> opNames(Unit unit, List<Scalar> names, Problems problems) {
    List<String> fullNames = new ArrayList<>();
    for (Scalar name : names) {
      String fullName = linker.ops.qualify(unit, name.text());
      if (fullName == null) {
        problems.unknown(name.position(), "op", name.text(), linker.ops.names(unit));
      } else {
        fullNames.add(fullName);
      }
    }
    return fullNames;
  }

  private static @Nullable Wrapped singleTerm(Scalar name, PartDef definition, Problems problems) {
    Wrapped type = definition.type().size() == 1 ? Wrapped.of(definition.type().get(0)) : null;
    if (type == null || type.arity() == Arity.VARIADIC) {
      problems.add(
          name.position(),
          "'"
              + name
              + "' takes exactly one kind, and not a variadic one; for a list, use an array kind");
      return null;
    }
    return Linker.checkName(name, Linker.IDENTIFIER, problems) ? type : null;
  }

  private @Nullable CodeBlock defaultOf(
      PartDef definition, Wrapped type, ValueKind kind, Problems problems) {
    Scalar text = definition.defaultValue();
    if (text != null && type.arity() != Arity.SINGLE) {
      problems.add(
          text.position(), "with a default, an attribute is always there; remove Optional<...>");
    }
    return text == null || type.arity() != Arity.SINGLE
        ? null
        : linker.literals.of(kind, text, problems);
  }
}
