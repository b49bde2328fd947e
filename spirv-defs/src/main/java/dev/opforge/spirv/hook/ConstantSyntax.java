package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.TensorType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.spirv.attr.NullAttr;
import dev.opforge.text.OpParser;
import dev.opforge.text.TextPrinter;

/** The text of constants, and the names of their results. */
public final class ConstantSyntax {
  private ConstantSyntax() {}

  /** Reads a constant into an op's {@code value}, and returns its type. */
  public static Type parse(OpParser parser, OperationState state) {
    Attribute value = parser.accept("null") ? NullAttr.parse(parser) : parser.parseAttribute();
    state.setAttribute("value", value);
    if (value instanceof TypedAttr typed
        && !(typed.type() instanceof TensorType)
        && (value instanceof ScalarAttr || !parser.at(":"))) {
      return typed.type();
    }
    parser.expect(":");
    return parser.parseType();
  }

  /** Prints a constant, and its type unless the value shows it. */
  public static void print(TextPrinter printer, Attribute value, Type type) {
    if (value instanceof NullAttr zero) {
      printer.print("null : ").printType(zero.type());
    } else {
      printer.printAttribute(value);
    }
    if (!(value instanceof TypedAttr typed) || typed.type() != type) {
      printer.print(" : ").printType(type);
    }
  }

  /** Returns a name such as {@code cst1_i32}, {@code true} or {@code cst_vec_4xf32}. */
  static String name(Attribute value, Type type) {
    if (value instanceof IntegerAttr number && type instanceof IntegerType integer) {
      if (integer.width() == 1) {
        return number.value() == 0 ? "false" : "true";
      }
      String digits =
          integer.isUnsigned()
              ? Long.toUnsignedString(number.value())
              : Long.toString(number.value());
      return appendScalar(new StringBuilder("cst").append(digits).append('_'), type);
    }
    if (type instanceof VectorType vector) {
      return appendScalar(
          new StringBuilder("cst_vec_").append(vector.length()).append('x'), vector.elementType());
    }
    return ScalarAttr.isScalar(type) ? appendScalar(new StringBuilder("cst_"), type) : "cst";
  }

  /** Spells the common types directly, since every constant of a module is named. */
  private static String appendScalar(StringBuilder name, Type scalar) {
    if (scalar instanceof IntegerType integer) {
      name.append(integer.isSigned() ? "si" : integer.isUnsigned() ? "ui" : "i")
          .append(integer.width());
    } else {
      name.append(scalar == FloatType.F32 ? "f32" : scalar.toString());
    }
    return name.toString();
  }
}
