package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.ir.Value;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.instruction.InstructionReader;
import dev.opforge.text.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Steps through the instructions of a binary, and resolves the ids among their operands. */
final class Cursor implements InstructionReader {
  final Context context;
  final Annotations annotations = new Annotations(this);
  final LocalValues locals;
  final Symbols symbols;

  // All cursors of a binary share these; see awaitTurn.
  final IdSpace ids;
  final Mentions mentions;
  final SymbolNames names;
  final GlobalReader globals;

  /** The ops of module level that this cursor has read. */
  final Block body;

  /**
   * The ops that may break a rule which only text must keep; that shows once the module is whole.
   */
  final List<Operation> awaitingWaivers = new ArrayList<>();

  int opcode;

  /** The offset of the current instruction. */
  int start;

  /** While a type or constant is read, the ids that it is made of; otherwise ids count as used. */
  @Nullable List<Declaration> parts;

  /** The place of the functions being read among those that are read at the same time. */
  @Nullable Turn turn;

  private final Cursor main;
  private final String file;
  private final int[] words;
  private final Opcodes opcodes;
  private int position;
  private long expanded;
  private int end = BinaryFormat.HEADER_WORDS;

  Cursor(Context context, String file, int[] words) {
    this.context = context;
    this.file = file;
    this.words = words;
    body = new Block(context);
    main = this;
    ids = new IdSpace(words);
    mentions = new Mentions(this);
    names = new SymbolNames(this);
    globals = new GlobalReader(this);
    opcodes = new Opcodes(context, file);
    locals = new LocalValues(this);
    symbols = new Symbols(this, null);
  }

  /** Creates a cursor for some functions, which may be read at the same time as others. */
  Cursor(Cursor main) {
    this.main = main;
    context = main.context;
    file = main.file;
    words = main.words;
    body = new Block(context);
    ids = main.ids;
    mentions = main.mentions;
    names = main.names;
    globals = main.globals;
    opcodes = new Opcodes(context, file);
    locals = new LocalValues(this);
    symbols = new Symbols(this, main.symbols);
  }

  /**
   * Waits until all earlier functions have been read. A function's reader calls this before it
   * touches shared state that functions change, so the result is that of reading in order.
   */
  void awaitTurn() {
    if (turn != null) {
      turn.await();
    }
  }

  /** Moves to the next instruction, or returns false at the end. */
  boolean next() {
    if (end == words.length) {
      return false;
    }
    moveTo(end);
    return true;
  }

  void moveTo(int offset) {
    start = offset;
    opcode = words[offset] & 0xFFFF;
    int length = words[offset] >>> 16;
    if (length == 0 || length > words.length - offset) {
      throw error(
          length == 0
              ? "an instruction cannot have 0 words"
              : "the binary ends inside this instruction of " + length + " words");
    }
    position = offset + 1;
    end = offset + length;
  }

  /** Returns the offset of the next word. */
  int position() {
    return position;
  }

  /** Returns to a place that {@link #start} and {@link #position()} gave. */
  void resume(int instruction, int word) {
    moveTo(instruction);
    position = word;
  }

  /** Like {@link #hasMore}, but goes on into a following instruction that continues this one. */
  boolean hasMoreContinuedBy(int continuation) {
    while (position == end && end < words.length && (words[end] & 0xFFFF) == continuation) {
      moveTo(end);
    }
    return hasMore();
  }

  /** Counts what the IR repeats although the binary says it once. */
  void expand(long parts, String cause) {
    awaitTurn();
    main.expanded += parts;
    if (main.expanded > Limits.EXPANDED_SIZE) {
      throw error(cause + " expand past the limit of " + Limits.EXPANDED_SIZE + " words");
    }
  }

  int lengthAt(int offset) {
    return words[offset] >>> 16;
  }

  int opcodeAt(int offset) {
    return words[offset] & 0xFFFF;
  }

  void copyInstruction(int offset, int[] target, int at) {
    System.arraycopy(words, offset, target, at, lengthAt(offset));
  }

  /** Returns the offset of the next instruction. */
  int end() {
    return end;
  }

  void skipRest() {
    position = end;
  }

  void expectEnd() {
    if (position != end) {
      throw error("the instruction has " + (end - position) + " words too many");
    }
  }

  /** Returns the op for a core instruction whose encoding is generated, or null. */
  @Nullable OpKind ordinaryKind(int code) {
    return opcodes.kindOf(code);
  }

  Location location() {
    return opcodes.locationOf(opcode).at(start);
  }

  Location location(String instruction) {
    return new Location.InBinary(file, start, instruction);
  }

  /** Starts the op of the current instruction, in a state that has made another. */
  OperationState restart(OperationState state, OpKind kind) {
    return state.reset(kind, opcodes.locationOf(opcode), start);
  }

  /** Returns a builder whose ops have the current location and go to the end of a block. */
  Builder builder(Block block) {
    return Builder.atEnd(block).setLocation(location());
  }

  OperationState start(OpKind kind) {
    return new OperationState(context, kind, location());
  }

