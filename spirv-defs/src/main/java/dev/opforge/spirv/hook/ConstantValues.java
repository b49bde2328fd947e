package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.spirv.attr.NullAttr;
import dev.opforge.spirv.attr.SamplerAttr;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.spirv.type.SamplerType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.TextPrinter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which attributes are constants of which types. */
public final class ConstantValues {
  private ConstantValues() {}

  /**
   * Returns why an attribute is no constant of a type, or null if it is one. The reason is worded
   * for {@link Operation#error}. Symbols are looked up from {@code user}.
   */
  public static @Nullable String misfit(
      Attribute value, Type type, Operation user, SymbolTables symbols) {
    if (value instanceof ArrayAttr parts) {
      return misfitParts(parts.elements(), type, user, symbols);
    }
    if (value instanceof SymbolRefAttr symbol) {
      Type actual = GlobalValues.typeOfValueOrVariable(symbols.lookup(user, symbol));
      if (actual == null) {
        return "refers to " + symbol + ", which is no module-level value";
      }
      return actual == type
          ? null
          : "needs a value of '" + type + "', but " + symbol + " has the type '" + actual + "'";
    }
    boolean fits;
    if (value instanceof ElementsAttr elements) {
      if (Components.isCooperativeMatrix(type) && !elements.isSplat()) {
        return "needs one value for all components of '" + type + "'";
      }
      fits = elements.type() == type || fillsArrays(elements, type);
    } else if (value instanceof NullAttr zero) {
      fits = zero.type() == type && hasZero(type);
    } else if (value instanceof TypedAttr typed) {
      fits = typed.type() == type;
    } else {
      fits = value instanceof SamplerAttr && type instanceof SamplerType;
    }
    return fits ? null : "needs a value of '" + type + "', not " + describe(value);
  }

  private static String describe(Attribute value) {
    return value instanceof ElementsAttr elements
        ? "the elements of '" + elements.type() + "'"
        : TextPrinter.spell(value);
  }

  private static @Nullable String misfitParts(
      List<Attribute> parts, Type type, Operation user, SymbolTables symbols) {
    if (!Composites.isComposite(type) || type instanceof RuntimeArrayType) {
      return "needs a value of '" + type + "', not a list";
    }
    long count = constituentCount(type);
    if (!Components.agree(count, parts.size())) {
      return "needs "
          + count
          + (count == 1 ? " part" : " parts")
          + " for '"
          + type
          + "', not "
          + parts.size();
    }
    for (int i = 0; i < parts.size(); i++) {
      String reason =
          misfit(
              parts.get(i),
              Objects.requireNonNull(constituentType(user.context(), type, i)),
              user,
              symbols);
      if (reason != null) {
        return reason;
      }
    }
    return null;
  }

  /** Returns how many items a composite constant has, or a negative number if that is not fixed. */
  public static long constituentCount(Type composite) {
    if (composite instanceof TensorARMType tensor && tensor.hasRank()) {
      return tensor.shape().get(0);
    }
    return Components.isCooperativeMatrix(composite) ? 1 : Composites.partCount(composite);
  }

  /**
   * Returns the type of one item of a composite constant, or null if there is none. The items of a
   * tensor are tensors without its first dimension.
   */
  public static @Nullable Type constituentType(Context context, Type composite, int index) {
    if (composite instanceof TensorARMType tensor
        && tensor.rank() > 1
        && tensor.shapeOperand() instanceof ArrayAttr sizes
        && tensor.rankOperand() instanceof IntegerAttr rank) {
      return TensorARMType.get(
          context,
          tensor.elementType(),
          IntegerAttr.get(context, rank.type(), rank.value() - 1),
          ArrayAttr.get(context, sizes.elements().subList(1, tensor.rank())));
    }
    return Composites.part(composite, index);
  }

  /**
   * Returns the type of the value that a replicated constant repeats, or null. A tensor of any rank
   * repeats a scalar.
   */
  public static @Nullable Type replicatedType(Context context, Type composite) {
    return composite instanceof TensorARMType tensor
        ? tensor.elementType()
        : constituentType(context, composite, 0);
  }

  /** Dense elements fill nested arrays in row-major order, whatever their own shape. */
  private static boolean fillsArrays(ElementsAttr elements, Type type) {
    long remaining = elements.type().elementCount();
    Type element = type;
    while (element instanceof ArrayType array) {
      long length = TypeOperands.valueOf(array.length());
      if (length <= 0 || remaining % length != 0) {
        return false;
      }
      remaining /= length;
      element = array.elementType();
    }
    return element != type && element == elements.type().elementType() && remaining == 1;
  }

  /** Tests whether a type has a null constant. */
  public static boolean hasZero(Type type) {
    return !(type instanceof FunctionType
        || type instanceof ImageType
        || type instanceof SampledImageType
        || type instanceof SamplerType
        || type instanceof RuntimeArrayType
        || type instanceof VoidType);
  }
}
