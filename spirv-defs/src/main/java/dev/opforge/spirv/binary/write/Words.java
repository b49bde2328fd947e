package dev.opforge.spirv.binary.write;

import dev.opforge.spirv.binary.WordKey;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A growing list of words. */
final class Words {
  private static final int CHUNK_SIZE = 1 << 14;

  private int[] words = new int[64];
  private int size;

  /** What {@link #settle} has put aside, which comes before all other words. */
  private final List<int[]> settled = new ArrayList<>(0);

  int size() {
    return size;
  }

  int get(int index) {
    return words[index];
  }

  void set(int index, int word) {
    words[index] = word;
  }

  void add(int word) {
    reserve(1);
    words[size++] = word;
  }

  void addAll(Words other, int from, int to) {
    reserve(to - from);
    System.arraycopy(other.words, from, words, size, to - from);
    size += to - from;
  }

  /** Moves the words from a position on to the end of another list. */
  void moveTo(Words target, int from) {
    target.addAll(this, from, size);
    size = from;
  }

  void truncate(int newSize) {
    size = newSize;
  }

  /** Returns a copy of the words from a position on, as a key for a map. */
  WordKey keyFrom(int from) {
    return new WordKey(Arrays.copyOfRange(words, from, size));
  }

  /** Puts the words aside if they are many, so that a long section is not copied as it grows. */
  void settle() {
    if (size >= CHUNK_SIZE) {
      settled.add(Arrays.copyOf(words, size));
      size = 0;
    }
  }

  /** Returns the number of words, the settled ones included. */
  long total() {
    long total = size;
    for (int[] chunk : settled) {
      total += chunk.length;
    }
    return total;
  }

  void writeTo(IntBuffer out) {
    for (int[] chunk : settled) {
      out.put(chunk);
    }
    out.put(words, 0, size);
  }

  private void reserve(int count) {
    if (count > words.length - size) {
      words = Arrays.copyOf(words, Math.max(words.length * 2, size + count));
    }
  }
}
