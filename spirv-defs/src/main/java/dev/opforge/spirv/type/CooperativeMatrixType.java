package dev.opforge.spirv.type;

import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.CooperativeMatrixUse;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.Availability;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A matrix whose components are spread over the invocations of a scope: {@code
 * !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>}. All parameters but the first are {@link
 * TypeOperands}.
 */
public final class CooperativeMatrixType extends ShapedType implements SpirvType {
  private final Attribute rows;
  private final Attribute columns;
  private final Attribute scope;
  private final Attribute use;

  private CooperativeMatrixType(
      Type elementType, Attribute rows, Attribute columns, Attribute scope, Attribute use) {
    super(List.of(TypeOperands.valueOf(rows), TypeOperands.valueOf(columns)), elementType);
    this.rows = rows;
    this.columns = columns;
    this.scope = scope;
    this.use = use;
  }

  /** Returns the matrix with some parameters. */
  public static CooperativeMatrixType get(
      Context context,
      Type elementType,
      Attribute rows,
      Attribute columns,
      Attribute scope,
      Attribute use) {
    return context.intern(
        new CooperativeMatrixType(
            elementType,
            rows,
            columns,
            TypeOperands.named(context, Scope.KIND, scope),
            TypeOperands.named(context, CooperativeMatrixUse.KIND, use)));
  }

  /** Returns the matrix of a size that needs no specialization. */
  public static CooperativeMatrixType get(
      Context context,
      Type elementType,
      int rows,
      int columns,
      Scope scope,
      CooperativeMatrixUse use) {
    return get(
        context,
        elementType,
        TypeOperands.size(context, rows),
        TypeOperands.size(context, columns),
        scope,
        use);
  }

  /** Parses what follows the mnemonic. */
  public static CooperativeMatrixType parse(TextParser parser) {
    parser.expect("<");
    Attribute rows = TypeOperands.parseDimension(parser);
    Attribute columns = TypeOperands.parseDimension(parser);
    Type elementType = parser.parseType();
    parser.expect(",");
    Attribute scope = TypeOperands.parse(parser, Scope.KIND);
    parser.expect(",");
    Attribute use = TypeOperands.parse(parser, CooperativeMatrixUse.KIND);
    parser.expect(">");
    return get(parser.context(), elementType, rows, columns, scope, use);
  }

  /** Returns the number of rows. */
  public Attribute rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public Attribute columns() {
    return columns;
  }

  /** Returns the invocations that share the matrix, usually as a {@link Scope}. */
  public Attribute scope() {
    return scope;
  }

  /** Returns the matrix's place in a multiply-add, usually as a {@link CooperativeMatrixUse}. */
  public Attribute use() {
    return use;
  }

  @Override
  protected @Nullable String problem() {
    if (!SpirvConstraints.isNumber(elementType())) {
      return "a cooperative matrix holds numbers, not '" + elementType() + "'";
    }
    if (!TypeOperands.isSize(rows) || !TypeOperands.isSize(columns)) {
      return "a cooperative matrix needs at least one row and one column";
    }
    return TypeOperands.isCase(Scope.KIND, scope)
            && TypeOperands.isCase(CooperativeMatrixUse.KIND, use)
        ? null
        : "a cooperative matrix needs a scope and a use, not " + scope + " and " + use;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {elementType(), rows, columns, scope, use};
  }

  @Override
  public Availability availability() {
    return Objects.requireNonNull(Opcode.availabilityOf(Opcode.OpTypeCooperativeMatrixKHR));
  }

  @Override
  public void print(TextPrinter printer) {
    TypeOperands.printTile(printer.print("!spirv.coopmatrix<"), rows, columns, elementType());
    TypeOperands.print(printer.print(", "), scope);
    TypeOperands.print(printer.print(", "), use);
    printer.print('>');
  }
}
