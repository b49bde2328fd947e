package dev.opforge.lowering.scf.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.scf.op.ExecuteRegionOp;
import dev.opforge.lowering.scf.op.ForOp;
import dev.opforge.lowering.scf.op.IfOp;
import dev.opforge.lowering.scf.op.IndexSwitchOp;
import dev.opforge.lowering.scf.op.WhileOp;
import dev.opforge.lowering.scf.op.YieldOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads and prints the ops of {@code scf} that hold regions. */
final class ScfSyntax {
  private static final String UNSIGNED = "unsignedCmp";
  private static final String CASES = "cases";
  private static final String NO_INLINE = "no_inline";

  private ScfSyntax() {}

  static void parseIf(OpParser parser, OperationState state) {
    state.addOperand(parser.resolve(parser.parseOperand(), IntegerType.I1));
    state.addResultTypes(parser.accept("->") ? parser.parseResultTypes() : List.of());
    parseBody(parser, state, state.addRegion(), List.of());
    if (parser.accept("else")) {
      parseBody(parser, state, state.addRegion(), List.of());
    }
    parser.parseAttributeDictionary(state);
  }

  static void printIf(OpPrinter printer, IfOp op) {
    printer.print(' ');
    printer.printValue(op.condition());
    printResults(printer, op);
    printer.print(' ');
    printer.printRegion(op.thenRegion());
    if (!op.elseRegion().isEmpty()) {
      printer.print(" else ");
      printer.printRegion(op.elseRegion());
    }
    printer.printAttributeDictionary(op);
  }

  static void parseFor(OpParser parser, OperationState state) {
    state.set(UNSIGNED, AttrKinds.UNIT, parser.accept("unsigned"));
    List<OperandRef> names = new ArrayList<>(List.of(parser.parseOperand()));
    parser.expect("=");
    OperandRef lower = parser.parseOperand();
    parser.expect("to");
    OperandRef upper = parser.parseOperand();
    parser.expect("step");
    OperandRef step = parser.parseOperand();
    List<OperandRef> inits = List.of();
    List<Type> carried = List.of();
    if (parser.accept("iter_args")) {
      inits = parseAssignments(parser, names);
      parser.expect("->");
      carried = parser.parseResultTypes();
    }
    Type counter = parser.accept(":") ? parser.parseType() : IndexType.INDEX;
    state.addOperands(parser.resolve(List.of(lower, upper, step), counter));
    state.addOperands(parser.resolve(inits, carried)).addResultTypes(carried);
    List<Type> types = new ArrayList<>(carried);
    types.add(0, counter);
    parseBody(parser, state, state.addRegion(), arguments(names, types));
    parser.parseAttributeDictionary(state);
  }

  static void printFor(OpPrinter printer, ForOp op) {
    Block body = op.body().entry();
    printer.print(op.unsignedCmp() ? " unsigned " : " ");
    printer.printValue(body.argument(0)).print(" = ");
    printer.printValue(op.lowerBound()).print(" to ");
    printer.printValue(op.upperBound()).print(" step ");
    printer.printValue(op.step());
    printAssignments(printer, " iter_args(", body, op.inits());
    printResults(printer, op);
    if (op.step().type() != IndexType.INDEX) {
      printer.print("  : ").printType(op.step().type());
    }
    printer.print(' ');
    printer.printRegion(op.body(), false).printAttributeDictionary(op, UNSIGNED);
  }

  static void parseWhile(OpParser parser, OperationState state) {
    List<OperandRef> names = new ArrayList<>();
    List<OperandRef> inits = parser.at("(") ? parseAssignments(parser, names) : List.of();
    parser.expect(":");
    FunctionType type = parser.parseFunctionType();
    state.addOperands(parser.resolve(inits, type.inputs())).addResultTypes(type.results());
    parser.parseRegion(state.addRegion(), arguments(names, type.inputs()));
    parser.expect("do");
    parser.parseRegion(state.addRegion());
    parser.parseAttributeDictionaryWithKeyword(state);
  }

