package dev.opforge.text;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A text to parse: UTF-8 bytes, or a stretch of them, and the name that errors give. */
public final class Source {
  private static final String SPLIT_MARKER = "// -----";

  final String name;
  final byte[] bytes;
  final int start;
  final int end;
  final int firstLine;

  private Source(String name, byte[] bytes, int start, int end, int firstLine) {
    this.name = name;
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.firstLine = firstLine;
  }

  /** Returns a source for bytes, which are not copied. A byte order mark is skipped. */
  public static Source of(String name, byte[] bytes) {
    boolean marked =
        bytes.length >= 3
            && bytes[0] == (byte) 0xEF
            && bytes[1] == (byte) 0xBB
            && bytes[2] == (byte) 0xBF;
    return new Source(name, bytes, marked ? 3 : 0, bytes.length, 1);
  }

  /** Returns a source for a string. */
  public static Source of(String name, String text) {
    return of(name, Utf8.encode(text));
  }

  /** Returns the name that errors give. */
  public String name() {
    return name;
  }

  /** Returns the number of the first line, counting from 1. */
  public int firstLine() {
    return firstLine;
  }

  /** Returns the text. */
  public String text() {
    return Utf8.decode(bytes, start, end - start);
  }

  /** Returns the parts between lines that read {@code // -----}. They keep their line numbers. */
  public List<Source> split() {
    List<Source> parts = new ArrayList<>();
    int partStart = start;
    int partLine = firstLine;
    for (int at = start, line = firstLine; at < end; line++) {
      int lineEnd = endOfLine(at);
      if (lineEnd - at < 80 && Utf8.decode(bytes, at, lineEnd - at).strip().equals(SPLIT_MARKER)) {
        parts.add(part(partStart, at, partLine));
        partStart = Math.min(lineEnd + 1, end);
        partLine = line + 1;
      }
      at = lineEnd + 1;
    }
    parts.add(part(partStart, end, partLine));
    return parts;
  }

  /** Returns a diagnostic as text, with its line and a caret if it lies in this source. */
  public String render(Diagnostic diagnostic) {
    if (!(diagnostic.location().origin() instanceof Location.InText place)
        || !place.file().equals(name)) {
      return diagnostic.toString();
    }
    int at = start;
    for (int line = firstLine; line < place.line() && at <= end; line++) {
      at = endOfLine(at) + 1;
    }
    if (at > end || place.line() < firstLine) {
      return diagnostic.toString();
    }
    int lineEnd = endOfLine(at);
    int caret = at + Math.min(Math.max(place.column() - 1, 0), lineEnd - at);
    int from = Math.max(at, caret - 200);
    String before = new String(bytes, from, caret - from, StandardCharsets.UTF_8);
    String after = new String(bytes, caret, Math.min(lineEnd - caret, 200), StandardCharsets.UTF_8);
    String shown = (before + after).stripTrailing().replaceAll("[\\p{Cntrl}&&[^\t]]", "?");
    return diagnostic + "\n" + shown + "\n" + before.replaceAll("[^\t]", " ") + "^";
  }

  /** Returns some whole lines of this text. */
  Source part(int from, int to, int line) {
    return new Source(name, bytes, from, to, line);
  }

  int lineBreaks(int from, int to) {
    byte[] text = bytes;
    int count = 0;
    for (int at = from; at < to; at++) {
      if (text[at] == '\n') {
        count++;
      }
    }
    return count;
  }

  Location.InText locate(int position) {
    int line = firstLine;
    int lineStart = start;
    for (int at = start; at < position; at++) {
      if (bytes[at] == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
    return new Location.InText(name, line, position - lineStart + 1);
  }

  private int endOfLine(int from) {
    int at = from;
    while (at < end && bytes[at] != '\n') {
      at++;
    }
    return at;
  }
}
