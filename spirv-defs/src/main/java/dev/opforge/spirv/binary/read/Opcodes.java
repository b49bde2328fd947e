package dev.opforge.spirv.binary.read;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.shape.Opcode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one reader has found out about the opcodes of the core. */
final class Opcodes {
  private record Entry(@Nullable OpKind kind, Location location) {}

  private final Context context;
  private final String file;
  private final @Nullable Entry[] common = new Entry[512];
  private final Map<Integer, Entry> rare = new HashMap<>();

  Opcodes(Context context, String file) {
    this.context = context;
    this.file = file;
  }

  /** Returns the op for an instruction whose encoding is generated, or null. */
  @Nullable OpKind kindOf(int opcode) {
    return entryOf(opcode).kind;
  }

  /** Returns a location that names an instruction, to be {@linkplain Location#at moved} to one. */
  Location locationOf(int opcode) {
    return entryOf(opcode).location;
  }

  private Entry entryOf(int opcode) {
    Entry known = opcode >= 0 && opcode < common.length ? common[opcode] : rare.get(opcode);
    return known != null ? known : add(opcode);
  }

  private Entry add(int opcode) {
    OpKind kind = ExtendedSets.findOp(context, null, opcode);
    String name = Opcode.nameOf(opcode);
    if (name == null) {
      name =
          kind == null ? "opcode " + opcode : Objects.requireNonNull(Instruction.of(kind)).name();
    }
    Entry entry = new Entry(kind, new Location.InBinary(file, 0, name));
    if (opcode >= 0 && opcode < common.length) {
      common[opcode] = entry;
    } else {
      rare.put(opcode, entry);
    }
    return entry;
  }
}
