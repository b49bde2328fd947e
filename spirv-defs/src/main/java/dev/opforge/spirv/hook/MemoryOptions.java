package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.instruction.InstructionReader;
import dev.opforge.spirv.instruction.InstructionWriter;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The options of one pointer of a load, store or copy: {@code ["Aligned|MakePointerVisible", 4,
 * %scope : i32]}.
 */
final class MemoryOptions {
  /** The options of a load, a store or a copy's target. */
  static final MemoryOptions FIRST = new MemoryOptions("memory_access", "alignment");

  /** The options of a copy's source. */
  static final MemoryOptions SOURCE = new MemoryOptions("source_memory_access", "source_alignment");

  /** The attributes that the options show. */
  static final String[] ATTRIBUTES = {FIRST.mask, FIRST.alignment, SOURCE.mask, SOURCE.alignment};

  private final String mask;
  private final String alignment;

  private MemoryOptions(String mask, String alignment) {
    this.mask = mask;
    this.alignment = alignment;
  }

  @Nullable MemoryAccess access(Operation op) {
    return (MemoryAccess) op.attribute(mask);
  }

  @Nullable IntegerAttr alignment(Operation op) {
    return (IntegerAttr) op.attribute(alignment);
  }

  /** Returns the number of operands that an op's options take. */
  int operandCount(Operation op) {
    return Parameter.idCount(access(op));
  }

  static boolean isAligned(@Nullable MemoryAccess access) {
    return access != null && (access.value() & MemoryAccess.Aligned.value()) != 0;
  }

  /** Reads the options if there are any, and adds their operands to a list. */
  void parse(OpParser parser, OperationState state, List<Value> operands) {
    if (!parser.accept("[")) {
      return;
    }
    MemoryAccess access = MemoryAccess.KIND.parseQuoted(parser);
    state.setAttribute(mask, access);
    if (isAligned(access)) {
      parser.expect(",");
      state.set(alignment, AttrKinds.I32, AttrKinds.I32.parse(parser));
    }
    for (int i = Parameter.idCount(access); i > 0; i--) {
      if (!parser.accept(",")) {
        throw parser.expected("', %value : type' for the scope or list that " + access + " takes");
      }
      OperandRef operand = parser.parseOperand();
      parser.expect(":");
      operands.add(parser.resolve(operand, parser.parseType()));
    }
    parser.expect("]");
  }

  /** Prints the options if there are any; their operands start at a position among the op's. */
  void print(OpPrinter printer, Operation op, int firstOperand) {
    MemoryAccess access = access(op);
    if (access == null) {
      return;
    }
    printer.print(" [\"").print(access.toString()).print('"');
    IntegerAttr bytes = alignment(op);
    if (bytes != null) {
      printer.print(", ").print(TypeOperands.valueOf(bytes));
    }
    for (Value operand : op.operands(firstOperand, firstOperand + Parameter.idCount(access))) {
      printer.print(", ");
      printer.printValue(operand).print(" : ").printType(operand.type());
    }
    printer.print(']');
  }

  /** Undoes the short form's repetition of a copy's only list, which versions before 1.4 forbid. */
  static void dropRepeatedSource(OperationState state) {
    if (state.operandCount() == 2
        && Objects.equals(state.attribute(FIRST.mask), state.attribute(SOURCE.mask))
        && state.attribute(FIRST.alignment) == state.attribute(SOURCE.alignment)) {
      state.setAttribute(SOURCE.mask, null).setAttribute(SOURCE.alignment, null);
    }
  }

  /** Tells whether the short form gives a copy's options back as they are. */
  static boolean survivesRepetition(Operation copy) {
    MemoryAccess source = SOURCE.access(copy);
    return copy.operandCount() == 2
        && (source == null
            || !source.equals(FIRST.access(copy))
            || SOURCE.alignment(copy) != FIRST.alignment(copy));
  }

  /**
   * Writes the options, or None if there are none; their operands start at a position among the
   * op's.
   */
  void encode(InstructionWriter out, Operation op, int firstOperand) {
    out.enumWord(Objects.requireNonNullElse(access(op), MemoryAccess.None));
    IntegerAttr bytes = alignment(op);
    if (bytes != null) {
      out.word((int) bytes.value());
    }
    out.values(op.operands(firstOperand, firstOperand + operandCount(op)));
  }

  /** Reads the options if the instruction goes on, and appends their operands to the op's. */
  void decode(InstructionReader in, OperationState state) {
    if (in.hasMore()) {
      MemoryAccess access = in.enumWord(MemoryAccess.KIND);
      state.setAttribute(mask, access);
      if (isAligned(access)) {
        state.set(alignment, AttrKinds.I32, in.word());
      }
      state.addOperands(in.values(Parameter.idCount(access)));
    }
  }

  /** Checks the alignment and the scopes of an op that has the right number of operands. */
  @Nullable Diagnostic verify(Operation op, int firstOperand) {
    IntegerAttr bytes = alignment(op);
    MemoryAccess access = access(op);
    if (isAligned(access) != (bytes != null)) {
      return op.error(
          "must have '" + alignment + "' if and only if '" + mask + "' includes Aligned");
    }
    if (bytes != null && Integer.bitCount((int) bytes.value()) != 1) {
      return op.error("has the alignment " + bytes.value() + ", which is no power of two");
    }
    int scopeBits =
        MemoryAccess.MakePointerAvailable.value() | MemoryAccess.MakePointerVisible.value();
    for (int i = 0; access != null && i < Integer.bitCount(access.value() & scopeBits); i++) {
      Type scope = op.operand(firstOperand + i).type();
      if (!SpirvConstraints.isInteger32(scope)) {
        return Checks.wrongType(op, "scope", "a 32-bit integer", scope);
      }
    }
    return null;
  }
}