  static void printWhile(OpPrinter printer, WhileOp op) {
    printAssignments(printer, " (", op.before().entry(), op.inits());
    printer.print(" : ").printFunctionType(op.operandTypes(), op.resultTypes()).print(' ');
    printer.printRegion(op.before(), false).print(" do ");
    printer.printRegion(op.after()).printAttributeDictionaryWithKeyword(op);
  }

  static void parseSwitch(OpParser parser, OperationState state) {
    state.addOperand(parser.resolve(parser.parseOperand(), IndexType.INDEX));
    parser.parseAttributeDictionary(state);
    state.addResultTypes(parser.accept("->") ? parser.parseTypes() : List.of());
    Region otherwise = state.addRegion();
    List<Long> cases = new ArrayList<>();
    while (parser.accept("case")) {
      cases.add(parser.parseLong());
      parseBody(parser, state, state.addRegion(), List.of());
    }
    state.set(CASES, AttrKinds.DENSE_I64_ARRAY, cases);
    parser.expect("default");
    parseBody(parser, state, otherwise, List.of());
  }

  static void printSwitch(OpPrinter printer, IndexSwitchOp op) {
    printer.print(' ');
    printer.printValue(op.selector()).printAttributeDictionary(op, CASES);
    printer.print(op.resultCount() > 0 ? " -> " : "").printTypes(op.resultTypes()).print(' ');
    List<Long> cases = op.cases();
    for (int i = 0; i < cases.size(); i++) {
      printer.printNewline().print("case ").print(cases.get(i)).print(' ');
      printer.printRegion(op.region(i + 1));
    }
    printer.printNewline().print("default ");
    printer.printRegion(op.defaultRegion());
  }

  static void parseExecute(OpParser parser, OperationState state) {
    state.addResultTypes(parser.accept("->") ? parser.parseResultTypes() : List.of());
    state.set(NO_INLINE, AttrKinds.UNIT, parser.accept(NO_INLINE));
    parser.parseRegion(state.addRegion());
    parser.parseAttributeDictionary(state);
  }

  static void printExecute(OpPrinter printer, ExecuteRegionOp op) {
    if (op.resultCount() > 0) {
      printer.print(" -> ").printResultTypes(op.resultTypes());
    }
    printer.print(op.noInline() ? " no_inline " : " ");
    printer.printRegion(op.body()).printAttributeDictionary(op, NO_INLINE);
  }

  /** Reads a region whose empty yield may be left out. */
  private static void parseBody(
      OpParser parser, OperationState state, Region region, List<OpParser.Argument> arguments) {
    parser.parseRegion(region, arguments);
    Block last = region.isEmpty() ? region.addBlock() : Objects.requireNonNull(region.last());
    if (last.terminator() == null) {
      YieldOp.create(Builder.atEnd(last).setLocation(state.location()), List.of());
    }
  }

  /** Reads {@code (%name = %value, ...)}: it adds the names to a list, and returns the values. */
  private static List<OperandRef> parseAssignments(OpParser parser, List<OperandRef> names) {
    List<OperandRef> values = new ArrayList<>();
    parser.expect("(");
    while (parser.hasListItem(")", values.size())) {
      names.add(parser.parseOperand());
      parser.expect("=");
      values.add(parser.parseOperand());
    }
    return values;
  }

  /** Prints the values that a block's last arguments start with, if there are any. */
  private static void printAssignments(
      OpPrinter printer, String opening, Block block, List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      printer.print(i == 0 ? opening : ", ");
      printer.printValue(block.argument(block.argumentCount() - values.size() + i)).print(" = ");
      printer.printValue(values.get(i));
    }
    printer.print(values.isEmpty() ? "" : ")");
  }

  private static List<OpParser.Argument> arguments(List<OperandRef> names, List<Type> types) {
    List<OpParser.Argument> arguments = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      arguments.add(new OpParser.Argument(names.get(i), types.get(i)));
    }
    return arguments;
  }

  private static void printResults(OpPrinter printer, Operation op) {
    if (op.resultCount() > 0) {
      printer.print(" -> (").printTypes(op.resultTypes()).print(')');
    }
  }
}
