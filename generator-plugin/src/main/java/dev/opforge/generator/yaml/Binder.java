package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.problem.Suggestions;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills definition records from YAML, reporting every misfit and going on. See {@link Key}. */
public final class Binder {
  /** Stands for a required scalar that is missing, so that the rest of a definition is checked. */
  private static final Scalar MISSING = new Scalar("", Position.NOWHERE);

  private static final int TYPO_EDITS = 2;

  private final Problems problems;
  private final boolean atTop;

  private Binder(Problems problems, boolean atTop) {
    this.problems = problems;
    this.atTop = atTop;
  }

  /** Returns the record, or null if the node is no map. */
  public static <T> @Nullable T bind(Node node, Class<T> record, Problems problems) {
    return record.cast(new Binder(problems, true).bindRecord(node, record, node.position()));
  }

  private @Nullable Object bindValue(Node node, Type type, Scalar key) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      return generic.getRawType() == List.class
          ? bindList(node, arguments[0], key)
          : bindMap(node, arguments[1], key);
    }
    if (type != Scalar.class && type != boolean.class) {
      return bindRecord(node, (Class<?>) type, key.position());
    }
    if (!(node instanceof Scalar scalar)) {
      problems.add(
          node.position(), "'" + key + "' takes one value, not a list or map; put text in quotes");
      return null;
    }
    if (type == boolean.class && !scalar.text().matches("true|True|TRUE|false|False|FALSE")) {
      problems.add(
          node.position(), "'" + key + "' cannot be '" + scalar + "'; write true or false");
    }
    return type == boolean.class ? (Object) Boolean.parseBoolean(scalar.text()) : scalar;
  }

  private List<Object> bindList(Node node, Type itemType, Scalar key) {
    List<Object> items = new ArrayList<>();
    for (Node item : node instanceof Node.Sequence sequence ? sequence.items() : List.of(node)) {
      Object bound =
          isBlank(item) ? null : bindValue(item, itemType, new Scalar(key.text(), item.position()));
      if (bound != null) {
        items.add(bound);
      }
    }
    return items;
  }

  private Map<Scalar, Object> bindMap(Node node, Type valueType, Scalar key) {
    Map<Scalar, Object> entries = new LinkedHashMap<>();
    String noun = atTop ? Problems.nounOf(key.text()) : null;
    if (node instanceof Node.Mapping mapping) {
      mapping
          .entries()
          .forEach(
              (name, value) -> {
                Binder binder = noun == null ? this : new Binder(problems.about(noun, name), false);
                Object bound = binder.bindValue(value, valueType, name);
                if (bound == null) {
                  problems.excuse(name.text());
                } else {
                  entries.put(name, bound);
                }
              });
    } else if (!isBlank(node)) {
      problems.add(
          node.position(), "'" + key + "' takes a map; write it as {name: ..., other: ...}");
      excuseNamesIn(node);
    }
    return entries;
  }

  private @Nullable Object bindRecord(Node node, Class<?> record, Position owner) {
    List<Key> keys = Key.keysOf(record);
    Map<Scalar, Node> given = entries(node, keys, owner);
    if (given == null) {
      return null;
    }
    Map<String, Object> values = new HashMap<>();
    given.forEach(
        (name, value) ->
            values.put(
                name.text(),
                bindValue(
                    value,
                    keys.stream()
                        .filter(key -> key.name().equals(name.text()))
                        .findFirst()
                        .orElseThrow()
                        .type(),
                    name)));
    @Nullable Object[] arguments = new Object[keys.size()];
    for (int i = 0; i < arguments.length; i++) {
      Key key = keys.get(i);
      Object value = values.get(key.name());
      arguments[i] = value != null || key.nullable() ? value : emptyValue(key.type());
      if (arguments[i] instanceof Scalar && !values.containsKey(key.name())) {
        problems.add(owner, "the key '" + key.name() + "' is missing; add it");
      }
    }
    try {
      return record.getDeclaredConstructors()[0].newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot create " + record, e);
    }
  }

  /** Returns the values of a record's keys. A misspelt key counts as the one that it resembles. */
  private @Nullable Map<Scalar, Node> entries(Node node, List<Key> keys, Position owner) {
    if (node instanceof Node.Mapping mapping) {
      Map<Scalar, Node> given = new LinkedHashMap<>();
      List<String> names = keys.stream().map(Key::name).toList();
      mapping
          .entries()
          .forEach(
              (name, value) -> {
                if (names.contains(name.text())) {
                  given.put(name, value);
                  return;
                }
                if (problems.isFull()) {
                  return;
                }
                reportUnknown(name, keys);
                String meant =
                    Suggestions.nearest(
                        name.text(), names, Math.min(TYPO_EDITS, name.text().length() / 2));
                if (meant != null) {
                  given.putIfAbsent(new Scalar(meant, name.position()), value);
                }
                excuseNamesIn(
                    meant == null || mapping.entries().containsKey(new Scalar(meant, owner))
                        ? value
                        : MISSING);
              });
      return given;
    }
    if (isBlank(node)) {
      return Map.of();
    }
    for (Key key : keys) {
      if (key.shorthand()) {
        return Map.of(new Scalar(key.name(), owner), node);
      }
    }
    problems.add(node.position(), "expected a map; write it as {" + keys.get(0).name() + ": ...}");
    return null;
  }

  private void reportUnknown(Scalar name, List<Key> keys) {
    for (Key key : keys) {
      if (key.type() instanceof Class<?> inner
          && inner != Scalar.class
          && inner.isRecord()
          && Key.keysOf(inner).stream().anyMatch(each -> each.name().equals(name.text()))) {
        problems.add(
            name.position(), "unknown key '" + name + "'; move it under '" + key.name() + "'");
        return;
      }
    }
    problems.unknown(name.position(), "key", name.text(), keys.stream().map(Key::name).toList());
  }

  private void excuseNamesIn(Node dropped) {
    if (dropped instanceof Node.Mapping mapping) {
      mapping.entries().keySet().forEach(name -> problems.excuse(name.text()));
    } else if (dropped instanceof Node.Sequence sequence) {
      sequence.items().forEach(this::excuseNamesIn);
    } else if (!isBlank(dropped)) {
      problems.excuse(dropped.toString());
    }
  }

  private static Object emptyValue(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getRawType() == List.class ? List.of() : Map.of();
    }
    return type == boolean.class ? (Object) false : MISSING;
  }

  private static boolean isBlank(Node node) {
    return node instanceof Scalar scalar && scalar.text().isEmpty();
  }
}
