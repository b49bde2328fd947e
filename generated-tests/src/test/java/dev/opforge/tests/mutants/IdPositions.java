package dev.opforge.tests.mutants;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Finds the ids in a binary by the Khronos grammar, and so without the code under test. */
final class IdPositions {
  private static final int HEADER_WORDS = 5;
  static final int ABSENT = -1;

  /** The word offsets of an instruction and its ids. */
  record Instruction(String name, int start, int resultType, int result, List<Integer> operands) {}

  private final Map<Integer, JsonNode> byOpcode = new HashMap<>();

  IdPositions(Path grammar) {
    for (JsonNode instruction : new JsonMapper().readTree(grammar).path("instructions")) {
      byOpcode.put(instruction.path("opcode").asInt(), instruction);
    }
  }

  List<Instruction> instructions(int[] words) {
    List<Instruction> all = new ArrayList<>();
    for (int start = HEADER_WORDS; start < words.length; start += words[start] >>> 16) {
      all.add(
          instruction(byOpcode.get(words[start] & 0xFFFF), start, start + (words[start] >>> 16)));
    }
    return all;
  }

  /** Stops at the first operand whose size depends on its contents. */
  private static Instruction instruction(JsonNode definition, int start, int end) {
    int resultType = ABSENT;
    int result = ABSENT;
    List<Integer> operands = new ArrayList<>();
    int at = start + 1;
    for (JsonNode operand : definition.path("operands")) {
      boolean repeats = operand.path("quantifier").asString("").equals("*");
      int next = repeats ? end : Math.min(end, at + 1);
      switch (operand.path("kind").asString()) {
        case "IdResultType" -> resultType = at;
        case "IdResult" -> result = at;
        case "IdRef", "IdScope", "IdMemorySemantics", "PairIdRefIdRef" ->
            IntStream.range(at, next).forEach(operands::add);
        case "ImageOperands" -> IntStream.range(at + 1, end).forEach(operands::add);
        case "LiteralString", "MemoryAccess", "TensorAddressingOperands" -> next = end;
        default -> {}
      }
      at = next;
    }
    return new Instruction(
        definition.path("opname").asString(), start, resultType, result, operands);
  }
}
