package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Limits;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.binary.WordKey;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.instruction.InstructionWriter;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Builds instructions on a stack, because an operand may need a type or constant to be declared
 * first, and files each finished one in its section.
 */
final class Assembler implements InstructionWriter {
  final SpirvModuleOp module;
  final VceAttr requirements;
  final TargetEnvironment environment;
  final Context context;
  final TypeWriter types = new TypeWriter(this);
  final ConstantWriter constants = new ConstantWriter(this);
  final SymbolWriter symbols = new SymbolWriter(this);
  final ValueIds values = new ValueIds(this);
  final AnnotationWriter annotations = new AnnotationWriter(this);
  final LinkCheck links = new LinkCheck(this);
  final DeclarationCheck rules = new DeclarationCheck(this);

  /** Whether to refuse what can be written, but makes no valid binary. */
  final boolean checked;

  /** The op at which errors are reported. */
  Operation current;

  private final Words[] sections = new Words[Section.values().length];
  private final Words stack = new Words();
  private final Map<String, Integer> strings = new HashMap<>();
  private final Map<String, Integer> imports = new HashMap<>();
  private final Map<WordKey, Integer> declared = new HashMap<>();
  private int bound = 1;
  private int depth;
  private long dataWords;

  Assembler(SpirvModuleOp module, VceAttr requirements, boolean checked) {
    this.checked = checked;
    this.module = module;
    this.requirements = requirements;
    environment = TargetEnvironment.of(requirements);
    context = module.context();
    current = module;
    for (int i = 0; i < sections.length; i++) {
      sections[i] = new Words();
    }
  }

  DiagnosticException error(String message) {
    return new DiagnosticException(current.error(message));
  }

  /** Guards a recursion through declarations that depend on one another. */
  void descend() {
    if (++depth > Limits.DECLARATION_CHAIN) {
      throw error(
          "depends on a chain of declarations that is longer than the limit of "
              + Limits.DECLARATION_CHAIN);
    }
    DeepWork.reach(depth);
  }

  void ascend() {
    depth--;
  }

  /** Splats and aliases let a short text ask for any amount of these words. */
  private void countData(int words) {
    dataWords += words;
    if (dataWords > Limits.DATA_WORDS) {
      throw error(
          "takes the types, constants and strings of the binary past the limit of "
              + Limits.DATA_WORDS
              + " words");
    }
  }

  Words section(Section section) {
    return sections[section.ordinal()];
  }

  int newId() {
    if (bound == BinaryFormat.ID_BOUND) {
      throw error("needs more ids than SPIR-V's limit of " + BinaryFormat.ID_BOUND);
    }
    return bound++;
  }

  /** Starts an instruction, and returns the mark that ends it. */
  int begin(int opcode) {
    stack.add(opcode);
    return stack.size() - 1;
  }

  void end(int mark, Section section) {
    end(mark, section(section));
  }

  void end(int mark, Words target) {
    int length = stack.size() - mark;
    if (length > BinaryFormat.LONGEST_INSTRUCTION) {
      endContinued(mark, target);
      return;
    }
    stack.set(mark, stack.get(mark) | length << 16);
    stack.moveTo(target, mark);
  }

  /** Writes an instruction that has only words. */
  void emit(Words target, int opcode, int... words) {
    target.add((words.length + 1) << 16 | opcode);
    for (int word : words) {
      target.add(word);
    }
  }

  private void endContinued(int mark, Words target) {
    int continuation = checkLength(stack.get(mark), stack.size() - mark);
    int opcode = stack.get(mark);
    for (int from = mark + 1; from < stack.size(); opcode = continuation) {
      int to = Math.min(stack.size(), from + BinaryFormat.LONGEST_INSTRUCTION - 1);
      target.add((to - from + 1) << 16 | opcode);
      target.addAll(stack, from, to);
      from = to;
    }
    stack.truncate(mark);
  }

  /** Refuses an instruction that is too long; otherwise returns the opcode that continues it. */
  int checkLength(int opcode, long length) {
    int continuation =
        switch (opcode) {
          case Opcode.OpTypeStruct -> Opcode.OpTypeStructContinuedINTEL;
          case Opcode.OpConstantComposite -> Opcode.OpConstantCompositeContinuedINTEL;
          case Opcode.OpSpecConstantComposite -> Opcode.OpSpecConstantCompositeContinuedINTEL;
          default -> 0;
        };
    boolean continues =
        continuation != 0
            && requirements.capabilities().contains(Capability.LongConstantCompositeINTEL);
    int limit = continues ? Limits.EXPANDED_SIZE : BinaryFormat.LONGEST_INSTRUCTION;
    if (length > limit) {
      String remedy =
          continuation != 0 && !continues
              ? "; the capability " + Capability.LongConstantCompositeINTEL + " allows more"
              : "";
      throw error(
          "needs an instruction of " + length + " words, past the limit of " + limit + remedy);
    }
    return continuation;
  }

