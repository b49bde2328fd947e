package dev.opforge.spirv.binary.read;

import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.CopyLogicalOp;
import dev.opforge.spirv.type.ArrayType;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Arrays that look alike become one type, unless an {@code OpCopyLogical} may need them to differ.
 */
final class TwinArrays {
  private final Cursor in;
  private final Map<ArrayType, Integer> firstIds = new HashMap<>();
  private @Nullable BitSet copyResults;
  private int separated;

  TwinArrays(Cursor in) {
    this.in = in;
  }

  /** Returns the type for an id that has just been declared as an array. */
  ArrayType separate(int id, ArrayType array) {
    Integer first = firstIds.putIfAbsent(array, id);
    if (first == null) {
      return array;
    }
    if (copyResults == null) {
      copyResults = findCopyResults();
    }
    return copyResults.get(id) || copyResults.get(first)
        ? ArrayType.get(
            in.context,
            array.elementType(),
            array.length(),
            array.stride(),
            array.strideId(),
            ++separated)
        : array;
  }

  private BitSet findCopyResults() {
    int copyLogical = Objects.requireNonNull(Instruction.of(CopyLogicalOp.KIND)).opcode();
    int start = in.start;
    int position = in.position();
    BitSet types = new BitSet();
    while (in.next()) {
      if (in.opcode == copyLogical) {
        types.set(in.ids.checked(in.word()));
      }
    }
    in.resume(start, position);
    return types;
  }
}
