package dev.opforge.rewrite;

import dev.opforge.ir.Type;

/** Says what becomes of each type in a conversion. */
@FunctionalInterface
public interface TypeConverter {
  /**
   * Returns the type that takes the place of one. A type that it returns converts to itself.
   *
   * @throws ConversionException if there is none
   */
  Type convert(Type type);
}
