package dev.opforge.text;

import dev.opforge.diagnostic.DiagnosticException;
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
  record Parsed(int start, Operation op, Lexer.Place end, long expanded) {}

  private final OpParser main;
  private final Source source;

  /** The bytes with which the line of the first function starts, up to the end of the op's name. */
  private final byte[] opening;

  private final Deque<Parsed> parsed = new ArrayDeque<>();

  /** Reads on from where the main parser stands. */
  ReadAhead(OpParser main, byte[] opening) {
    this.main = main;
    this.opening = opening;
    source = main.lexer.source;
    List<Slice> slices = cut();
    List<Runnable> counts = new ArrayList<>();
    for (Slice slice : slices) {
      counts.add(new LineCount(slice));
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

  /** Takes the op that was read from a position, if there is one, and forgets those before it. */
  @Nullable Parsed take(int position) {
    while (!parsed.isEmpty() && parsed.getFirst().start < position) {
      parsed.removeFirst();
    }
    return !parsed.isEmpty() && parsed.getFirst().start == position ? parsed.removeFirst() : null;
  }

  private record LineCount(Slice slice) implements Runnable {
    @Override
    public void run() {
      slice.lineBreaks = slice.text().lineBreaks(slice.start, slice.end);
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

    Source text() {
      return source.part(start, end, firstLine);
    }

    @Override
    public void run() {
      try {
        parser = new OpParser(main, text());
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
