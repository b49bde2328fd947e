package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the entry points of functions and of graphs share: {@code @function as "name", @variable}.
 */
final class EntryPoints {
  private static final String FUNCTION = "fn";
  private static final String INTERFACE = "interface";
  private static final String NAME = "name";

  private EntryPoints() {}

  static void parse(OpParser parser, OperationState state) {
    state.set(FUNCTION, AttrKinds.FLAT_SYMBOL_REF, parser.parseSymbolName());
    if (parser.accept("as")) {
      state.set(NAME, AttrKinds.STRING, parser.parseString());
    }
    List<String> variables = new ArrayList<>();
    while (parser.accept(",")) {
      variables.add(parser.parseSymbolName());
    }
    state.set(INTERFACE, AttrKinds.SYMBOL_REF_ARRAY, variables);
    parser.parseAttributeDictionary(state);
  }

  static void print(
      OpPrinter printer,
      Operation op,
      String function,
      @Nullable String name,
      List<String> variables) {
    printer.print(' ').printSymbolName(function);
    if (name != null) {
      printer.print(" as ").printString(name);
    }
    for (String variable : variables) {
      printer.print(", ").printSymbolName(variable);
    }
    printer.printAttributeDictionary(op, "execution_model", FUNCTION, NAME, INTERFACE);
  }

  /**
   * Checks that an op's {@code fn} is of a kind, and that its interface, if any, lists variables.
   */
  static @Nullable Diagnostic verifySymbols(Operation op, OpKind function, SymbolTables symbols) {
    // Lowerings put these ops beside functions of other dialects, until there is a SPIR-V module.
    if (!(op.parentOp() instanceof SpirvModuleOp)) {
      return null;
    }
    Diagnostic error = Checks.symbols(op, op.kind().slotOf(FUNCTION), symbols, function.name());
    int variables = op.kind().slotOf(INTERFACE);
    return error != null || variables < 0
        ? error
        : Checks.symbols(op, variables, symbols, GlobalVariableOp.KIND.name());
  }
}
