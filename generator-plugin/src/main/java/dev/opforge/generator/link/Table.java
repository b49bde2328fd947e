package dev.opforge.generator.link;

import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.DefinitionLimits;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The definitions of one sort in all dialects, each linked when it is first needed. */
final class Table<D, M> {
  /** A definition as written. */
  record Entry<D>(Origin origin, Scalar name, D definition) {}

  private final String noun;
  private final Problems problems;
  private final Function<Entry<D>, @Nullable M> link;
  private final Map<String, Entry<D>> entries = new LinkedHashMap<>();
  private final Map<String, @Nullable M> linked = new HashMap<>();
  private final Set<String> inProgress = new HashSet<>();

  Table(String noun, Problems problems, Function<Entry<D>, @Nullable M> link) {
    this.noun = noun;
    this.problems = problems;
    this.link = link;
  }

  void declare(Origin origin, Map<Scalar, D> definitions, Pattern validName) {
    definitions.forEach(
        (name, definition) -> {
          if (Linker.checkName(name, validName, problems.about(noun, name))) {
            Entry<D> earlier =
                entries.putIfAbsent(
                    origin.unit().dialect() + "." + name, new Entry<>(origin, name, definition));
            if (earlier != null) {
              problems
                  .about(noun, name)
                  .add(
                      name.position(),
                      "duplicate name, defined already at "
                          + earlier.name.position()
                          + "; rename one of the two");
            }
          }
        });
  }

  /** Returns the full name of what a name means in a unit, or null. */
  @Nullable String qualify(Unit unit, String name) {
    for (String candidate : List.of(unit.dialect() + "." + name, "builtin." + name, name)) {
      if (entries.containsKey(candidate)) {
        return candidate;
      }
    }
    return null;
  }

  /** Returns a definition as written, or null. */
  @Nullable Entry<D> peek(Unit unit, String name) {
    return entries.get(qualify(unit, name));
  }

  /** Returns a linked definition, or null after reporting that it is unknown or broken. */
  @Nullable M require(Unit unit, Scalar name, Problems user) {
    String key = qualify(unit, name.text());
    if (key == null) {
      user.unknown(name.position(), noun, name.text(), names(unit));
      return null;
    }
    if (inProgress.contains(key) || inProgress.size() > DefinitionLimits.CHAIN_LENGTH) {
      user.add(
          name.position(),
          noun
              + " '"
              + name
              + "' depends on itself, or on more than the limit of "
              + DefinitionLimits.CHAIN_LENGTH
              + " others in a chain; break the chain");
      return null;
    }
    return get(key);
  }

  /** Returns the names that a unit can use without a prefix. */
  List<String> names(Unit unit) {
    return entries.values().stream()
        .filter(
            entry ->
                entry.origin.unit().dialect().equals(unit.dialect())
                    || entry.origin.unit().dialect().equals("builtin"))
        .map(entry -> entry.name.text())
        .toList();
  }

  Collection<Entry<D>> entries() {
    return entries.values();
  }

  /** Links a unit's definitions and returns the sound ones, in the order of their files. */
  List<M> linkAll(Unit unit) {
    List<M> all = new ArrayList<>();
    entries.forEach(
        (key, entry) -> {
          M model = entry.origin.unit() == unit ? get(key) : null;
          if (model != null) {
            all.add(model);
          }
        });
    return all;
  }

  private @Nullable M get(String key) {
    if (!linked.containsKey(key)) {
      inProgress.add(key);
      linked.put(key, link.apply(Objects.requireNonNull(entries.get(key))));
      inProgress.remove(key);
    }
    return linked.get(key);
  }
}
