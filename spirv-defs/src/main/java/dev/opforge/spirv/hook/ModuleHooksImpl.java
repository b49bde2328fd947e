package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.TypedAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeIdOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The text and the rules of modules, entry points and execution modes. */
final class ModuleHooksImpl implements ModuleHooks {
  private static final String FUNCTION = "fn";
  private static final String MODE = "execution_mode";
  private static final String VALUES = "values";

  @Override
  public void parseModule(OpParser parser, OperationState state) {
    if (parser.at(Token.SYMBOL_NAME)) {
      state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    }
    state.setAttribute("addressing_model", AddressingModel.KIND.parseBare(parser));
    state.setAttribute("memory_model", MemoryModel.KIND.parseBare(parser));
    if (parser.accept("requires")) {
      state.setAttribute("vce_triple", VceAttr.KIND.parseQualified(parser));
    }
    parser.parseAttributeDictionaryWithKeyword(state);
    Region body = state.addRegion();
    parser.parseRegion(body);
    if (body.isEmpty()) {
      body.addBlock();
    }
  }

  @Override
  public void printModule(OpPrinter printer, SpirvModuleOp op) {
    String name = op.symName();
    if (name != null) {
      printer.print(' ').printSymbolName(name);
    }
    printer
        .print(' ')
        .print(op.addressingModel().toString())
        .print(' ')
        .print(op.memoryModel().toString());
    VceAttr vce = op.vceTriple();
    if (vce != null) {
      printer.print(" requires ").printAttribute(vce);
    }
    printer.printAttributeDictionaryWithKeyword(
        op, SymbolTables.NAME, "addressing_model", "memory_model", "vce_triple");
    printer.print(' ');
    AnnotationHooksImpl.suggestAliases(printer, op);
    printer.printRegion(op.body());
  }

  @Override
  public @Nullable Diagnostic verifyModule(SpirvModuleOp module, SymbolTables symbols) {
    Set<String> entryPoints = new HashSet<>();
    for (Operation op = module.body().entry().first(); op != null; op = op.next()) {
      if (!op.kind().dialect().equals("spirv") || op instanceof SpirvModuleOp) {
        return op.error("cannot stand directly inside a SPIR-V module");
      }
      if (op instanceof EntryPointOp entry) {
        String name = Objects.requireNonNullElse(entry.name(), entry.fn());
        if (!entryPoints.add(entry.executionModel().toString().concat(" ").concat(name))) {
          return op.error(
              "declares a second " + entry.executionModel() + " entry point named '" + name + "'");
        }
      }
    }
    return null;
  }

  @Override
  public void parseEntryPoint(OpParser parser, OperationState state) {
    state.setAttribute("execution_model", ExecutionModel.KIND.parseQuoted(parser));
    EntryPoints.parse(parser, state);
  }

  @Override
  public void printEntryPoint(OpPrinter printer, EntryPointOp op) {
    printer.print(' ').printString(op.executionModel().toString());
    EntryPoints.print(printer, op, op.fn(), op.name(), op.interfaceAttr());
  }

  @Override
  public @Nullable Diagnostic verifyEntryPoint(EntryPointOp op, SymbolTables symbols) {
    return EntryPoints.verifySymbols(op, FuncOp.KIND, symbols);
  }

  @Override
  public void parseExecutionMode(OpParser parser, OperationState state) {
    parseMode(parser, state);
    List<Integer> values = new ArrayList<>();
    while (parser.accept(",")) {
      values.add(AttrKinds.I32.parse(parser));
    }
    state.set(VALUES, AttrKinds.I32_ARRAY, values);
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printExecutionMode(OpPrinter printer, ExecutionModeOp op) {
    printMode(printer, op.fn(), op.executionMode());
    for (int value : op.values()) {
      printer.print(", ").print(value);
    }
    printer.printAttributeDictionary(op, FUNCTION, MODE, VALUES);
  }

  @Override
  public @Nullable Diagnostic verifyExecutionMode(ExecutionModeOp op, SymbolTables symbols) {
    return takesIds(op.executionMode())
        ? op.error(
            "cannot set "
                + op.executionMode()
                + ", which takes constants; use 'spirv.ExecutionModeId'")
        : verifyMode(op, op.executionMode(), op.values().size(), symbols);
  }

  @Override
  public void parseExecutionModeId(OpParser parser, OperationState state) {
    parseMode(parser, state);
    List<Attribute> values = new ArrayList<>();
    while (parser.accept(",")) {
      values.add(parser.parseAttribute());
    }
    state.setAttribute(VALUES, ArrayAttr.get(parser.context(), values));
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printExecutionModeId(OpPrinter printer, ExecutionModeIdOp op) {
    printMode(printer, op.fn(), op.executionMode());
    for (Attribute value : op.values().elements()) {
      printer.print(", ").printAttribute(value);
    }
    printer.printAttributeDictionary(op, FUNCTION, MODE, VALUES);
  }

  @Override
  public @Nullable Diagnostic verifyExecutionModeId(ExecutionModeIdOp op, SymbolTables symbols) {
    if (!takesIds(op.executionMode())) {
      return op.error(
          "cannot set "
              + op.executionMode()
              + ", which takes no constants; use 'spirv.ExecutionMode'");
    }
    for (Attribute value : op.values().elements()) {
      boolean known =
          value instanceof SymbolRefAttr symbol
              ? GlobalValues.typeOf(symbols.lookup(op, symbol)) != null
              : value instanceof TypedAttr || value instanceof TypeAttr;
      if (!known) {
        return op.error("takes constants, module-level values and types, not " + value);
      }
    }
    return verifyMode(op, op.executionMode(), op.values().elements().size(), symbols);
  }

  private static void parseMode(OpParser parser, OperationState state) {
    state.set(FUNCTION, AttrKinds.FLAT_SYMBOL_REF, parser.parseSymbolName());
    state.setAttribute(MODE, ExecutionMode.KIND.parseQuoted(parser));
  }

  private static void printMode(OpPrinter printer, String function, ExecutionMode mode) {
    printer.print(' ').printSymbolName(function).print(' ').printString(mode.toString());
  }

  private static boolean takesIds(ExecutionMode mode) {
    return !mode.parameters().isEmpty() && mode.parameters().get(0).isId();
  }

  private static @Nullable Diagnostic verifyMode(
      Operation op, ExecutionMode mode, int count, SymbolTables symbols) {
    int expected = mode.parameters().size();
    return count == expected
        ? EntryPoints.verifySymbols(op, FuncOp.KIND, symbols)
        : op.error(
            "needs "
                + ImageRules.counted(expected, "value")
                + " for "
                + mode
                + ", but has "
                + count);
  }
}
