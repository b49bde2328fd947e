package dev.opforge.generator.link;

import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what the name of a kind or constraint stands for, and says what was meant if nothing. */
final class KindLinker {
  private static final Map<String, String> PRIMITIVES =
      Map.of(
          "int",
          "I32Attr",
          "long",
          "I64Attr",
          "float",
          "F32Attr",
          "boolean",
          "BoolAttr",
          "string",
          "StrAttr");

  private final Linker linker;

  KindLinker(Linker linker) {
    this.linker = linker;
  }

  static @Nullable ValueKind primitive(String name) {
    return PRIMITIVES.containsKey(name) ? ValueKind.BUILT_IN.get(PRIMITIVES.get(name)) : null;
  }

  /** Returns null after reporting why an attribute's kind is unknown. */
  @Nullable ValueKind requireAttributeKind(Unit unit, Scalar name, Problems problems) {
    ValueKind builtIn = ValueKind.BUILT_IN.get(name.text());
    if (builtIn != null) {
      return builtIn;
    }
    String stem =
        name.text().endsWith("Attr") ? name.text().substring(0, name.text().length() - 4) : "";
    if (linker.enums.has(unit, stem)) {
      EnumModel model = linker.enums.find(unit, stem);
      return model == null ? null : ValueKind.of(model, false);
    }
    Table.Entry<DataDef> attribute = linker.attributes.peek(unit, stem);
    if (attribute != null) {
      return ValueKind.of(DataLinker.classOf(attribute, false), attribute.definition());
    }
    problems.unknown(name.position(), "attribute kind", name.text(), attributeKinds(unit));
    return null;
  }

  private List<String> attributeKinds(Unit unit) {
    List<String> known = new ArrayList<>(ValueKind.BUILT_IN.keySet());
    Stream.concat(linker.enums.names(unit).stream(), linker.attributes.names(unit).stream())
        .forEach(each -> known.add(each + "Attr"));
    return known;
  }

  @Nullable ValueKind requireParameterKind(Unit unit, Scalar name, Problems problems) {
    if (primitive(name.text()) != null) {
      return primitive(name.text());
    }
    if (linker.enums.has(unit, name.text())) {
      EnumModel model = linker.enums.find(unit, name.text());
      return model == null ? null : ValueKind.of(model, true);
    }
    if (name.text().endsWith("Attr")) {
      return requireAttributeKind(unit, name, problems);
    }
    Constraint constraint =
        requireConstraint(
            unit,
            name,
            Stream.concat(PRIMITIVES.keySet().stream(), linker.enums.names(unit).stream()).toList(),
            problems);
    return constraint == null ? null : ValueKind.of(constraint);
  }

  /** Returns null after reporting an unknown name, which may be a misspelling of some others. */
  @Nullable Constraint requireConstraint(
      Unit unit, Scalar name, Collection<String> others, Problems problems) {
    if (linker.constraints.qualify(unit, name.text()) != null) {
      return linker.constraints.require(unit, name, problems);
    }
    if (linker.enums.has(unit, name.text())
        || linker.attributes.qualify(unit, name.text()) != null) {
      problems.add(
          name.position(), "unknown constraint '" + name + "'; did you mean '" + name + "Attr'?");
    } else if (linker.types.qualify(unit, name.text()) != null) {
      problems.add(
          name.position(),
          "unknown constraint '" + name + "'; for that type, define one with 'type: " + name + "'");
    } else {
      problems.unknown(
          name.position(),
          "constraint",
          name.text(),
          Stream.of(linker.constraints.names(unit), attributeKinds(unit), others)
              .flatMap(Collection::stream)
              .toList());
    }
    return null;
  }
}
