package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Dim;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.CooperativeMatrixNVType;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.spirv.type.VectorIdEXTType;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import org.jspecify.annotations.Nullable;

/** The text and the rules of the generated types. */
final class TypesHooksImpl implements TypesHooks {
  @Override
  public PointerType parsePointer(TextParser parser) {
    parser.expect("<");
    Type pointee = parser.parseType();
    parser.expect(",");
    StorageClass storageClass = StorageClass.KIND.parseBare(parser);
    return PointerType.get(parser.context(), pointee, storageClass, parseStrideAndEnd(parser));
  }

  @Override
  public void printPointer(TextPrinter printer, PointerType type) {
    printer.print('<').printType(type.pointee()).print(", ").print(type.storageClass().toString());
    printStrideAndEnd(printer, type.stride());
  }

  @Override
  public UntypedPointerType parseUntypedPointer(TextParser parser) {
    parser.expect("<");
    StorageClass storageClass = StorageClass.KIND.parseBare(parser);
    return UntypedPointerType.get(parser.context(), storageClass, parseStrideAndEnd(parser));
  }

  @Override
  public void printUntypedPointer(TextPrinter printer, UntypedPointerType type) {
    printStrideAndEnd(printer.print('<').print(type.storageClass().toString()), type.stride());
  }

  @Override
  public ArrayType parseArray(TextParser parser) {
    parser.expect("<");
    Attribute length = TypeOperands.parseDimension(parser);
    Type element = parser.parseType();
    Attribute strideId = parseStrideId(parser);
    int distinct = 0;
    if (parser.accept("distinct")) {
      parser.expect("=");
      distinct = parser.parseInt();
    }
    return ArrayType.get(
        parser.context(), element, length, parseStrideAndEnd(parser), strideId, distinct);
  }

  @Override
  public void printArray(TextPrinter printer, ArrayType type) {
    TypeOperands.print(printer.print('<'), type.length());
    printStrideId(printer.print(" x ").printType(type.elementType()), type.strideId());
    if (type.distinct() != 0) {
      printer.print(" distinct=").print(type.distinct());
    }
    printStrideAndEnd(printer, type.stride());
  }

  @Override
  public @Nullable String verifyArray(ArrayType type) {
    return TypeOperands.isSize(type.length())
        ? checkStrideId(type.strideId())
        : "an array cannot have the length " + type.length();
  }

  @Override
  public @Nullable String verifyRuntimeArray(RuntimeArrayType type) {
    return checkStrideId(type.strideId());
  }

  private static @Nullable String checkStrideId(@Nullable Attribute strideId) {
    return strideId == null || TypeOperands.isSize(strideId)
        ? null
        : "an array cannot have the stride " + strideId;
  }

  @Override
  public RuntimeArrayType parseRuntimeArray(TextParser parser) {
    parser.expect("<");
    Type element = parser.parseType();
    Attribute strideId = parseStrideId(parser);
    return RuntimeArrayType.get(parser.context(), element, parseStrideAndEnd(parser), strideId);
  }

  @Override
  public void printRuntimeArray(TextPrinter printer, RuntimeArrayType type) {
    printStrideId(printer.print('<').printType(type.elementType()), type.strideId());
    printStrideAndEnd(printer, type.stride());
  }

  private static @Nullable Attribute parseStrideId(TextParser parser) {
    if (!parser.accept("stride_id")) {
      return null;
    }
    parser.expect("=");
    return TypeOperands.parse(parser);
  }

  private static void printStrideId(TextPrinter printer, @Nullable Attribute strideId) {
    if (strideId != null) {
      TypeOperands.print(printer.print(" stride_id="), strideId);
    }
  }

  private static int parseStrideAndEnd(TextParser parser) {
    int stride = 0;
    if (parser.accept(",")) {
      parser.expect("stride");
      parser.expect("=");
      int position = parser.position();
      stride = parser.at("-") ? 0 : parser.parseInt();
      if (stride == 0) {
        throw parser.errorAt(position, "a stride must be positive");
      }
    }
    parser.expect(">");
    return stride;
  }

