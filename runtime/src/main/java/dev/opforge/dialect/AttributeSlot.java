package dev.opforge.dialect;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Interned;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.text.TextPrinter;
import org.jspecify.annotations.Nullable;

/**
 * An attribute that an op declares.
 *
 * @param <T> the Java type of its value
 * @param name its name
 * @param kind what it must be
 * @param presence whether it may be absent
 * @param defaultValue what it is when none is given, or null
 */
public record AttributeSlot<T>(
    String name, AttrKind<T> kind, Presence presence, @Nullable T defaultValue) {
  /** Whether an attribute may be absent. */
  public enum Presence {
    /** Always there, if only by its default. */
    REQUIRED,
    /** May be absent. */
    OPTIONAL,
    /** If it is absent, an operand takes its place. */
    OR_VALUE
  }

  /** Tells whether an operand may take this attribute's place. */
  public boolean mayBeValue() {
    return presence == Presence.OR_VALUE;
  }

  /** Tells whether an attribute is this slot's default. */
  public boolean isDefault(Attribute attribute) {
    return defaultValue != null && defaultValue.equals(kind.unwrap(attribute));
  }

  /**
   * Returns what an op stores when it is given an attribute, or none.
   *
   * @throws MalformedIrException if that does not fit this slot
   */
  public @Nullable Attribute checked(OpKind op, Context context, @Nullable Attribute attribute) {
    if (attribute == null) {
      if (defaultValue == null && presence != Presence.OPTIONAL) {
        throw op.malformed("needs the attribute '" + name + "'");
      }
      return kind.wrapOptional(context, defaultValue);
    }
    if (!kind.accepts(attribute)) {
      throw op.malformed(
          "attribute '"
              + name
              + "' must be "
              + kind.description()
              + ", but is "
              + TextPrinter.spell(attribute));
    }
    if (attribute instanceof Interned interned && !interned.belongsTo(context)) {
      throw op.malformed("attribute '" + name + "' belongs to another context");
    }
    return attribute;
  }
}
