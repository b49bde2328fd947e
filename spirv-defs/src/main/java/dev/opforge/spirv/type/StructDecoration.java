package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.spirv.enums.Decoration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A decoration of a struct or of one of its members, written {@code Name} or {@code Name=value}.
 *
 * @param decoration which one it is
 * @param value its parameter, or an {@link ArrayAttr} of several, or null if it has none; a literal
 *     number is an {@code i32}, and an id is a {@link SymbolRefAttr}
 */
public record StructDecoration(Decoration decoration, @Nullable Attribute value) {
  /** Creates a decoration that has no parameter. */
  public StructDecoration(Decoration decoration) {
    this(decoration, null);
  }

  /** Returns a decoration whose parameter is a number. */
  public static StructDecoration of(Context context, Decoration decoration, int value) {
    return new StructDecoration(decoration, IntegerAttr.get(context, IntegerType.I32, value));
  }

  // Spelled out because a record's own methods take milliseconds to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructDecoration that
        && decoration.equals(that.decoration)
        && Objects.equals(value, that.value);
  }

  @Override
  public int hashCode() {
    return 31 * decoration.value() + Objects.hashCode(value);
  }
}
