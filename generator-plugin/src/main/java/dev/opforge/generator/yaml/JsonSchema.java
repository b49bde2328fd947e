package dev.opforge.generator.yaml;

import java.io.StringWriter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Derives, from the records that {@link Binder} fills, a JSON Schema of what it accepts. */
public final class JsonSchema {
  private static final Map<String, Object> SCALAR =
      Map.of("type", List.of("string", "number", "boolean", "null"));

  private final Map<String, Object> definitions = new TreeMap<>();

  private JsonSchema() {}

  /** Returns the schema of the documents that bind to a record. */
  public static String of(Class<?> record) {
    JsonSchema schema = new JsonSchema();
    Map<String, Object> root = schema.record(record);
    root.put("$schema", "http://json-schema.org/draft-07/schema#");
    root.put("definitions", schema.definitions);
    StringWriter json = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(ObjectWriteContext.empty(), json)) {
      write(root, out);
    }
    return json + "\n";
  }

  private Object describe(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      Object item = describe(arguments[arguments.length - 1]);
      return generic.getRawType() == List.class
          ? Map.of("anyOf", List.of(item, Map.of("type", "array", "items", item)))
          : Map.of("type", List.of("object", "null"), "additionalProperties", item);
    }
    if (type == Scalar.class) {
      return SCALAR;
    }
    if (type == boolean.class) {
      return Map.of("type", "boolean");
    }
    Class<?> record = (Class<?>) type;
    String name =
        record.getName().substring(record.getPackageName().length() + 1).replace('$', '.');
    definitions.put(name, record(record));
    return Map.of("$ref", "#/definitions/" + name);
  }

  private Map<String, Object> record(Class<?> record) {
    List<Key> keys = Key.keysOf(record);
    Map<String, Object> properties = new TreeMap<>();
    keys.forEach(key -> properties.put(key.name(), describe(key.type())));
    List<String> required =
        keys.stream()
            .filter(
                key ->
                    !key.nullable() && key.type() instanceof Class<?> plain && !plain.isPrimitive())
            .map(Key::name)
            .toList();
    Map<String, Object> map =
        Map.of(
            "type",
            required.isEmpty() ? List.of("object", "null") : "object",
            "properties",
            properties,
            "required",
            required,
            "additionalProperties",
            false);
    Optional<Key> shorthand = keys.stream().filter(Key::shorthand).findFirst();
    return new TreeMap<>(
        shorthand.isEmpty()
            ? map
            : Map.of("anyOf", List.of(describe(shorthand.get().type()), map)));
  }

  /** Writes maps with sorted keys. Data binding would do so too, but takes longer to start. */
  private static void write(Object value, JsonGenerator out) {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      new TreeMap<Object, Object>(map)
          .forEach((name, member) -> write(member, out.writeName(name.toString())));
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      list.forEach(item -> write(item, out));
      out.writeEndArray();
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else {
      out.writeString(value.toString());
    }
  }
}