  /**
   * Ends a type or constant whose id, at an offset from its mark, is still 0, and returns that id.
   * A shared one is declared once for all that have the same words and the same variant.
   */
  int endDeclaration(int mark, int idOffset, boolean shared, int variant) {
    countData(stack.size() - mark);
    WordKey key = null;
    if (shared) {
      stack.set(mark + idOffset, variant);
      key = stack.keyFrom(mark);
      Integer known = declared.get(key);
      if (known != null) {
        stack.truncate(mark);
        return known;
      }
    }
    int id = newId();
    stack.set(mark + idOffset, id);
    end(mark, Section.GLOBALS);
    if (key != null) {
      declared.put(key, id);
    }
    return id;
  }

  /** Returns the id that the next declaration would get, which tells whether one was new. */
  int nextId() {
    return bound;
  }

  int idOfString(String text) {
    return idOfText(strings, text, Opcode.OpString, Section.STRINGS);
  }

  int idOfImport(String set) {
    return idOfText(imports, set, Opcode.OpExtInstImport, Section.IMPORTS);
  }

  private int idOfText(Map<String, Integer> known, String text, int opcode, Section section) {
    Integer id = known.get(text);
    if (id == null) {
      id = newId();
      known.put(text, id);
      int mark = begin(opcode);
      word(id);
      string(text);
      end(mark, section);
    }
    return id;
  }

  /** Returns the instruction of an op whose encoding is generated. */
  Instruction instructionOf(Operation op) {
    Instruction instruction = Instruction.of(op.kind());
    if (instruction == null || instruction.encoding() == null) {
      throw new DiagnosticException(op.error("has no binary form here"));
    }
    return instruction;
  }

  /**
   * Writes an op whose encoding is generated; its type and id are 0 if it has none. Returns the
   * instruction's id.
   */
  int encode(Operation op, int type, int id, Words target) {
    Instruction instruction = instructionOf(op);
    String set = instruction.set();
    int mark = begin(set == null ? instruction.opcode() : Opcode.OpExtInst);
    if (set != null && id == 0) {
      // Every extended instruction has a result.
      type = types.idOf(VoidType.get(context));
      id = newId();
    }
    if (type != 0) {
      word(type);
    }
    if (id != 0) {
      word(id);
    }
    if (set != null) {
      word(idOfImport(set));
      word(instruction.opcode());
    }
    Objects.requireNonNull(instruction.encoding()).encode(this, op);
    end(mark, target);
    return id;
  }

  byte[] finish() {
    long size = BinaryFormat.HEADER_WORDS;
    for (Words section : sections) {
      size += section.total();
    }
    if (size * Integer.BYTES > Limits.INPUT_SIZE) {
      throw error("is larger than the limit of " + Limits.INPUT_SIZE + " bytes");
    }
    ByteBuffer bytes =
        ByteBuffer.allocate((int) size * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    IntBuffer out =
        bytes
            .asIntBuffer()
            .put(new int[] {BinaryFormat.MAGIC, requirements.version().value(), 0, bound, 0});
    for (Words section : sections) {
      section.writeTo(out);
    }
    return bytes.array();
  }

  @Override
  public void word(int word) {
    stack.add(word);
  }

  @Override
  public void string(String text) {
    byte[] bytes = Utf8.encode(text);
    bytes(bytes, 0, bytes.length);
  }

  /** Writes some bytes of a string. */
  void bytes(byte[] bytes, int from, int to) {
    countData((to - from) / Integer.BYTES);
    int word = 0;
    for (int i = 0; i < to - from; i++) {
      if (bytes[from + i] == 0) {
        throw error("has a string with a zero byte, which would end it early");
      }
      word |= (bytes[from + i] & 0xFF) << (i % Integer.BYTES * Byte.SIZE);
      if (i % Integer.BYTES == Integer.BYTES - 1) {
        word(word);
        word = 0;
      }
    }
    word(word);
  }

  /** Writes a number in as many words as its type needs. */
  void number(Type type, long bits) {
    int width = BinaryFormat.widthOf(type);
    countData(width > Long.SIZE ? width / Integer.SIZE : 0);
    boolean signed = type instanceof IntegerType integer && integer.isSigned();
    for (int low = 0; low < width; low += Integer.SIZE) {
      boolean extendsWithZeros = type instanceof IntegerType integer && integer.isUnsigned();
      int word = low < Long.SIZE ? (int) (bits >> low) : bits < 0 && !extendsWithZeros ? -1 : 0;
      word(signed || width - low >= Integer.SIZE ? word : word & ((1 << (width - low)) - 1));
    }
  }

  @Override
  public void value(Value value) {
    word(values.idOf(value));
  }

  @Override
  public void type(Type type) {
    word(types.idOf(type));
  }

  @Override
  public void symbol(String name) {
    word(symbols.idOf(name));
  }

  @Override
  public void stringId(String text) {
    word(idOfString(text));
  }

  @Override
  public void constant(Attribute constant) {
    word(constants.idOf(constant));
  }

  @Override
  public void intConstant(int value) {
    constant(IntegerAttr.get(context, IntegerType.I32, value));
  }
}