  /** Reads the arguments of an op whose encoding is generated. */
  void decode(OperationState state) {
    Objects.requireNonNull(Objects.requireNonNull(Instruction.of(state.kind())).encoding())
        .decode(this, state);
  }

  /** Reads an instruction of module level that defines no id. */
  void readStatement(OpKind kind) {
    OperationState state = start(kind);
    decode(state);
    body.append(Operation.create(state));
  }

  @Override
  public Context context() {
    return context;
  }

  @Override
  public boolean hasMore() {
    return position < end;
  }

  @Override
  public DiagnosticException error(String message) {
    return new DiagnosticException(location(), message);
  }

  @Override
  public int word() {
    if (position == end) {
      throw error("the instruction ends before all its operands");
    }
    return words[position++];
  }

  /** Returns the next word without taking it. */
  int peek() {
    int word = word();
    position--;
    return word;
  }

  @Override
  public String string() {
    byte[] bytes = new byte[(end - position) * Integer.BYTES];
    for (int length = 0; ; ) {
      if (!hasMore()) {
        throw error("a string does not end inside its instruction");
      }
      int word = word();
      for (int i = 0; i < Integer.BYTES; i++, word >>>= Byte.SIZE) {
        if ((word & 0xFF) == 0) {
          return Utf8.decode(bytes, 0, length);
        }
        bytes[length++] = (byte) word;
      }
    }
  }

  /** Reads a number of an integer or float type. */
  long number(Type type) {
    int width = BinaryFormat.widthOf(type);
    long bits = width <= Integer.SIZE ? word() : doubleWord();
    boolean signed = type instanceof IntegerType integer && integer.isSigned();
    for (int low = Long.SIZE; low < width; low += Integer.SIZE) {
      int mask = signed || width - low >= Integer.SIZE ? -1 : (1 << (width - low)) - 1;
      if (word() != (bits < 0 ? mask : 0)) {
        throw error("an integer is past the limit of 64 bits");
      }
    }
    return bits;
  }

  /** Reads the id that an instruction of module level defines. */
  Declaration defineGlobal() {
    Declaration declaration = ids.declaration(ids.define(word(), start));
    declaration.location = location();
    return declaration;
  }

  boolean isLocal(int id) {
    return ids.isLocal(id, start);
  }

  Declaration declarationOf(int id) {
    Declaration known = ids.findDeclaration(id);
    if (known != null) {
      return known;
    }
    awaitTurn();
    return ids.declaration(id);
  }

  /** Reads an id of module level, and notes that it is needed. */
  Declaration declaration() {
    Declaration declaration = declarationOf(word());
    if (parts == null) {
      declaration.markUsed();
    } else {
      parts.add(declaration);
    }
    return declaration;
  }

  DiagnosticException misused(Declaration declaration, String expected) {
    boolean unknown = declaration.location == null && !isLocal(declaration.id);
    return error(
        "%"
            + declaration.id
            + (unknown ? " is not defined before this use" : " is not " + expected));
  }

  @Override
  public Value value() {
    return locals.resolve(word());
  }

  @Override
  public Type type() {
    Declaration declaration = declaration();
    Type type =
        declaration.type != null || this != main
            ? declaration.type
            : globals.types.resolveForwardPointer(declaration);
    if (type == null) {
      throw misused(declaration, "a type");
    }
    return type;
  }

  @Override
  public String symbol() {
    return symbols.symbolOf(declaration());
  }

  @Override
  public String stringId() {
    Declaration declaration = declaration();
    if (declaration.string == null) {
      throw misused(declaration, "a string");
    }
    return declaration.string;
  }

  @Override
  public Attribute constant() {
    Declaration declaration = declaration();
    if (declaration.string != null) {
      return StringAttr.get(context, declaration.string);
    }
    if (declaration.type != null) {
      return TypeAttr.get(context, declaration.type);
    }
    // A type's operands are numbers or symbols, so a null among them gets a symbol.
    boolean inline =
        !declaration.replicated
            && (parts == null
                || declaration.constant instanceof ScalarAttr
                || declaration.constant instanceof ElementsAttr);
    return inline && declaration.constant instanceof TypedAttr typed
        ? typed
        : SymbolRefAttr.get(context, symbols.symbolOf(declaration));
  }

  @Override
  public int intConstant() {
    Declaration declaration = declaration();
    if (declaration.constant instanceof IntegerAttr number
        && !declaration.replicated
        && BinaryFormat.widthOf(number.type()) == Integer.SIZE) {
      return (int) number.value();
    }
    throw misused(declaration, "a 32-bit integer constant");
  }

  @Override
  public <E extends Attribute & EnumAttr> void enumConstantOrValue(
      OperationState state, int slot, EnumKind<E> kind) {
    Declaration declaration = ids.findDeclaration(peek());
    E known =
        declaration != null
                && !mentions.has(declaration.id)
                && !declaration.replicated
                && declaration.constant instanceof IntegerAttr number
                && number.type() == IntegerType.I32
            ? kind.byValue(context, (int) number.value())
            : null;
    if (known == null) {
      state.setAttributeOperand(slot, value());
    } else {
      position++;
      state.setAttribute(slot, known);
    }
  }
}
