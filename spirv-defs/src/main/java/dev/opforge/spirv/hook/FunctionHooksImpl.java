package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.LinkageAttributesAttr;
import dev.opforge.spirv.enums.FunctionControl;
import dev.opforge.spirv.enums.LinkageType;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.FunctionSyntax;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text and the rules of functions and calls. */
final class FunctionHooksImpl implements FunctionHooks {
  static final String DECORATIONS = "spirv.decorations";

  private static final String CONTROL = "function_control";

  static DictionaryAttr decorations(FuncOp function, int parameter) {
    return FunctionSyntax.argumentAttributes(function, parameter).get(DECORATIONS)
            instanceof DictionaryAttr found
        ? found
        : DictionaryAttr.EMPTY;
  }

  @Override
  public void parseFunction(OpParser parser, OperationState state) {
    List<OpParser.Argument> arguments = FunctionSyntax.parseSignature(parser, state);
    state.setAttribute(CONTROL, FunctionControl.KIND.parseQuoted(parser));
    parser.parseAttributeDictionaryWithKeyword(state);
    FunctionSyntax.parseBody(parser, state, arguments);
  }

  @Override
  public void printFunction(OpPrinter printer, FuncOp op) {
    FunctionSyntax.printSignature(printer, op);
    printer.print(' ').printString(op.functionControl().toString());
    FunctionSyntax.printAttributes(printer, op, CONTROL);
    FunctionSyntax.printBody(printer, op);
  }

  @Override
  public @Nullable String nameParameter(FuncOp op, Value value) {
    if (value instanceof BlockArgument argument && !argument.block().isEntry()) {
      return DebugNames.annotated(value);
    }
    return value instanceof BlockArgument argument
            && argument.block().isEntry()
            && decorations(op, argument.index()).get("debug_name") instanceof StringAttr name
            && !name.value().isEmpty()
        ? name.value()
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyFunction(FuncOp op, SymbolTables symbols) {
    FunctionType type = op.functionType();
    if (type.results().size() > 1) {
      return op.error("can have only one result");
    }
    Diagnostic error = op.body().isEmpty() ? verifyDeclaration(op) : verifyArgumentCount(op);
    for (int i = 0; error == null && i < type.inputs().size(); i++) {
      error = Aliasing.checkParameter(op, i);
    }
    return error;
  }

  @Override
  public @Nullable Diagnostic verifyForeignInFunction(FuncOp op, Operation foreign) {
    return op.parentOp() instanceof SpirvModuleOp
        ? foreign.error("cannot stand in a function of a SPIR-V module")
        : null;
  }

  private static @Nullable Diagnostic verifyDeclaration(FuncOp op) {
    LinkageAttributesAttr linkage = op.linkageAttributes();
    return (linkage != null && linkage.linkageType() == LinkageType.Import)
            || !(op.parentOp() instanceof SpirvModuleOp)
        ? null
        : op.error("has no body, so it needs 'linkage_attributes' of the type Import");
  }

  /** Checks that the body of a function or graph takes no more than its type says. */
  static @Nullable Diagnostic verifyArgumentCount(Operation op) {
    List<Type> inputs = FunctionSyntax.typeOf(op).inputs();
    Block entry = op.region(0).first();
    return entry == null || entry.argumentCount() == inputs.size()
        ? null
        : op.error(
            "has a body that takes "
                + Checks.spell(entry.argumentTypes())
                + ", but a type that takes "
                + Checks.spell(inputs));
  }

  @Override
  public @Nullable Diagnostic verifyCall(FunctionCallOp op, SymbolTables symbols) {
    FunctionType type =
        FunctionSyntax.typeOf(Objects.requireNonNull(symbols.lookup(op, op.callee())));
    if (!op.operandTypes().equals(type.inputs())) {
      return op.error(
          "passes "
              + Checks.spell(op.operandTypes())
              + " to @"
              + op.callee()
              + ", which takes "
              + Checks.spell(type.inputs()));
    }
    // In a binary even the call of a void function has a result, which may bear a name.
    boolean voidResult =
        type.results().isEmpty() && op.resultCount() == 1 && op.result().type() instanceof VoidType;
    return voidResult || op.resultTypes().equals(type.results())
        ? null
        : op.error(
            "expects "
                + Checks.spell(op.resultTypes())
                + " from @"
                + op.callee()
                + ", which returns "
                + Checks.spell(type.results()));
  }
}
