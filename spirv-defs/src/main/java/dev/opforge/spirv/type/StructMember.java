package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Decoration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member of a struct, written {@code f32 [0, NonWritable]}.
 *
 * @param type its type
 * @param offset its distance in bytes from the start of the struct, or {@link #NO_OFFSET}
 * @param decorations its other decorations
 */
public record StructMember(Type type, long offset, List<StructDecoration> decorations) {
  /** The offset of a member that has none. */
  public static final long NO_OFFSET = -1;

  /** Creates a member. */
  public StructMember {
    if (offset != NO_OFFSET && offset >>> Integer.SIZE != 0) {
      throw new MalformedIrException("a member cannot have the offset " + offset);
    }
    decorations = List.copyOf(decorations);
  }

  /** Creates a member that has only a type. */
  public StructMember(Type type) {
    this(type, NO_OFFSET);
  }

  /** Creates a member that has only a type and an offset. */
  public StructMember(Type type, long offset) {
    this(type, offset, List.of());
  }

  /**
   * Returns the member with some decorations, of which the first {@code Offset} gives its offset.
   */
  public static StructMember decorated(Type type, List<StructDecoration> decorations) {
    for (int i = 0; i < decorations.size(); i++) {
      StructDecoration each = decorations.get(i);
      if (each.decoration().equals(Decoration.Offset)
          && each.value() instanceof IntegerAttr offset) {
        List<StructDecoration> others = new ArrayList<>(decorations);
        others.remove(i);
        return new StructMember(type, Integer.toUnsignedLong((int) offset.value()), others);
      }
    }
    return new StructMember(type, NO_OFFSET, decorations);
  }

  /** Tells whether the member has an offset. */
  public boolean hasOffset() {
    return offset != NO_OFFSET;
  }

  // Spelled out because a record's own methods take milliseconds to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructMember that
        && type == that.type
        && offset == that.offset
        && decorations.equals(that.decorations);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * type.hashCode() + (int) offset) + decorations.hashCode();
  }
}
