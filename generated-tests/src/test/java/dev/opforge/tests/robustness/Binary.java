package dev.opforge.tests.robustness;

import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.shape.Opcode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Assembles a binary word by word, for those that the writer would never make. */
final class Binary {
  static final int RETURN = 253;
  static final int COPY_OBJECT = 83;

  /** The ids that {@link #basics} defines. */
  static final int VOID = 1;

  static final int BOOL = 2;
  static final int INT = 3;
  static final int ACTION = 4;
  static final int TRUE = 5;
  static final int ONE = 6;
  static final int TWO = 7;

  private final IntStream.Builder words = IntStream.builder();
  private int bound = 8;

  /** Starts a library of shader functions. */
  static Binary library(Capability... capabilities) {
    Binary binary =
        new Binary()
            .op(Opcode.OpCapability, Capability.Shader.value())
            .op(Opcode.OpCapability, Capability.Linkage.value());
    Arrays.stream(capabilities)
        .forEach(capability -> binary.op(Opcode.OpCapability, capability.value()));
    return binary.op(
        Opcode.OpMemoryModel, AddressingModel.Logical.value(), MemoryModel.GLSL450.value());
  }

  Binary basics() {
    return op(Opcode.OpTypeVoid, VOID)
        .op(Opcode.OpTypeBool, BOOL)
        .op(Opcode.OpTypeInt, INT, 32, 0)
        .op(Opcode.OpTypeFunction, ACTION, VOID)
        .op(Opcode.OpConstantTrue, BOOL, TRUE)
        .op(Opcode.OpConstant, INT, ONE, 1)
        .op(Opcode.OpConstant, INT, TWO, 2);
  }

  /** Returns the first of some unused ids. */
  int ids(int count) {
    bound += count;
    return bound - count;
  }

  int id() {
    return ids(1);
  }

  Binary op(int opcode, int... operands) {
    return op(opcode, operands, new int[0]);
  }

  Binary op(int opcode, int[] head, int[] tail) {
    words.add((1 + head.length + tail.length) << 16 | opcode);
    IntStream.concat(Arrays.stream(head), Arrays.stream(tail)).forEach(words);
    return this;
  }

  /** Adds a type, and returns its id. */
  int type(int opcode, int... operands) {
    int id = id();
    op(opcode, new int[] {id}, operands);
    return id;
  }

  /** Adds an instruction that has a type and a result, and returns the latter. */
  int value(int opcode, int type, int... operands) {
    int id = id();
    op(opcode, new int[] {type, id}, operands);
    return id;
  }

  Binary label(int id) {
    return op(Opcode.OpLabel, id);
  }

  /** Starts a function without parameters, and its first block. */
  Binary function() {
    return op(Opcode.OpFunction, VOID, id(), 0, ACTION).label(id());
  }

  Binary end() {
    return op(RETURN).op(Opcode.OpFunctionEnd);
  }

  static int[] string(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int[] packed = new int[bytes.length / 4 + 1];
    ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * packed.length))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(packed);
    return packed;
  }

  byte[] bytes() {
    return bytes(bound);
  }

  byte[] bytes(int claimedBound) {
    int[] body = words.build().toArray();
    ByteBuffer bytes =
        ByteBuffer.allocate(4 * (BinaryFormat.HEADER_WORDS + body.length))
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(new int[] {BinaryFormat.MAGIC, 0x10400, 0, claimedBound, 0}).put(body);
    return bytes.array();
  }
}
