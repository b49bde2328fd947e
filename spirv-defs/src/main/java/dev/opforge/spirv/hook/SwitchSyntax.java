package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.text.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The text of {@code spirv.Switch}: {@code %n : i32, [default: ^a, 7: ^b(%x : f32)]}. */
final class SwitchSyntax {
  private SwitchSyntax() {}

  static void parse(OpParser parser, OperationState state) {
    OperandRef selector = parser.parseOperand();
    parser.expect(":");
    IntegerType type = parser.parseType(IntegerType.class, "an integer type");
    state.addOperand(parser.resolve(selector, type));
    parser.expect(",");
    parser.expect("[");
    if (!parser.accept("default")) {
      throw parser.error("the cases of a switch start with 'default'");
    }
    parser.expect(":");
    state.addSuccessor(parser.parseSuccessor()).addOperands(parser.parseSuccessorOperands());

    long[] literals = new long[8];
    List<Value> operands = new ArrayList<>();
    List<Integer> segments = new ArrayList<>();
    while (parser.hasListItem("]", 1)) {
      if (segments.size() == literals.length) {
        literals = Arrays.copyOf(literals, literals.length * 2);
      }
      if (!parser.at(Token.INTEGER) && !parser.at("-")) {
        throw parser.error("a case starts with an integer");
      }
      // Literals print as unsigned whatever the selector's signedness, so both spellings are read.
      literals[segments.size()] = parser.parseScalarBits(IntegerType.get(type.width()));
      parser.expect(":");
      state.addSuccessor(parser.parseSuccessor());
      List<Value> passed = parser.parseSuccessorOperands();
      operands.addAll(passed);
      segments.add(passed.size());
    }
    state.addOperands(operands).set("case_operand_segments", AttrKinds.DENSE_I32_ARRAY, segments);
    if (!segments.isEmpty()) {
      VectorType vector = VectorType.get(parser.context(), segments.size(), type);
      state.setAttribute(
          "literals",
          ElementsAttr.get(parser.context(), vector, Arrays.copyOf(literals, segments.size())));
    }
    parser.parseAttributeDictionary(state);
  }

  static void print(OpPrinter printer, SwitchOp op) {
    Type type = op.selector().type();
    printer.print(' ');
    printer.printValue(op.selector()).print(" : ").printType(type).print(", [");
    printer.printNewline().print("  default: ");
    printTarget(printer, op, 0);
    ElementsAttr literals = op.literals();
    if (literals != null) {
      long mask = -1L >>> (Long.SIZE - Components.width(type));
      for (int i = 1; i < op.successorCount(); i++) {
        printer.print(',');
        printer
            .printNewline()
            .print("  ")
            .print(Long.toUnsignedString(literals.bits(i - 1) & mask))
            .print(": ");
        printTarget(printer, op, i);
      }
      printer.printNewline();
    }
    printer.print(']');
    printer.printAttributeDictionary(op, "literals", "case_operand_segments");
  }

  static void printTarget(OpPrinter printer, Operation branch, int index) {
    printer
        .printSuccessor(branch.successor(index))
        .printSuccessorOperands(branch.successorOperands(index));
  }
}
