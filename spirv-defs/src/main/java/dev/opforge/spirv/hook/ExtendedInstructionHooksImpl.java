package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.ir.Value;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class ExtendedInstructionHooksImpl implements ExtendedInstructionHooks {
  private static final String SET = "set_name";
  private static final String INSTRUCTION = "instruction";
  private static final String ARGUMENTS = "arguments";
  private static final String TYPE = "type";

  @Override
  public void parseExtInst(OpParser parser, OperationState state) {
    List<Value> values = new ArrayList<>();
    Type type = parseCall(parser, state, values);
    state.addOperands(values).addResultType(type);
  }

  @Override
  public void parseGlobalExtInst(OpParser parser, OperationState state) {
    state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    parser.expect("=");
    List<Value> values = new ArrayList<>();
    state.set(TYPE, AttrKinds.TYPE, parseCall(parser, state, values)).addOperands(values);
  }

  private static Type parseCall(OpParser parser, OperationState state, List<Value> values) {
    String set = parser.parseString();
    EnumKind<? extends SpirvEnum> names = ExtendedSets.debugInstructions(set);
    int number =
        names != null && parser.at(Token.KEYWORD)
            ? names.parseBare(parser).value()
            : parser.parseInt();
    List<Attribute> arguments = new ArrayList<>();
    parser.expect("(");
    while (parser.hasListItem(")", arguments.size())) {
      arguments.add(parseArgument(parser, values));
    }
    state
        .set(SET, AttrKinds.STRING, set)
        .set(INSTRUCTION, AttrKinds.I32, number)
        .setAttribute(ARGUMENTS, ArrayAttr.get(parser.context(), arguments));
    parser.parseAttributeDictionary(state);
    parser.expect(":");
    return parser.parseType();
  }

  private static Attribute parseArgument(OpParser parser, List<Value> values) {
    if (parser.atOperand()) {
      OperandRef operand = parser.parseOperand();
      parser.expect(":");
      values.add(parser.resolve(operand, parser.parseType()));
      return UnitAttr.UNIT;
    }
    return parser.accept("word")
        ? DenseArrayAttr.get(parser.context(), IntegerType.I32, parser.parseInt())
        : parser.parseAttribute(IntegerType.I32);
  }

  @Override
  public void printExtInst(OpPrinter printer, ExtInstOp op) {
    printCall(printer, op, op.setName(), op.instruction(), op.arguments(), op.result().type());
  }

  @Override
  public void printGlobalExtInst(OpPrinter printer, GlobalExtInstOp op) {
    printer.print(' ').printSymbolName(op.symName()).print(" =");
    printCall(printer, op, op.setName(), op.instruction(), op.arguments(), op.type());
  }

  private static void printCall(
      OpPrinter printer, Operation op, String set, int number, ArrayAttr arguments, Type type) {
    SpirvEnum known = ExtendedSets.debugInstruction(op.context(), set, number);
    printer
        .print(' ')
        .printString(set)
        .print(' ')
        .print(known == null ? Integer.toUnsignedString(number) : known.toString())
        .print('(');
    for (int i = 0, next = 0; i < arguments.elements().size(); i++) {
      Attribute argument = arguments.elements().get(i);
      printer.separate(i);
      if (argument instanceof UnitAttr) {
        Value value = op.operand(next++);
        printer.printValue(value).print(" : ").printType(value.type());
      } else if (argument instanceof DenseArrayAttr literal) {
        printer.print("word ").print(literal.get(0));
      } else if (argument instanceof IntegerAttr constant && constant.type() == IntegerType.I32) {
        printer.print(constant.value());
      } else {
        printer.printAttribute(argument);
      }
    }
    printer.print(')');
    printer
        .printAttributeDictionary(op, SymbolTables.NAME, TYPE, SET, INSTRUCTION, ARGUMENTS)
        .print(" : ")
        .printType(type);
  }

  @Override
  public @Nullable Diagnostic verifyExtInst(ExtInstOp op, SymbolTables symbols) {
    if ((op.beforeBlock() || op.afterBlock())
        && ExtendedSets.debugInstructions(op.setName()) == null) {
      return op.error("can stand outside a block only if it is of a set of debug information");
    }
    return verifyCall(
        op, op.setName(), op.instruction(), op.arguments(), op.result().type(), symbols);
  }

  @Override
  public @Nullable Diagnostic verifyGlobalExtInst(GlobalExtInstOp op, SymbolTables symbols) {
    if (!op.setName().startsWith("NonSemantic.")
        && ExtendedSets.debugInstructions(op.setName()) == null) {
      return op.error("can be only of a non-semantic set or one of debug information");
    }
    return verifyCall(op, op.setName(), op.instruction(), op.arguments(), op.type(), symbols);
  }

  private static @Nullable Diagnostic verifyCall(
      Operation op, String set, int number, ArrayAttr arguments, Type type, SymbolTables symbols) {
    if (set.equals("GLSL.std.450") || set.equals("OpenCL.std")) {
      return op.error(
          "cannot be of "
              + set
              + ", whose instructions are ops, and have no number "
              + number
              + " unless an op has it");
    }
    SpirvEnum known = ExtendedSets.debugInstruction(op.context(), set, number);
    if ((known != null || givesNothing(set)) && !(type instanceof VoidType)) {
      return Checks.wrongType(op, "result", "void", type);
    }
    List<Attribute> all = arguments.elements();
    for (int i = 0; i < all.size(); i++) {
      if (!isArgument(all.get(i), ExtendedSets.isLiteral(known, i), op, symbols)) {
        return op.error("cannot take " + TextPrinter.spell(all.get(i)) + " as argument #" + i);
      }
    }
    int expected = Collections.frequency(all, UnitAttr.UNIT);
    return expected == op.operandCount()
        ? null
        : op.error("has places for " + expected + " values, but has " + op.operandCount());
  }

  private static boolean givesNothing(String set) {
    return set.equals("NonSemantic.DebugPrintf") || set.startsWith("NonSemantic.ClspvReflection.");
  }

  private static boolean isArgument(
      Attribute argument, boolean literal, Operation op, SymbolTables symbols) {
    if (literal) {
      return argument instanceof DenseArrayAttr word
          && word.size() == 1
          && word.elementType() == IntegerType.I32;
    }
    return argument instanceof SymbolRefAttr symbol
        ? symbols.lookup(op, symbol) != null
        : argument instanceof TypedAttr
            || argument instanceof StringAttr
            || argument instanceof TypeAttr
            || argument instanceof UnitAttr;
  }
}
