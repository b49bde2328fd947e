package dev.opforge.generator.link;

import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Binder;
import dev.opforge.generator.yaml.Node;
import dev.opforge.generator.yaml.Scalar;
import dev.opforge.generator.yaml.YamlReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Loads files, and groups them by project and dialect. */
final class Units {
  private record Loaded(SourceFile source, FileDef file) {}

  private final Problems problems;
  private final List<Unit> units = new ArrayList<>();

  private Units(Problems problems) {
    this.problems = problems;
  }

  /** Returns the units, those of dependencies first. */
  static List<Unit> load(List<SourceFile> sources, Problems problems) {
    Map<List<String>, List<Loaded>> groups = new LinkedHashMap<>();
    for (SourceFile source : sources) {
      problems.addSource(source.displayName(), source.content());
      Node node = YamlReader.read(source.displayName(), source.content(), problems);
      FileDef file = node == null ? null : Binder.bind(node, FileDef.class, problems);
      if (file != null && Linker.checkName(file.dialect(), Linker.IDENTIFIER, problems)) {
        groups
            .computeIfAbsent(
                List.of(source.library(), file.dialect().text()), key -> new ArrayList<>())
            .add(new Loaded(source, file));
      } else {
        problems.excuseFile(source.displayName());
      }
    }
    Units loader = new Units(problems);
    groups.values().stream()
        .sorted(
            Comparator.comparing((List<Loaded> group) -> group.get(0).source.library().isEmpty())
                .thenComparing(Units::namesNoBackend))
        .forEach(loader::add);
    return loader.units;
  }

  /** An extension leaves the back end to the dialect's first unit, which must come before it. */
  private static boolean namesNoBackend(List<Loaded> group) {
    return group.stream().allMatch(loaded -> loaded.file.backend() == null);
  }

  private void add(List<Loaded> group) {
    Loaded header =
        group.stream()
            .filter(loaded -> loaded.file.packageValue() != null)
            .findFirst()
            .orElse(group.get(0));
    Scalar dialect = header.file.dialect();
    Unit base =
        units.stream()
            .filter(unit -> unit.dialect().equals(dialect.text()))
            .findFirst()
            .orElse(null);
    Unit unit =
        new Unit(header.file, packageOf(header.file), !header.source.library().isEmpty(), base);
    for (Loaded loaded : group) {
      unit.files.add(new Origin(unit, loaded.source.path(), loaded.file));
      if (loaded != header) {
        refuseHeaderKeys(loaded.file, header.source);
      }
    }
    units.add(unit);
  }

  private String packageOf(FileDef header) {
    Scalar name = header.packageValue();
    if (name == null) {
      problems.add(
          problems.isExcused("package") ? Position.NOWHERE : header.dialect().position(),
          "no file of dialect '"
              + header.dialect()
              + "' names its Java package; add 'package: com.example' to one, or correct the dialect's name");
    } else if (!SourceVersion.isName(name.text()) || !name.text().matches("[\\w.]+")) {
      problems.add(
          name.position(), "'" + name + "' is not a Java package; use a name such as com.example");
    } else if (units.stream().anyMatch(unit -> unit.javaPackage().equals(name.text()))) {
      problems.add(
          name.position(),
          "another dialect or a dependency has the package '" + name + "'; choose one of its own");
    } else {
      return name.text();
    }
    return "unnamed";
  }

  private void refuseHeaderKeys(FileDef file, SourceFile header) {
    Stream.concat(
            Stream.of(
                file.packageValue(),
                file.summary(),
                file.description(),
                file.className(),
                file.backend(),
                file.nameAttribute()),
            file.dependencies().stream())
        .filter(Objects::nonNull)
        .forEach(
            value ->
                problems.add(
                    value.position(),
                    "this describes the whole dialect; give it only in "
                        + header.path()
                        + ", beside 'package'"));
  }
}
