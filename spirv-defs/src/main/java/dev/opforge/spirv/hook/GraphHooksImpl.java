package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.op.ARMGraphEntryPointOp;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.spirv.op.ARMGraphOutputsOp;
import dev.opforge.text.FunctionSyntax;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text and the rules of dataflow graphs. */
final class GraphHooksImpl implements GraphHooks {
  @Override
  public @Nullable Diagnostic verifyInGraph(Operation op, SymbolTables symbols) {
    return op.enclosing(ARMGraphOp.class) != null ? null : op.error("must stand inside a graph");
  }

  @Override
  public void parseGraph(OpParser parser, OperationState state) {
    List<OpParser.Argument> arguments = FunctionSyntax.parseSignature(parser, state);
    parser.parseAttributeDictionaryWithKeyword(state);
    FunctionSyntax.parseBody(parser, state, arguments);
  }

  @Override
  public void printGraph(OpPrinter printer, ARMGraphOp op) {
    FunctionSyntax.printSignature(printer, op);
    FunctionSyntax.printAttributes(printer, op);
    FunctionSyntax.printBody(printer, op);
  }

  @Override
  public @Nullable Diagnostic verifyGraph(ARMGraphOp op, SymbolTables symbols) {
    if (op.functionType().results().isEmpty()) {
      return op.error("needs at least one result");
    }
    for (Type type : inputsAndOutputs(op)) {
      if (!SpirvConstraints.isGraphData(type)) {
        return Checks.wrongType(op, "input or output", "a tensor or an array of tensors", type);
      }
    }
    return FunctionHooksImpl.verifyArgumentCount(op);
  }

  private static List<Type> inputsAndOutputs(ARMGraphOp graph) {
    List<Type> types = new ArrayList<>(graph.functionType().inputs());
    types.addAll(graph.functionType().results());
    return types;
  }

  @Override
  public void parseGraphEntryPoint(OpParser parser, OperationState state) {
    EntryPoints.parse(parser, state);
  }

  @Override
  public void printGraphEntryPoint(OpPrinter printer, ARMGraphEntryPointOp op) {
    EntryPoints.print(printer, op, op.fn(), op.name(), op.interfaceAttr());
  }

  @Override
  public @Nullable Diagnostic verifyGraphEntryPoint(ARMGraphEntryPointOp op, SymbolTables symbols) {
    return EntryPoints.verifySymbols(op, ARMGraphOp.KIND, symbols);
  }

  @Override
  public @Nullable Diagnostic verifyOutputs(ARMGraphOutputsOp op, SymbolTables symbols) {
    ARMGraphOp graph = op.enclosing(ARMGraphOp.class);
    return graph == null || op.operandTypes().equals(graph.functionType().results())
        ? null
        : op.error(
            "gives "
                + Checks.spell(op.operandTypes())
                + " to a graph that yields "
                + Checks.spell(graph.functionType().results()));
  }
}
