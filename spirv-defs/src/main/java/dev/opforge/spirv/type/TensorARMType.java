package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Limits;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.Availability;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scalars that are arranged in dimensions: {@code !spirv.arm.tensor<2x3xf32>}, {@code <?x?xf32>} if
 * only the rank is known, or {@code <*xf32>}. Where those forms cannot say which constants give the
 * rank and shape, the text is {@code <f32, 2 : si32, [@rows, 3]>} or {@code <f32, @rank, @shape>}.
 */
public final class TensorARMType extends ShapedType implements SpirvType {
  private final @Nullable Attribute rankOperand;
  private final @Nullable Attribute shapeOperand;

  private TensorARMType(
      Type elementType, @Nullable Attribute rankOperand, @Nullable Attribute shapeOperand) {
    super(shapeOf(rankOperand, shapeOperand), elementType);
    this.rankOperand = rankOperand;
    this.shapeOperand = shapeOperand;
  }

  /**
   * Returns the tensor with the operands that {@link #rankOperand} and {@link #shapeOperand}
   * describe.
   */
  public static TensorARMType get(
      Context context,
      Type elementType,
      @Nullable Attribute rankOperand,
      @Nullable Attribute shapeOperand) {
    return context.intern(new TensorARMType(elementType, rankOperand, shapeOperand));
  }

  /** Returns the tensor of a shape, in which either all sizes are {@link #DYNAMIC} or none. */
  public static TensorARMType get(Context context, List<Long> shape, Type elementType) {
    // The sizes are the elements of one array, so the largest decides the type of all.
    Type sizeType = TypeOperands.size(context, shape.isEmpty() ? 0 : Collections.max(shape)).type();
    List<Attribute> sizes = new ArrayList<>();
    for (long size : shape) {
      if (size != DYNAMIC) {
        sizes.add(IntegerAttr.get(context, sizeType, size));
      }
    }
    if (!sizes.isEmpty() && sizes.size() < shape.size()) {
      throw new MalformedIrException("a tensor gives the sizes of all its dimensions, or of none");
    }
    Attribute rank = TypeOperands.size(context, shape.size());
    return get(context, elementType, rank, sizes.isEmpty() ? null : ArrayAttr.get(context, sizes));
  }

  private static List<Long> shapeOf(
      @Nullable Attribute rankOperand, @Nullable Attribute shapeOperand) {
    if (shapeOperand instanceof ArrayAttr sizes) {
      List<Long> shape = new ArrayList<>();
      for (Attribute size : sizes.elements()) {
        shape.add(TypeOperands.valueOf(size));
      }
      return shape;
    }
    long rank = rankOperand == null ? 0 : Math.max(0, TypeOperands.valueOf(rankOperand));
    if (rank > Limits.TYPE_DEPTH) {
      throw new MalformedIrException(
          "a tensor has more dimensions than the limit of " + Limits.TYPE_DEPTH);
    }
    return Collections.nCopies((int) rank, DYNAMIC);
  }

  /** Parses what follows the mnemonic. */
  public static TensorARMType parse(TextParser parser) {
    parser.expect("<");
    TensorARMType type;
    if (parser.accept("*")) {
      parser.expectDimensionSeparator();
      type = get(parser.context(), parser.parseType(), null, null);
    } else {
      List<Long> shape = parser.parseDimensions();
      Type elementType = parser.parseType();
      type =
          shape.isEmpty() && parser.accept(",")
              ? parseOperands(parser, elementType)
              : get(parser.context(), shape, elementType);
    }
    parser.expect(">");
    return type;
  }

  private static TensorARMType parseOperands(TextParser parser, Type elementType) {
    Attribute rank = TypeOperands.parse(parser);
    if (!parser.accept(",")) {
      return get(parser.context(), elementType, rank, null);
    }
    if (!parser.accept("[")) {
      return get(parser.context(), elementType, rank, TypeOperands.parse(parser));
    }
    List<Attribute> sizes = new ArrayList<>();
    while (parser.hasListItem("]", sizes.size())) {
      sizes.add(TypeOperands.parse(parser));
    }
    return get(parser.context(), elementType, rank, ArrayAttr.get(parser.context(), sizes));
  }

  /** Returns the rank as one of the {@link TypeOperands}, or null if the type leaves it open. */
  public @Nullable Attribute rankOperand() {
    return rankOperand;
  }

  /**
   * Returns the sizes as an {@link ArrayAttr} of {@link TypeOperands} or a reference to a
   * module-level array, or null if the type leaves them open.
   */
  public @Nullable Attribute shapeOperand() {
    return shapeOperand;
  }

  /** Tells whether {@link #rank} is the number of dimensions; otherwise it is 0. */
  public boolean hasRank() {
    return rank() > 0;
  }

  @Override
  public long elementCount() {
    return hasRank() ? super.elementCount() : DYNAMIC;
  }

  @Override
  protected @Nullable String problem() {
    if (!SpirvConstraints.isScalar(elementType())) {
      return "a tensor holds scalars, not '" + elementType() + "'";
    }
    if (rankOperand == null ? shapeOperand != null : !TypeOperands.isSize(rankOperand)) {
      return "a tensor needs at least one dimension";
    }
    if (!(shapeOperand instanceof ArrayAttr sizes)) {
      return shapeOperand == null || shapeOperand instanceof SymbolRefAttr
          ? null
          : "a tensor's shape is an array";
    }
    Type sizeType = null;
    for (Attribute size : sizes.elements()) {
      if (!TypeOperands.isSize(size)) {
        return "a tensor's dimensions need at least one element each";
      }
      if (size instanceof IntegerAttr number) {
        if (sizeType != null && sizeType != number.type()) {
          return "a tensor's sizes must all have one type";
        }
        sizeType = number.type();
      }
    }
    return rankOperand instanceof IntegerAttr rank && rank.value() != rank()
        ? "a tensor of rank " + rank.value() + " cannot have " + rank() + " sizes"
        : null;
  }

  @Override
  public @Nullable Object[] parameters() {
    return new Object[] {elementType(), rankOperand, shapeOperand};
  }

  @Override
  public Availability availability() {
    return Objects.requireNonNull(Opcode.availabilityOf(Opcode.OpTypeTensorARM));
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("!spirv.arm.tensor<");
    if (rankOperand == null) {
      printer.print("*x").printType(elementType());
    } else if (TypeOperands.isPlain(rankOperand) && hasPlainShape()) {
      printShape(printer);
    } else {
      TypeOperands.print(printer.printType(elementType()).print(", "), rankOperand);
      printShapeOperand(printer);
    }
    printer.print('>');
  }

  private boolean hasPlainShape() {
    if (!(shapeOperand instanceof ArrayAttr sizes)) {
      return shapeOperand == null;
    }
    for (Attribute size : sizes.elements()) {
      if (!TypeOperands.isPlain(size)) {
        return false;
      }
    }
    return true;
  }

  private void printShapeOperand(TextPrinter printer) {
    if (shapeOperand instanceof ArrayAttr sizes) {
      printer.print(", [");
      for (int i = 0; i < sizes.elements().size(); i++) {
        TypeOperands.print(printer.separate(i), sizes.elements().get(i));
      }
      printer.print(']');
    } else if (shapeOperand != null) {
      printer.print(", ").printAttribute(shapeOperand);
    }
  }
}
