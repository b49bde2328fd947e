package dev.opforge.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A growing text of bytes, in chunks so that a long one is never copied. */
final class TextBuffer {
  private static final int CHUNK_SIZE = 1 << 16;

  private final List<ByteBuffer> chunks = new ArrayList<>();
  private byte[] bytes = new byte[256];
  private int size;
  final TextBudget budget;

  TextBuffer(TextBudget budget) {
    this.budget = budget;
  }

  void append(int c) {
    reserve(1);
    bytes[size++] = (byte) c;
  }

  @SuppressWarnings(
      "deprecation") // It drops the high bytes, which is right for ASCII, and is one copy.
  void append(String ascii) {
    int length = ascii.length();
    reserve(length);
    ascii.getBytes(0, length, bytes, size);
    size += length;
  }

  void append(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, size, text.length);
    size += text.length;
  }

  void appendDecimal(int natural) {
    int length = 1;
    for (int rest = natural; rest >= 10; rest /= 10) {
      length++;
    }
    reserve(length);
    for (int at = size + length - 1, rest = natural; at >= size; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    size += length;
  }

  void appendLineStart(int indent) {
    reserve(indent + 1);
    bytes[size] = '\n';
    Arrays.fill(bytes, size + 1, size + 1 + indent, (byte) ' ');
    size += indent + 1;
  }

  private void reserve(int length) {
    if (length > bytes.length - size) {
      grow(length);
    }
  }

  private void grow(int length) {
    long wanted =
        Math.max(
            bytes.length + (bytes.length < 1 << 22 ? bytes.length : bytes.length / 4L),
            (long) size + length);
    budget.spend(wanted - bytes.length);
    bytes = Arrays.copyOf(bytes, (int) wanted);
  }

  /** A position for {@link #cut}, good until the next {@link #settle}. */
  int mark() {
    return size;
  }

  /** Removes and returns the text since a mark. */
  byte[] cut(int mark) {
    budget.spend(size - mark);
    byte[] text = Arrays.copyOfRange(bytes, mark, size);
    size = mark;
    return text;
  }

  /** Lets the text so far become a chunk. */
  void settle() {
    if (size > CHUNK_SIZE - 1024) {
      chunks.add(ByteBuffer.wrap(bytes, 0, size));
      budget.spend(CHUNK_SIZE);
      bytes = new byte[CHUNK_SIZE];
      size = 0;
    }
  }

  /** Appends all the text of another buffer, which is not used again. */
  void takeFrom(TextBuffer other) {
    chunks.add(ByteBuffer.wrap(bytes, 0, size));
    chunks.addAll(other.chunks);
    bytes = other.bytes;
    size = other.size;
  }

  /** Returns the start of a text that never settled. */
  String head(int longest) {
    return Utf8.decode(bytes, 0, Math.min(size, longest));
  }

  int length() {
    int length = size;
    for (ByteBuffer chunk : chunks) {
      length += chunk.limit();
    }
    return length;
  }

  void moveTo(ByteBuffer target) {
    for (ByteBuffer chunk : chunks) {
      target.put(chunk);
    }
    target.put(bytes, 0, size);
    chunks.clear();
    bytes = new byte[0];
    size = 0;
  }

  void writeTo(OutputStream out) throws IOException {
    for (ByteBuffer chunk : chunks) {
      out.write(chunk.array(), chunk.arrayOffset(), chunk.limit());
    }
    out.write(bytes, 0, size);
  }
}
