package dev.opforge.spirv.binary.write;

import dev.opforge.spirv.binary.WordKey;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A growing list of words. */
final class Words {
  private int[] words = new int[64];
  private int size;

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

  void writeTo(IntBuffer out) {
    out.put(words, 0, size);
  }

  private void reserve(int count) {
    if (count > words.length - size) {
      words = Arrays.copyOf(words, Math.max(words.length * 2, size + count));
    }
  }
}
