package dev.opforge.generator.yaml;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A key of a YAML map, as a component of a definition record declares it. A scalar or record that
 * is not nullable is required; an absent list or map is empty, and an absent flag is false. A name
 * that Java reserves ends in {@code Value}.
 */
public record Key(String name, java.lang.reflect.Type type, boolean nullable, boolean shorthand) {
  private static final ClassValue<List<Key>> KEYS =
      new ClassValue<>() {
        @Override
        protected List<Key> computeValue(Class<?> record) {
          return Stream.of(record.getRecordComponents()).map(Key::of).toList();
        }
      };

  /** Returns the keys of a record, in the order of its components. */
  public static List<Key> keysOf(Class<?> record) {
    return KEYS.get(record);
  }

  private static Key of(RecordComponent component) {
    return new Key(
        component.getName().replaceFirst("^(default|package)Value$", "$1"),
        component.getGenericType(),
        component.getAnnotatedType().isAnnotationPresent(Nullable.class),
        component.isAnnotationPresent(Shorthand.class));
  }
}
