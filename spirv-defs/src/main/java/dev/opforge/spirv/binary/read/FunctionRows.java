package dev.opforge.spirv.binary.read;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Parallel;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads each row of functions and graphs, with the lines between them. A first pass notes where
 * each id is defined. After that functions are independent, and a long row is read in slices on
 * several threads.
 */
final class FunctionRows {
  /** Fewer words than this are not worth a thread. */
  private static final int FEWEST_WORDS = 1 << 15;

  private final Cursor in;
  private final boolean structurize;

  /** One cursor for each slice. Their tables grow with the module, so all rows share them. */
  private final List<Cursor> cursors = new ArrayList<>();

  /** The offset of each function or line of the current row, and then that of its end. */
  private final List<Integer> offsets = new ArrayList<>();

  FunctionRows(Cursor in, boolean structurize) {
    this.in = in;
    this.structurize = structurize;
  }

  /** Reads the row that starts with the current instruction, and stops at its last one. */
  void read() {
    offsets.clear();
    survey();
    List<Slice> slices = cut();
    Parallel.run(slices);
    for (Slice slice : slices) {
      in.body.takeOpsFrom(slice.cursor.body.first());
      in.awaitingWaivers.addAll(slice.cursor.awaitingWaivers);
      slice.cursor.awaitingWaivers.clear();
    }
  }

  private void survey() {
    int last;
    do {
      offsets.add(in.start);
      if (in.opcode == Opcode.OpFunction || in.opcode == Opcode.OpGraphARM) {
        surveyFunction(
            in.opcode == Opcode.OpFunction ? Opcode.OpFunctionEnd : Opcode.OpGraphEndARM);
      }
      last = in.start;
    } while (in.next() && continuesRow());
    in.moveTo(last);
    in.skipRest();
    offsets.add(in.end());
  }

  private boolean continuesRow() {
    OpKind kind = in.ordinaryKind(in.opcode);
    return in.opcode == Opcode.OpFunction
        || in.opcode == Opcode.OpGraphARM
        || kind == LineOp.KIND
        || kind == NoLineOp.KIND;
  }

  private void surveyFunction(int closing) {
    in.word();
    in.names.symbolOf(in.defineGlobal());
    while (in.opcode != closing) {
      if (!in.next()) {
        throw in.error("the binary ends inside a function");
      }
      if (in.opcode == Opcode.OpLabel) {
        in.ids.define(in.word(), in.start);
      } else if (hasTypeAndResult()) {
        in.word();
        in.ids.define(in.word(), in.start);
      }
    }
  }

  private boolean hasTypeAndResult() {
    return switch (in.opcode) {
      case Opcode.OpFunctionParameter, Opcode.OpPhi, Opcode.OpGraphInputARM -> true;
      default -> {
        OpKind kind = in.ordinaryKind(in.opcode);
        yield kind == null ? FunctionReader.isStructuralValue(in.opcode) : kind.hasResults();
      }
    };
  }

  private List<Slice> cut() {
    int count = offsets.size() - 1;
    int words = offsets.get(count) - offsets.get(0);
    int length = words < FEWEST_WORDS ? words : words / Parallel.SLICES;
    List<Slice> slices = new ArrayList<>();
    Turn turn = null;
    for (int first = 0, next = 1; first < count; next++) {
      if (next == count || offsets.get(next) - offsets.get(first) >= length) {
        turn = new Turn(turn);
        if (cursors.size() == slices.size()) {
          cursors.add(new Cursor(in));
        }
        slices.add(new Slice(cursors.get(slices.size()), offsets.subList(first, next + 1), turn));
        first = next;
      }
    }
    return slices;
  }

  private final class Slice implements Runnable {
    private final List<Integer> bounds;
    private final Turn turn;
    private final Cursor cursor;
    private final @Nullable Object[] locals = in.ids.locals();

    Slice(Cursor cursor, List<Integer> bounds, Turn turn) {
      this.bounds = bounds;
      this.turn = turn;
      this.cursor = cursor;
      cursor.turn = turn;
    }

    @Override
    public void run() {
      try {
        for (int i = 0; i + 1 < bounds.size(); i++) {
          cursor.moveTo(bounds.get(i));
          readUpTo(bounds.get(i + 1));
          cursor.expectEnd();
        }
      } catch (MalformedIrException e) {
        throw cursor.error(e.reason());
      } finally {
        turn.end();
      }
    }

    private void readUpTo(int end) {
      switch (cursor.opcode) {
        case Opcode.OpFunction -> new FunctionReader(cursor, end, locals).readFunction(structurize);
        case Opcode.OpGraphARM -> new FunctionReader(cursor, end, locals).readGraph();
        default -> cursor.readStatement(Objects.requireNonNull(cursor.ordinaryKind(cursor.opcode)));
      }
    }
  }
}
