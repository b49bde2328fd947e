package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.shape.Opcode;

/** Writes the instructions of extended sets that have no ops of their own. */
final class ExtInstWriter {
  private ExtInstWriter() {}

  /** Writes an instruction in a function, and returns its id. */
  static int write(Assembler out, ExtInstOp op, Words target) {
    int id = out.values.define(op.result());
    int mark = begin(out, op.forwardRefs(), op.result().type(), id, op.setName(), op.instruction());
    writeArguments(out, op, op.arguments());
    out.end(mark, target);
    return id;
  }

  /** Writes all the words of an instruction of module level, and returns the mark that ends it. */
  static int begin(Assembler out, GlobalExtInstOp op, int id) {
    int mark = begin(out, op.forwardRefs(), op.type(), id, op.setName(), op.instruction());
    writeArguments(out, op, op.arguments());
    return mark;
  }

  /** Tells whether an op is an instruction of module level that may name what is defined later. */
  static boolean mayReferAhead(Operation op) {
    return op instanceof GlobalExtInstOp instruction
        && (instruction.forwardRefs() || !instruction.setName().startsWith("NonSemantic."));
  }

  private static int begin(
      Assembler out, boolean forwardRefs, Type type, int id, String set, int instruction) {
    int mark =
        out.constants.begin(
            forwardRefs ? Opcode.OpExtInstWithForwardRefsKHR : Opcode.OpExtInst, type, id);
    out.word(out.idOfImport(set));
    out.word(instruction);
    return mark;
  }

  private static void writeArguments(Assembler out, Operation op, ArrayAttr arguments) {
    int next = 0;
    for (Attribute argument : arguments.elements()) {
      if (argument instanceof UnitAttr) {
        out.value(op.operand(next++));
      } else if (argument instanceof DenseArrayAttr literal) {
        out.word((int) literal.get(0));
      } else {
        out.constant(argument);
        if (argument instanceof SymbolRefAttr symbol
            && !mayReferAhead(op)
            && op.attribute("forward_refs") == null) {
          out.symbols.checkDefined(symbol.name());
        }
      }
    }
  }
}
