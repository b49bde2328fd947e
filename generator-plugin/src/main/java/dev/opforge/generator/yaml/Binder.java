package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.Problems;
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
  private static final Map<String, String> NOUNS =
      Map.of("ops", "op", "families", "family", "enums", "enum", "types", "type", "constraints", "constraint");

  private final Problems problems;

  private Binder(Problems problems) {
    this.problems = problems;
  }

  /** Returns the record, or null if a required part of it is missing. */
  public static <T> @Nullable T bind(Node node, Class<T> record, Problems problems) {
    return record.cast(new Binder(problems).bindRecord(node, record));
  }

  private @Nullable Object bindValue(Node node, Type type, String key) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      return generic.getRawType() == List.class ? bindList(node, arguments[0], key) : bindMap(node, arguments[1], key);
    }
    if (type != Scalar.class && type != boolean.class) {
      return bindRecord(node, (Class<?>) type);
    }
    if (!(node instanceof Scalar scalar)) {
      problems.add(node.position(), "'" + key + "' takes one value, not a list or map; put text in quotes");
      return null;
    }
    if (type == boolean.class && !scalar.text().matches("true|false")) {
      problems.add(node.position(), "'" + key + "' is true or false, not '" + scalar + "'");
    }
    return type == boolean.class ? (Object) scalar.text().equals("true") : scalar;
  }

  private List<Object> bindList(Node node, Type itemType, String key) {
    List<Object> items = new ArrayList<>();
    for (Node item : node instanceof Node.Sequence sequence ? sequence.items() : List.of(node)) {
      Object bound = isBlank(item) ? null : bindValue(item, itemType, key);
      if (bound != null) {
        items.add(bound);
      }
    }
    return items;
  }

  private Map<Scalar, Object> bindMap(Node node, Type valueType, String key) {
    Map<Scalar, Object> entries = new LinkedHashMap<>();
    if (node instanceof Node.Mapping mapping) {
      mapping.entries().forEach((name, value) -> {
        String noun = NOUNS.get(key);
        Binder binder = noun == null ? this : new Binder(problems.about(noun, name));
        Object bound = binder.bindValue(value, valueType, name.text());
        if (bound != null) {
          entries.put(name, bound);
        }
      });
    } else if (!isBlank(node)) {
      problems.add(node.position(), "'" + key + "' takes a map, such as {name: ...}");
    }
    return entries;
  }

  private @Nullable Object bindRecord(Node node, Class<?> record) {
    List<Key> keys = Key.keysOf(record);
    Map<String, Node> given = entries(node, keys);
    if (given == null) {
      return null;
    }
    @Nullable Object[] arguments = new Object[keys.size()];
    boolean complete = true;
    for (int i = 0; i < arguments.length; i++) {
      Key key = keys.get(i);
      Node value = given.get(key.name());
      arguments[i] = value == null ? null : bindValue(value, key.type(), key.name());
      if (arguments[i] == null && !key.nullable()) {
        arguments[i] = emptyValue(key.type());
        complete &= arguments[i] != null;
        if (arguments[i] == null && value == null) {
          problems.add(node.position(), "the key '" + key.name() + "' is missing; add it");
        }
      }
    }
    try {
      return complete ? record.getDeclaredConstructors()[0].newInstance(arguments) : null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot create " + record, e);
    }
  }

  private @Nullable Map<String, Node> entries(Node node, List<Key> keys) {
    List<String> names = keys.stream().map(Key::name).toList();
    if (node instanceof Node.Mapping mapping) {
      Map<String, Node> given = new HashMap<>();
      mapping.entries().forEach((name, value) -> {
        if (!names.contains(name.text())) {
          problems.unknown(name.position(), "key", name.text(), names);
        }
        given.put(name.text(), value);
      });
      return given;
    }
    if (isBlank(node)) {
      return Map.of();
    }
    for (Key key : keys) {
      if (key.shorthand()) {
        return Map.of(key.name(), node);
      }
    }
    problems.add(node.position(), "expected a map with keys such as '" + names.get(0) + "'");
    return null;
  }

  private static @Nullable Object emptyValue(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getRawType() == List.class ? List.of() : Map.of();
    }
    return type == boolean.class ? false : null;
  }

  private static boolean isBlank(Node node) {
    return node instanceof Scalar scalar && scalar.text().isEmpty();
  }
}