  private static void printStrideAndEnd(TextPrinter printer, int stride) {
    if (stride != 0) {
      printer.print(", stride=").print(Integer.toUnsignedLong(stride));
    }
    printer.print('>');
  }

  @Override
  public MatrixType parseMatrix(TextParser parser) {
    parser.expect("<");
    int columnCount = parser.parseInt();
    parser.expectDimensionSeparator();
    Type columnType = parser.parseType();
    parser.expect(">");
    return MatrixType.get(parser.context(), columnCount, columnType);
  }

  @Override
  public void printMatrix(TextPrinter printer, MatrixType type) {
    printer
        .print('<')
        .print(type.columnCount())
        .print(" x ")
        .printType(type.columnType())
        .print('>');
  }

  @Override
  public @Nullable String verifyMatrix(MatrixType type) {
    if (type.columnCount() < 2 || type.columnCount() > 4) {
      return "a matrix has 2, 3 or 4 columns, not " + type.columnCount();
    }
    Type column = type.columnType();
    return Components.count(column) <= 4 && Components.element(column) instanceof FloatType
        ? null
        : "a matrix's column holds 2, 3 or 4 floats, unlike '" + column + "'";
  }

  @Override
  public @Nullable String verifyImage(ImageType type) {
    Type sampled = type.sampledType();
    return sampled instanceof VoidType || SpirvConstraints.isNumber(sampled)
        ? null
        : "an image's components are numbers or void, not '" + sampled + "'";
  }

  @Override
  public @Nullable String verifySampledImage(SampledImageType type) {
    Dim dim = ImageRules.imageIn(type).dim();
    return dim == Dim.SubpassData
        ? "an image of dimensionality " + dim + " cannot be sampled"
        : null;
  }

  @Override
  public VectorIdEXTType parseVectorId(TextParser parser) {
    parser.expect("<");
    Attribute length = TypeOperands.parseDimension(parser);
    Type elementType = parser.parseType();
    parser.expect(">");
    return VectorIdEXTType.get(parser.context(), elementType, length);
  }

  @Override
  public void printVectorId(TextPrinter printer, VectorIdEXTType type) {
    TypeOperands.print(printer.print('<'), type.length());
    printer.print(" x ").printType(type.elementType()).print('>');
  }

  @Override
  public @Nullable String verifyVectorId(VectorIdEXTType type) {
    return TypeOperands.isSize(type.length())
        ? null
        : "a vector cannot have the length " + type.length();
  }

  @Override
  public CooperativeMatrixNVType parseCooperativeMatrixNV(TextParser parser) {
    parser.expect("<");
    Attribute rows = TypeOperands.parseDimension(parser);
    Attribute columns = TypeOperands.parseDimension(parser);
    Type elementType = parser.parseType();
    parser.expect(",");
    Attribute scope = TypeOperands.parse(parser, Scope.KIND);
    parser.expect(">");
    // The generated encoding holds the scope as the number that it is in a binary.
    if (scope instanceof Scope named) {
      scope = IntegerAttr.get(parser.context(), IntegerType.I32, named.value());
    }
    return CooperativeMatrixNVType.get(parser.context(), elementType, scope, rows, columns);
  }

  @Override
  public void printCooperativeMatrixNV(TextPrinter printer, CooperativeMatrixNVType type) {
    TypeOperands.printTile(printer.print('<'), type.rows(), type.columns(), type.elementType());
    Attribute scope = type.scope();
    for (Scope named : Scope.KIND.cases()) {
      if (TypeOperands.isPlain(scope) && TypeOperands.valueOf(scope) == named.value()) {
        scope = named;
      }
    }
    TypeOperands.print(printer.print(", "), scope);
    printer.print('>');
  }

  @Override
  public @Nullable String verifyCooperativeMatrixNV(CooperativeMatrixNVType type) {
    return TypeOperands.isSize(type.rows())
            && TypeOperands.isSize(type.columns())
            && TypeOperands.isCase(Scope.KIND, type.scope())
        ? null
        : "a cooperative matrix needs a scope, and at least one row and one column";
  }
}
