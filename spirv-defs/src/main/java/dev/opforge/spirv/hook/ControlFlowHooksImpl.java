package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.LoopControl;
import dev.opforge.spirv.enums.SelectionControl;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.KHRAbortOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.MergeOp;
import dev.opforge.spirv.op.ReturnOp;
import dev.opforge.spirv.op.ReturnValueOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text and the rules of branches, returns, selections and loops. */
final class ControlFlowHooksImpl implements ControlFlowHooks {
  private static final String WEIGHTS = "branch_weights";
  private static final String SELECTION_CONTROL = "selection_control";
  private static final String LOOP_CONTROL = "loop_control";
  private static final String LOOP_PARAMETERS = "loop_control_parameters";

  @Override
  public @Nullable String nameAnnotated(Operation op, Value value) {
    return DebugNames.annotated(value);
  }

  @Override
  public void parseBranchConditional(OpParser parser, OperationState state) {
    state.addOperand(parser.resolve(parser.parseOperand(), IntegerType.I1));
    if (parser.accept("[")) {
      int whenTrue = AttrKinds.I32.parse(parser);
      parser.expect(",");
      state.set(WEIGHTS, AttrKinds.I32_ARRAY, List.of(whenTrue, AttrKinds.I32.parse(parser)));
      parser.expect("]");
    }
    for (int i = 0; i < 2; i++) {
      parser.expect(",");
      state.addSuccessor(parser.parseSuccessor()).addOperands(parser.parseSuccessorOperands());
    }
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printBranchConditional(OpPrinter printer, BranchConditionalOp op) {
    printer.print(' ');
    printer.printValue(op.condition());
    List<Integer> weights = op.branchWeights();
    if (weights != null) {
      printer.print(" [").print(weights.get(0)).print(", ").print(weights.get(1)).print(']');
    }
    for (int i = 0; i < 2; i++) {
      printer.print(", ");
      SwitchSyntax.printTarget(printer, op, i);
    }
    printer.printAttributeDictionary(op, WEIGHTS);
  }

  @Override
  public @Nullable Diagnostic verifyWeights(BranchConditionalOp op, SymbolTables symbols) {
    List<Integer> weights = op.branchWeights();
    return weights == null || (weights.size() == 2 && (weights.get(0) | weights.get(1)) != 0)
        ? null
        : op.error("needs two weights that are not both 0, but has " + weights);
  }

  @Override
  public void parseSwitch(OpParser parser, OperationState state) {
    SwitchSyntax.parse(parser, state);
  }

  @Override
  public void printSwitch(OpPrinter printer, SwitchOp op) {
    SwitchSyntax.print(printer, op);
  }

  @Override
  public @Nullable Diagnostic verifySwitch(SwitchOp op, SymbolTables symbols) {
    ElementsAttr literals = op.literals();
    long count = literals == null ? 0 : literals.type().elementCount();
    int cases = op.successorCount() - 1;
    if (count != cases) {
      return op.error("has " + count + " literals for " + cases + " cases");
    }
    Type selector = op.selector().type();
    return literals == null || literals.type().elementType() == selector
        ? null
        : Checks.unrelatedType(
            op, "each literal", "the selector's type", selector, literals.type().elementType());
  }

  @Override
  public @Nullable Diagnostic verifyReturn(ReturnOp op, SymbolTables symbols) {
    FuncOp function = op.enclosing(FuncOp.class);
    return function == null || function.functionType().results().isEmpty()
        ? null
        : op.error(
            "returns nothing from a function that returns "
                + Checks.spell(function.functionType().results()));
  }

  @Override
  public @Nullable Diagnostic verifyReturnValue(ReturnValueOp op, SymbolTables symbols) {
    FuncOp function = op.enclosing(FuncOp.class);
    return function == null || function.functionType().results().equals(op.operandTypes())
        ? null
        : op.error(
            "returns "
                + Checks.spell(op.operandTypes())
                + " from a function that returns "
                + Checks.spell(function.functionType().results()));
  }

  @Override
  public @Nullable Diagnostic verifyAbort(KHRAbortOp op, SymbolTables symbols) {
    Type message = op.message().type();
    return Composites.matchLogically(op.messageType(), message)
        ? null
        : Checks.unrelatedType(
            op,
            "operand 'message'",
            "the type, decorations aside, that it is laid out as",
            op.messageType(),
            message);
  }

  @Override
  public void parseSelection(OpParser parser, OperationState state) {
    SelectionControl control = SelectionControl.None;
    if (parser.accept("control")) {
      parser.expect("(");
      control = SelectionControl.KIND.parseBare(parser);
      parser.expect(")");
    }
    Constructs.parseRest(parser, state.setAttribute(SELECTION_CONTROL, control));
  }

  @Override
  public void printSelection(OpPrinter printer, SelectionOp op) {
    if (op.selectionControl().value() != 0) {
      printer.print(" control(").print(op.selectionControl().toString()).print(')');
    }
    Constructs.printRest(printer, op, SELECTION_CONTROL);
  }

  @Override
  public @Nullable Diagnostic verifySelection(SelectionOp op, SymbolTables symbols) {
    Diagnostic error =
        verifyNotBoth(
            op, op.selectionControl(), SelectionControl.Flatten, SelectionControl.DontFlatten);
    return error != null ? error : Constructs.verifyEnds(op);
  }

  private static @Nullable Diagnostic verifyNotBoth(
      Operation op, EnumAttr hints, EnumAttr one, EnumAttr opposite) {
    int both = one.value() | opposite.value();
    return (hints.value() & both) == both
        ? op.error("cannot have both " + one + " and " + opposite)
        : null;
  }

  @Override
  public void parseLoop(OpParser parser, OperationState state) {
    LoopControl control = LoopControl.None;
    List<Integer> parameters = new ArrayList<>();
    if (parser.accept("control")) {
      parser.expect("(");
      control = LoopControl.KIND.parseBare(parser);
      while (parser.hasListItem(")", 1)) {
        parameters.add(parser.parseInt());
      }
    }
    state.set(LOOP_PARAMETERS, AttrKinds.I32_ARRAY, parameters.isEmpty() ? null : parameters);
    Constructs.parseRest(parser, state.setAttribute(LOOP_CONTROL, control));
  }

  @Override
  public void printLoop(OpPrinter printer, LoopOp op) {
    if (op.loopControl().value() != 0) {
      printer.print(" control(").print(op.loopControl().toString());
      for (int parameter : parametersOf(op)) {
        printer.print(", ").print(Integer.toUnsignedLong(parameter));
      }
      printer.print(')');
    }
    Constructs.printRest(printer, op, LOOP_CONTROL, LOOP_PARAMETERS);
  }

  @Override
  public @Nullable Diagnostic verifyLoop(LoopOp op, SymbolTables symbols) {
    int expected = 0;
    for (LoopControl hint : LoopControl.KIND.split(op.loopControl().value())) {
      expected += hint.parameters().size();
    }
    int count = parametersOf(op).size();
    if (count != expected) {
      return op.error(
          "needs "
              + ImageRules.counted(expected, "number")
              + " after "
              + op.loopControl()
              + ", but has "
              + count);
    }
    Diagnostic error =
        verifyNotBoth(op, op.loopControl(), LoopControl.Unroll, LoopControl.DontUnroll);
    error = error != null ? error : Constructs.verifyEnds(op);
    return error != null || op.body().isEmpty() ? error : Constructs.verifyBackEdge(op);
  }

  private static List<Integer> parametersOf(LoopOp op) {
    return Objects.requireNonNullElse(op.loopControlParameters(), List.of());
  }

  @Override
  public @Nullable Diagnostic verifyMerge(MergeOp op, SymbolTables symbols) {
    Operation construct = Objects.requireNonNull(op.parentOp());
    return op.operandTypes().equals(construct.resultTypes())
        ? null
        : op.error(
            "gives "
                + Checks.spell(op.operandTypes())
                + " to a '"
                + construct.kind().name()
                + "' that yields "
                + Checks.spell(construct.resultTypes()));
  }
}
