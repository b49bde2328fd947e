package dev.opforge.lowering.func.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Block;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.lowering.func.op.CallOp;
import dev.opforge.lowering.func.op.FuncOp;
import dev.opforge.lowering.func.op.ReturnOp;
import dev.opforge.text.FunctionSyntax;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The syntax of functions, and the rules that tie calls and returns to their signatures. */
final class FuncHooksImpl implements FuncHooks {
  private static final String VISIBILITY = "sym_visibility";
  private static final List<String> VISIBILITIES = List.of("public", "private", "nested");

  @Override
  public void parseFunction(OpParser parser, OperationState state) {
    for (String visibility : VISIBILITIES) {
      if (parser.accept(visibility)) {
        state.set(VISIBILITY, AttrKinds.STRING, visibility);
        break;
      }
    }
    List<OpParser.Argument> arguments = FunctionSyntax.parseSignature(parser, state);
    parser.parseAttributeDictionaryWithKeyword(state);
    FunctionSyntax.parseBody(parser, state, arguments);
  }

  @Override
  public void printFunction(OpPrinter printer, FuncOp op) {
    String visibility = op.symVisibility();
    if (visibility != null) {
      printer.print(' ').printKeywordOrString(visibility);
    }
    FunctionSyntax.printSignature(printer, op);
    FunctionSyntax.printAttributes(printer, op, VISIBILITY);
    FunctionSyntax.printBody(printer, op);
  }

  @Override
  public @Nullable Diagnostic verifyFunction(FuncOp op, SymbolTables symbols) {
    String visibility = Objects.requireNonNullElse(op.symVisibility(), "public");
    if (!VISIBILITIES.contains(visibility)) {
      return op.error("must be public, private or nested, not '" + visibility + "'");
    }
    Block entry = op.body().first();
    if (entry == null) {
      return visibility.equals("public") ? op.error("has no body, so it cannot be public") : null;
    }
    return Checks.sameTypes(
        op, "its body takes", entry.argumentTypes(), "its type takes", op.functionType().inputs());
  }

  @Override
  public @Nullable Diagnostic verifyReturn(ReturnOp op, SymbolTables symbols) {
    return Checks.returnedTypes(op);
  }

  @Override
  public @Nullable Diagnostic verifyCall(CallOp op, SymbolTables symbols) {
    FunctionType type =
        FunctionSyntax.typeOf(Objects.requireNonNull(symbols.lookup(op, op.callee())));
    Diagnostic error =
        Checks.sameTypes(op, "it passes", op.operandTypes(), "the callee takes", type.inputs());
    return error != null
        ? error
        : Checks.sameTypes(op, "it gives", op.resultTypes(), "the callee returns", type.results());
  }
}
