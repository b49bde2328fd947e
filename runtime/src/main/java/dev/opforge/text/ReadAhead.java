package dev.opforge.text;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses the rest of a long text on several threads, from the lines that look like the start of
 * another function. That is a guess: the main parser adopts what was read from a position only if
 * it arrives there itself, in the same state, and reads all else on its own. So it alone reports
 * errors, and the result is that of reading in order.
 */
final class ReadAhead {
  /** Less text than this is not worth a thread. */
  static final int FEWEST_BYTES = 1 << 18;

  /** Stops a slice whose text means something else depending on what comes before it. */
  static final class NeedsOrder extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** An op that was read from a position, where the lexer stood next, and the aliases' growth. */
  private record Parsed(int start, Operation op, Lexer.Place end, long expanded) {}

  private final OpParser main;
  private final Source source;
  private final StructureReader.Surroundings surroundings;

  /** The bytes with which the line of the first function starts, up to the end of the op's name. */
  private final byte[] opening;

  private final Deque<Parsed> parsed = new ArrayDeque<>();

  /** Tells whether it is worth reading ahead from where a parser stands. */
  static boolean pays(OpParser parser) {
    return !parser.readsAhead
        && parser.values.isEmpty()
        && parser.lexer.source.end - parser.position() >= FEWEST_BYTES;
  }

  /** Reads on from where the main parser stands. */
  ReadAhead(OpParser main, byte[] opening) {
    this.main = main;
    this.opening = opening;
    source = main.lexer.source;
    surroundings = main.structure.surroundings();
    List<Slice> slices = cut();
    List<Runnable> counts = new ArrayList<>();
    for (Slice slice : slices) {
      counts.add(new LineCount(source, slice));
    }
    Parallel.run(counts);
    int line = main.lexer.place().line();
    for (Slice slice : slices) {
      slice.firstLine = line;
      line += slice.lineBreaks;
    }
    Parallel.run(slices);
    for (Slice slice : slices) {
      parsed.addAll(slice.ops);
      if (slice.parser != null) {
        main.structure.lateLocations.addAll(slice.parser.structure.lateLocations);
      }
    }
  }

  private List<Slice> cut() {
    List<Slice> slices = new ArrayList<>();
    int start = main.lexer.place().lineStart();
    int length = (source.end - start) / Parallel.SLICES + 1;
    while (start < source.end) {
      int end = nextOpening(Math.min(start + length, source.end), source.end);
      slices.add(new Slice(start, end));
      start = end;
    }
    return slices;
  }

  /** Returns the first line from a position on that starts as a function does, or the limit. */
  private int nextOpening(int from, int limit) {
    byte[] bytes = source.bytes;
    for (int at = from; at + opening.length <= limit; at++) {
      if (bytes[at - 1] == '\n'
          && Arrays.equals(bytes, at, at + opening.length, opening, 0, opening.length)) {
        return at;
      }
    }
    return limit;
  }

  /** Appends the op at the main parser's position and skips its text, if that op was read. */
  boolean adoptInto(Block block) {
    while (!parsed.isEmpty() && parsed.getFirst().start < main.position()) {
      parsed.removeFirst();
    }
    Parsed next = parsed.peekFirst();
    if (next == null
        || next.start != main.position()
        || !main.structure.isIn(surroundings)
        || !main.values.isEmpty()
        || !main.mayExpand(next.expanded)) {
      return false;
    }
    main.expanded += next.expanded;
    block.append(next.op);
    main.lexer.moveTo(next.end);
    return true;
  }

  private record LineCount(Source source, Slice slice) implements Runnable {
    @Override
    public void run() {
      slice.lineBreaks = source.lineBreaks(slice.start, slice.end);
    }
  }

  private final class Slice implements Runnable {
    final int start;
    final int end;
    final List<Parsed> ops = new ArrayList<>();
    int lineBreaks;
    int firstLine;
    @Nullable OpParser parser;

    Slice(int start, int end) {
      this.start = start;
      this.end = end;
    }

    @Override
    public void run() {
      try {
        parser = new OpParser(main, source.part(start, end, firstLine));
        read(parser);
      } catch (DiagnosticException | NeedsOrder e) {
        // The main parser reads on from the last whole op, and finds the error if it is one.
      }
    }

    private void read(OpParser reader) {
      Lexer lexer = reader.lexer;
      for (int line = nextOpening(start, end); line < end; ) {
        lexer.skipToLine(line);
        // An op that defines or awaits a name must be read in its scope.
        while (reader.at(Token.KEYWORD) || reader.at(Token.STRING)) {
          int position = lexer.start;
          long expanded = reader.expanded;
          Operation op = reader.structure.parseLoneOperation();
          ops.add(new Parsed(position, op, lexer.place(), reader.expanded - expanded));
        }
        line = nextOpening(lexer.end, end);
      }
    }
  }
}
