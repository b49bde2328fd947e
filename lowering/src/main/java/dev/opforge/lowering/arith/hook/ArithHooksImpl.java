package dev.opforge.lowering.arith.hook;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.op.CmpiOp;
import dev.opforge.lowering.arith.op.ConstantOp;
import dev.opforge.lowering.arith.op.FloatBinaryOp;
import dev.opforge.lowering.arith.op.SelectOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the types of casts relate, the syntax of constants and selects, and folding. */
final class ArithHooksImpl implements ArithHooks {
  @Override
  public Type boolOfShape(Context context, Type type) {
    return Numbers.shapedLike(context, type, IntegerType.I1);
  }

  @Override
  public boolean sameShape(Type variable, Type actual) {
    return variable instanceof VectorType vector
        ? actual instanceof VectorType other && vector.shape().equals(other.shape())
        : !(actual instanceof VectorType);
  }

  @Override
  public boolean isWider(Type variable, Type actual) {
    return sameShape(variable, actual) && Numbers.width(actual) > Numbers.width(variable);
  }

  @Override
  public boolean isNarrower(Type variable, Type actual) {
    return sameShape(variable, actual) && Numbers.width(actual) < Numbers.width(variable);
  }

  @Override
  public boolean sameSize(Type variable, Type actual) {
    return sameShape(variable, actual) && Numbers.width(actual) == Numbers.width(variable);
  }

  @Override
  public boolean swapsIndex(Type variable, Type actual) {
    return sameShape(variable, actual)
        && (Numbers.element(variable) instanceof IndexType)
            != (Numbers.element(actual) instanceof IndexType);
  }

  @Override
  public List<Type> inferConstant(OperationState state) {
    return List.of(AttrKinds.TYPED.unwrap(Objects.requireNonNull(state.attribute("value"))).type());
  }

  @Override
  public @Nullable Diagnostic verifyConstant(ConstantOp op, SymbolTables symbols) {
    if (!(op.value() instanceof ScalarAttr || op.value() instanceof ElementsAttr)) {
      return op.error("must give a number or dense elements, not " + op.value());
    }
    return Checks.sameTypes(
        op, "it gives", op.resultTypes(), "its value is", List.of(op.value().type()));
  }

  @Override
  public String nameConstant(ConstantOp op, Value value) {
    if (!(op.value() instanceof IntegerAttr number)) {
      return "cst";
    }
    if (number.type() == IntegerType.I1) {
      return number.value() == 0 ? "false" : "true";
    }
    StringBuilder name = new StringBuilder("c").append(number.value());
    return (number.type() instanceof IntegerType type
            ? name.append("_i").append(type.width())
            : name)
        .toString();
  }

  @Override
  public void parseSelect(OpParser parser, OperationState state) {
    List<OperandRef> operands = parser.parseOperands();
    parser.parseAttributeDictionary(state);
    parser.expect(":");
    Type condition = IntegerType.I1;
    Type type = parser.parseType();
    if (parser.accept(",")) {
      condition = type;
      type = parser.parseType();
    }
    state.addOperands(parser.resolve(operands, List.of(condition, type, type))).addResultType(type);
  }

  @Override
  public void printSelect(OpPrinter printer, SelectOp op) {
    printer.print(' ');
    printer.printValues(op.operands()).printAttributeDictionary(op).print(" : ");
    if (op.condition().type() != IntegerType.I1) {
      printer.printType(op.condition().type()).print(", ");
    }
    printer.printType(op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifySelect(SelectOp op, SymbolTables symbols) {
    Type condition = op.condition().type();
    return condition == IntegerType.I1 || sameShape(condition, op.result().type())
        ? null
        : op.error(
            "needs an i1, or one for each element of '"
                + op.result().type()
                + "', not '"
                + condition
                + "'");
  }

  @Override
  public boolean foldSelect(SelectOp op, Rewriter rewriter) {
    Long condition = Constants.integer(op.condition());
    if (condition == null) {
      return op.trueValue() == op.falseValue() && rewriter.replace(op, op.trueValue());
    }
    return rewriter.replace(op, condition != 0 ? op.trueValue() : op.falseValue());
  }

  @Override
  public boolean foldIntegerBinary(Operation op, Rewriter rewriter) {
    return IntegerFolder.foldBinary(op, rewriter);
  }

  @Override
  public boolean foldComparison(CmpiOp op, Rewriter rewriter) {
    return IntegerFolder.foldComparison(op, rewriter);
  }

  @Override
  public boolean foldIntegerCast(Operation op, Rewriter rewriter) {
    return IntegerFolder.foldCast(op, rewriter);
  }

  @Override
  public boolean foldFloatBinary(FloatBinaryOp op, Rewriter rewriter) {
    if (!(Constants.of(op.lhs()) instanceof FloatAttr lhs
        && Constants.of(op.rhs()) instanceof FloatAttr rhs)) {
      return false;
    }
    // A double has over twice the digits of any narrower float, so rounding twice does no harm.
    double a = lhs.value();
    double b = rhs.value();
    double result =
        switch (op.op().kind().name()) {
          case "arith.addf" -> a + b;
          case "arith.subf" -> a - b;
          case "arith.mulf" -> a * b;
          case "arith.divf" -> a / b;
          case "arith.remf" -> a % b;
          case "arith.maximumf", "arith.maxnumf" -> Math.max(a, b);
          case "arith.minimumf", "arith.minnumf" -> Math.min(a, b);
          default -> Double.NaN;
        };
    return Double.isFinite(result)
        && lhs.type().width() >= FloatType.F16.width()
        && rewriter.replace(
            op.op(), Numbers.constant(rewriter, lhs.type(), lhs.type().encode(result)));
  }
}
