package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.InstructionReader;
import dev.opforge.spirv.instruction.InstructionWriter;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.CopyMemoryOp;
import dev.opforge.spirv.op.CopyMemorySizedOp;
import dev.opforge.spirv.op.KHRUntypedPrefetchOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text and the rules of loads, stores and copies. */
final class MemoryHooksImpl implements MemoryHooks {
  private static final int MOST_PREFETCH_HINTS = 3;

  @Override
  public void parseLoad(OpParser parser, OperationState state) {
    StorageClass storageClass = PointerSyntax.parseStorageClass(parser);
    OperandRef pointer = parser.parseOperand();
    List<Value> options = parseOptions(parser, state, false);
    state.addResultType(parseTypes(parser, state, storageClass, pointer)).addOperands(options);
  }

  @Override
  public void printLoad(OpPrinter printer, LoadOp op) {
    PointerSyntax.print(printer, op.ptr(), PointerSyntax.isShort(op.ptr().type()));
    printRest(printer, op, 1, op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifyLoad(LoadOp op, SymbolTables symbols) {
    return verifyAccess(op, "result", op.result().type(), 1);
  }

  @Override
  public List<Type> inferLoadedType(OperationState state) {
    Type pointer = state.operand(0).type();
    return List.of(Checks.derived(Pointers.pointee(pointer), "the type pointed to by", pointer));
  }

  @Override
  public void parseStore(OpParser parser, OperationState state) {
    StorageClass storageClass = PointerSyntax.parseStorageClass(parser);
    OperandRef pointer = parser.parseOperand();
    parser.expect(",");
    OperandRef value = parser.parseOperand();
    List<Value> options = parseOptions(parser, state, false);
    Type type = parseTypes(parser, state, storageClass, pointer);
    state.addOperand(parser.resolve(value, type)).addOperands(options);
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printStore(OpPrinter printer, StoreOp op) {
    PointerSyntax.print(printer, op.ptr(), PointerSyntax.isShort(op.ptr().type()));
    printer.print(", ");
    printer.printValue(op.value());
    printRest(printer, op, 2, op.value().type());
  }

  @Override
  public @Nullable Diagnostic verifyStore(StoreOp op, SymbolTables symbols) {
    StorageClass storage = Pointers.storageClass(op.operand(0).type());
    if (storage == StorageClass.Input
        || storage == StorageClass.UniformConstant
        || storage == StorageClass.PushConstant) {
      return op.error("cannot write to " + storage + " storage, which is read-only");
    }
    return verifyAccess(op, "operand 'value'", op.value().type(), 2);
  }

  /** Reads the options, the attributes and the colon, and returns the options' operands. */
  private static List<Value> parseOptions(
      OpParser parser, OperationState state, boolean withSource) {
    List<Value> operands = new ArrayList<>(0);
    MemoryOptions.FIRST.parse(parser, state, operands);
    if (withSource && parser.accept(",")) {
      MemoryOptions.SOURCE.parse(parser, state, operands);
    }
    parser.parseAttributeDictionary(state);
    parser.expect(":");
    return operands;
  }

  /** Reads the types of a load or store, adds its pointer, and returns the type of its value. */
  private static Type parseTypes(
      OpParser parser,
      OperationState state,
      @Nullable StorageClass storageClass,
      OperandRef pointer) {
    if (storageClass == null) {
      state.addOperand(parser.resolve(pointer, PointerSyntax.parseType(parser)));
      parser.expect(",");
      return parser.parseType();
    }
    Type value = parser.parseType();
    state.addOperand(PointerSyntax.resolve(parser, pointer, value, storageClass));
    return value;
  }

  private static void printRest(OpPrinter printer, Operation op, int firstOption, Type value) {
    MemoryOptions.FIRST.print(printer, op, firstOption);
    printer.printAttributeDictionary(op, MemoryOptions.ATTRIBUTES).print(" : ");
    Type pointer = op.operand(0).type();
    if (!PointerSyntax.isShort(pointer)) {
      printer.printType(pointer).print(", ");
    }
    printer.printType(value);
  }

  private static @Nullable Diagnostic verifyAccess(
      Operation op, String part, Type value, int firstOption) {
    if (op.operand(0).type() instanceof PointerType pointer && pointer.pointee() != value) {
      return Checks.unrelatedType(
          op, part, "the type that the pointer points to", pointer.pointee(), value);
    }
    return MemoryOptions.FIRST.verify(op, firstOption);
  }

  @Override
  public void parseCopy(OpParser parser, OperationState state) {
    if (parser.atOperand()) {
      parseLongCopy(parser, state, 2);
      return;
    }
    StorageClass targetClass = StorageClass.KIND.parseQuoted(parser);
    OperandRef target = parser.parseOperand();
    parser.expect(",");
    StorageClass sourceClass = StorageClass.KIND.parseQuoted(parser);
    OperandRef source = parser.parseOperand();
    List<Value> options = parseOptions(parser, state, true);
    Type object = parser.parseType();
    state.addOperand(PointerSyntax.resolve(parser, target, object, targetClass));
    state.addOperand(PointerSyntax.resolve(parser, source, object, sourceClass));
    state.addOperands(options);
    parser.parseAttributeDictionary(state);
    MemoryOptions.dropRepeatedSource(state);
  }

  @Override
  public void printCopy(OpPrinter printer, CopyMemoryOp op) {
    if (!PointerSyntax.isShort(op.target().type())
        || !PointerSyntax.isShort(op.source().type())
        || !MemoryOptions.survivesRepetition(op)) {
      printLongCopy(printer, op, 2);
      return;
    }
    // The doubled spaces are MLIR's, and so is repeating a single list of options.
    printer.print(' ');
    PointerSyntax.print(printer, op.target(), true);
    printer.print(", ");
    PointerSyntax.print(printer, op.source(), true);
    MemoryOptions.FIRST.print(printer, op, 2);
    MemoryOptions second =
        op.sourceMemoryAccess() == null ? MemoryOptions.FIRST : MemoryOptions.SOURCE;
    if (second.access(op) != null) {
      printer.print(", ");
      second.print(printer, op, 2);
    }
    printer.printAttributeDictionary(op, MemoryOptions.ATTRIBUTES).print(" : ");
    printer.printType(Objects.requireNonNull(Pointers.pointee(op.target().type())));
  }

  @Override
  public void parseSizedCopy(OpParser parser, OperationState state) {
    parseLongCopy(parser, state, 3);
  }

  @Override
  public void printSizedCopy(OpPrinter printer, CopyMemorySizedOp op) {
    printLongCopy(printer, op, 3);
  }

  private static void parseLongCopy(OpParser parser, OperationState state, int count) {
    List<OperandRef> operands = new ArrayList<>(List.of(parser.parseOperand()));
    while (operands.size() < count) {
      parser.expect(",");
      operands.add(parser.parseOperand());
    }
    List<Value> options = parseOptions(parser, state, true);
    state.addOperands(parser.resolve(operands, parser.parseTypes())).addOperands(options);
  }

  private static void printLongCopy(OpPrinter printer, Operation op, int count) {
    printer.print(' ');
    printer.printValues(op.operands(0, count));
    MemoryOptions.FIRST.print(printer, op, count);
    if (MemoryOptions.SOURCE.access(op) != null) {
      printer.print(',');
      MemoryOptions.SOURCE.print(printer, op, count + MemoryOptions.FIRST.operandCount(op));
    }
    printer.printAttributeDictionary(op, MemoryOptions.ATTRIBUTES).print(" : ");
    printer.printTypesOf(op.operands(0, count));
  }

  @Override
  public void encodeAnyCopy(InstructionWriter out, Operation op) {
    int first = op.kind().operands().size() - 1;
    out.values(op.operands(0, first));
    boolean hasSource = MemoryOptions.SOURCE.access(op) != null;
    if (hasSource || MemoryOptions.FIRST.access(op) != null) {
      MemoryOptions.FIRST.encode(out, op, first);
    }
    if (hasSource) {
      MemoryOptions.SOURCE.encode(out, op, first + MemoryOptions.FIRST.operandCount(op));
    }
  }

  @Override
  public void decodeAnyCopy(InstructionReader in, OperationState state) {
    state.addOperands(in.values(state.kind().operands().size() - 1));
    MemoryOptions.FIRST.decode(in, state);
    MemoryOptions.SOURCE.decode(in, state);
  }

  @Override
  public @Nullable Diagnostic verifyCopyOptions(Operation op, SymbolTables symbols) {
    int first = op.kind().operands().size() - 1;
    int second = first + MemoryOptions.FIRST.operandCount(op);
    int expected = second + MemoryOptions.SOURCE.operandCount(op);
    if (op.operandCount() != expected) {
      return op.error(
          "has options that call for " + expected + " operands in all, not " + op.operandCount());
    }
    Diagnostic error = MemoryOptions.FIRST.verify(op, first);
    return error != null ? error : MemoryOptions.SOURCE.verify(op, second);
  }

  @Override
  public @Nullable Diagnostic verifyCopy(CopyMemoryOp op, SymbolTables symbols) {
    Type target = Pointers.pointee(op.target().type());
    Type source = Pointers.pointee(op.source().type());
    if ((target == null && source == null)
        || target instanceof VoidType
        || source instanceof VoidType) {
      return op.error(
          "cannot tell from its pointers how much to copy; use 'spirv.CopyMemorySized'");
    }
    return target == null || source == null || target == source
        ? null
        : op.error("cannot copy '" + source + "' to '" + target + "'");
  }

  @Override
  public @Nullable Diagnostic verifyPrefetch(KHRUntypedPrefetchOp op, SymbolTables symbols) {
    if (!StorageClass.CrossWorkgroup.equals(Pointers.storageClass(op.pointer().type()))) {
      return Checks.wrongType(
          op, "operand 'pointer'", "a CrossWorkgroup pointer", op.pointer().type());
    }
    boolean valid = op.hints().size() <= MOST_PREFETCH_HINTS;
    for (Value hint : op.hints()) {
      valid &= ConstantOperands.isConstant(hint);
    }
    return valid
        ? null
        : op.error("takes at most " + MOST_PREFETCH_HINTS + " hints, all of them constants");
  }
}
