package dev.opforge.tests.mutants;

import dev.opforge.tests.mutants.IdPositions.Instruction;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Swaps one result type, or one operand for a value of another type. */
final class Mutator {
  private static final int RECENT_VALUES = 12;
  private static final int EXTENDED_OPCODE_WORD = 4;

  /** A changed binary, and what changed in it. */
  record Mutant(byte[] binary, String change) {}

  /** A word, and the id to put there. */
  private record Swap(int word, int id) {}

  private final IdPositions positions;
  private final Random random;
  private final Map<String, Integer> timesMutated = new HashMap<>();

  Mutator(IdPositions positions, long seed) {
    this.positions = positions;
    this.random = new Random(seed);
  }

  /** Makes mutants of the kinds of instruction that have had the fewest so far. */
  List<Mutant> mutate(byte[] binary, int count) {
    int[] words = new int[binary.length / Integer.BYTES];
    wordsOf(binary).get(words);
    Map<String, List<Swap>> swaps = swapsByInstruction(words);
    List<String> names = new ArrayList<>(swaps.keySet());
    Collections.shuffle(names, random);
    names.sort(Comparator.comparing(name -> timesMutated.getOrDefault(name, 0)));

    List<Mutant> mutants = new ArrayList<>();
    for (String name : names.subList(0, Math.min(count, names.size()))) {
      timesMutated.merge(name, 1, Integer::sum);
      Swap swap = pick(swaps.get(name));
      byte[] changed = binary.clone();
      wordsOf(changed).put(swap.word(), swap.id());
      mutants.add(new Mutant(changed, name + " with %" + swap.id() + " at word " + swap.word()));
    }
    return mutants;
  }

  private Map<String, List<Swap>> swapsByInstruction(int[] words) {
    Map<String, List<Swap>> swaps = new TreeMap<>();
    Map<Integer, Integer> typeOf = new HashMap<>();
    List<Integer> types = new ArrayList<>();
    List<Integer> globals = new ArrayList<>();
    List<Integer> locals = new ArrayList<>();
    boolean inFunction = false;
    for (Instruction instruction : positions.instructions(words)) {
      String name = instruction.name();
      if (name.startsWith("OpType")) {
        if (instruction.result() != IdPositions.ABSENT) {
          types.add(words[instruction.result()]);
        }
        continue;
      }
      inFunction |= name.equals("OpFunction");
      if (name.equals("OpLabel") || name.equals("OpFunction")) {
        // Values of the same block always dominate, so the swap breaks no rule but a type's.
        locals.clear();
      }
      String key =
          name.equals("OpExtInst")
              ? name + " " + words[instruction.start() + EXTENDED_OPCODE_WORD]
              : name;
      for (int word : instruction.operands()) {
        Integer type = typeOf.get(words[word]);
        List<Integer> pool =
            locals.isEmpty() || random.nextBoolean()
                ? globals
                : locals.subList(Math.max(0, locals.size() - RECENT_VALUES), locals.size());
        if (type != null && !pool.isEmpty()) {
          int other = pick(pool);
          if (!type.equals(typeOf.get(other))) {
            swaps.computeIfAbsent(key, unused -> new ArrayList<>()).add(new Swap(word, other));
          }
        }
      }
      if (instruction.resultType() != IdPositions.ABSENT) {
        int type = words[instruction.resultType()];
        int other = pick(types);
        if (other != type) {
          swaps
              .computeIfAbsent(key, unused -> new ArrayList<>())
              .add(new Swap(instruction.resultType(), other));
        }
        if (!name.equals("OpFunction")) {
          typeOf.put(words[instruction.result()], type);
          (inFunction ? locals : globals).add(words[instruction.result()]);
        }
      }
    }
    return swaps;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static IntBuffer wordsOf(byte[] binary) {
    return ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
