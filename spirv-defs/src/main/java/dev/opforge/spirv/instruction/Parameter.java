package dev.opforge.spirv.instruction;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operand that follows an enum case, as a binding's number follows the decoration.
 *
 * @param form what it is
 * @param enumKind its enum, if its form is {@link Form#ENUM}
 * @param variadic whether it repeats to the end of the instruction
 */
public record Parameter(Form form, @Nullable EnumKind<?> enumKind, boolean variadic) {
  /** A 32-bit integer. */
  public static final Parameter INTEGER = new Parameter(Form.INTEGER, null, false);

  /** A 32-bit float. */
  public static final Parameter FLOAT = new Parameter(Form.FLOAT, null, false);

  /** A string. */
  public static final Parameter STRING = new Parameter(Form.STRING, null, false);

  /** An id. */
  public static final Parameter ID = new Parameter(Form.ID, null, false);

  /** The id of a scope. */
  public static final Parameter SCOPE_ID = new Parameter(Form.SCOPE_ID, null, false);

  /** The sorts of parameter. */
  public enum Form {
    /** A 32-bit integer. */
    INTEGER,
    /** A 32-bit float. */
    FLOAT,
    /** A string. */
    STRING,
    /** A case of another enum. */
    ENUM,
    /** An id. */
    ID,
    /** The id of a scope. */
    SCOPE_ID
  }

  /** Returns the parameter that is a case of an enum. */
  public static Parameter of(EnumKind<?> kind) {
    return new Parameter(Form.ENUM, kind, false);
  }

  /** Returns this parameter, any number of times. */
  public Parameter repeated() {
    return new Parameter(form, enumKind, true);
  }

  /** Tells whether this is an id rather than a literal. */
  public boolean isId() {
    return form == Form.ID || form == Form.SCOPE_ID;
  }

  /** Returns how many ids follow a mask; none if it is null. */
  public static int idCount(@Nullable SpirvEnum mask) {
    return count(mask, true);
  }

  /** Returns how many literals follow a mask; none if it is null. */
  public static int literalCount(@Nullable SpirvEnum mask) {
    return count(mask, false);
  }

  private static int count(@Nullable SpirvEnum mask, boolean ids) {
    if (mask == null) {
      return 0;
    }
    if (Integer.bitCount(mask.value()) <= 1) {
      return count(mask.parameters(), ids);
    }
    int count = 0;
    for (SpirvEnum each : mask.cases()) {
      count += count(each.parameters(), ids);
    }
    return count;
  }

  private static int count(List<Parameter> parameters, boolean ids) {
    int count = 0;
    for (int i = 0; i < parameters.size(); i++) {
      count += parameters.get(i).isId() == ids ? 1 : 0;
    }
    return count;
  }

  /** Checks that an op has as many values in an argument as a mask calls for. */
  public static @Nullable Diagnostic checkIds(
      Operation op, @Nullable SpirvEnum mask, String argument, int count) {
    return check(op, mask, argument, idCount(mask), count);
  }

  /** Checks that an op has as many literals in an attribute as a mask calls for. */
  public static @Nullable Diagnostic checkLiterals(
      Operation op, @Nullable SpirvEnum mask, String argument, @Nullable Attribute literals) {
    int count =
        literals instanceof ArrayAttr list
            ? list.elements().size()
            : literals instanceof DenseArrayAttr list ? list.size() : literals == null ? 0 : 1;
    return check(op, mask, argument, literalCount(mask), count);
  }

  private static @Nullable Diagnostic check(
      Operation op, @Nullable SpirvEnum mask, String argument, int expected, int actual) {
    return expected == actual
        ? null
        : op.error(
            "takes "
                + expected
                + " in '"
                + argument
                + "' "
                + (mask == null ? "without a mask" : "with '" + mask + "'")
                + ", but has "
                + actual);
  }
}
