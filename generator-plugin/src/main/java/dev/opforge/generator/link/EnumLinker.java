package dev.opforge.generator.link;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.EnumDef;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links enums, and the cases that other projects add to them. */
final class EnumLinker {
  private final Problems problems;
  private final Table<EnumDef, EnumModel> table;
  private final Map<EnumModel, Map<String, EnumModel.Case>> casesByName = new HashMap<>();

  EnumLinker(Problems problems) {
    this.problems = problems;
    table = new Table<>("enum", problems, this::link);
  }

  void declare(Origin origin) {
    origin
        .file()
        .enums()
        .forEach(
            (name, definition) -> {
              Table.Entry<EnumDef> earlier =
                  table.peek(origin.unit(), origin.unit().dialect() + "." + name);
              if (earlier != null && earlier.origin().unit() != origin.unit()) {
                extend(origin, name, definition);
              } else {
                table.declare(origin, Map.of(name, definition), Linker.IDENTIFIER);
              }
            });
  }

  List<EnumModel> linkAll(Unit unit) {
    return table.linkAll(unit);
  }

  List<String> names(Unit unit) {
    return table.names(unit);
  }

  boolean has(Unit unit, String name) {
    return table.qualify(unit, name) != null;
  }

  @Nullable EnumModel find(Unit unit, String name) {
    Table.Entry<EnumDef> entry = table.peek(unit, name);
    return entry == null
        ? null
        : table.require(unit, new Scalar(name, entry.name().position()), problems);
  }

  EnumModel.@Nullable Case requireCase(EnumModel model, Scalar name, Problems user) {
    Map<String, EnumModel.Case> cases = Objects.requireNonNull(casesByName.get(model));
    EnumModel.Case found = cases.get(name.text());
    if (found == null) {
      user.unknown(
          name.position(),
          Names.snake(model.name()).replace('_', ' '),
          name.text(),
          cases.keySet());
    }
    return found;
  }

  private @Nullable EnumModel link(Table.Entry<EnumDef> entry) {
    EnumDef definition = entry.definition();
    String name = entry.name().text();
    Problems own = problems.about("enum", name);
    Scalar mnemonic =
        Objects.requireNonNullElse(
            definition.mnemonic(), new Scalar(Names.snake(name), entry.name().position()));
    Linker.checkName(mnemonic, Linker.DOTTED, own);
    checkOptions(entry, own);
    ClassName className = entry.origin().unit().className("enums", Names.upperCamel(name));
    Map<String, EnumModel.Case> byName = new HashMap<>();
    List<EnumModel.Case> cases = linkCases(className, definition, byName, own);
    if (cases.isEmpty()) {
      if (definition.cases().isEmpty()) {
        own.add(entry.name().position(), "an enum needs a case; add 'cases'");
      }
      return null;
    }
    EnumModel model =
        new EnumModel(
            entry.origin(),
            name,
            entry.name().position(),
            className,
            mnemonic.text(),
            definition,
            cases);
    casesByName.put(model, byName);
    return model;
  }

  private static void checkOptions(Table.Entry<EnumDef> entry, Problems own) {
    EnumDef definition = entry.definition();
    Scalar storage = definition.storage();
    if (storage != null
        && (!storage.text().matches("i32|i64") || definition.bits() || definition.extensible())) {
      own.add(
          storage.position(),
          "this 'storage' is not possible; use i32 or i64, on an enum without 'bits' and 'extensible'");
    }
    Scalar separator = definition.separator();
    if (separator != null && !separator.text().matches(" ?[|,] ?")) {
      own.add(
          separator.position(),
          "'" + separator + "' cannot separate cases; use '|' or ',', with or without spaces");
    }
    if (definition.bits() && definition.extensible()) {
      own.add(entry.name().position(), "a bit enum cannot be extensible; remove one of the two");
    }
  }

  private void extend(Origin origin, Scalar name, EnumDef definition) {
    Problems own = problems.about("enum", name);
    EnumModel target = find(origin.unit(), name.text());
    if (target == null || !target.definition().extensible()) {
      own.add(
          name.position(),
          "a dependency defines this enum, and not as extensible; choose another name");
      return;
    }
    Unit unit = origin.unit();
    ClassName className = unit.className("enums", unit.stem() + target.className().simpleName());
    Map<String, EnumModel.Case> byName = Objects.requireNonNull(casesByName.get(target));
    unit.enumAdditions.add(
        new EnumModel.Addition(
            origin, target, className, linkCases(className, definition, byName, own)));
  }

  private static List<EnumModel.Case> linkCases(
      ClassName owner, EnumDef definition, Map<String, EnumModel.Case> byName, Problems own) {
    Map<Integer, EnumModel.Case> byValue = new HashMap<>();
    byName.values().forEach(known -> byValue.put(known.value(), known));
    int nextValue = byValue.isEmpty() ? 0 : Collections.max(byValue.keySet()) + 1;
    List<EnumModel.Case> cases = new ArrayList<>();
    for (Map.Entry<Scalar, EnumDef.CaseDef> entry : definition.cases().entrySet()) {
      Scalar given = entry.getValue().value();
      Long value =
          given == null ? (Long) (long) nextValue : Linker.number(given, 0, 0xFFFFFFFFL, own);
      Scalar spelling = entry.getValue().spelling();
      if (value == null
          || !Linker.checkName(entry.getKey(), Linker.IDENTIFIER, own)
          || (spelling != null && !Linker.checkName(spelling, Linker.DOTTED, own))) {
        own.excuse(entry.getKey().text());
        continue;
      }
      EnumModel.Case added =
          new EnumModel.Case(owner, entry.getKey(), value.intValue(), entry.getValue());
      nextValue =
          definition.bits()
              ? Math.max(1, Integer.highestOneBit(added.value()) << 1)
              : added.value() + 1;
      EnumModel.Case twin = byValue.putIfAbsent(added.value(), added);
      if (twin != null) {
        own.add(
            added.name().position(),
            "case '"
                + added.name()
                + "' has the value of '"
                + twin.name()
                + "'; change it, or list the name under that case's 'aliases'");
      }
      for (Scalar name :
          Stream.concat(Stream.of(added.name(), spelling), entry.getValue().aliases().stream())
              .filter(Objects::nonNull)
              .distinct()
              .toList()) {
        if (byName.putIfAbsent(name.text(), added) != null) {
          own.add(
              name.position(),
              "the name '" + name + "' is taken by another case; rename one of the two");
        }
      }
      cases.add(added);
    }
    return cases;
  }
}
