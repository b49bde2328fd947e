package dev.opforge.spirv.binary;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some words as the key of a map. It is comparable, so that a map stays fast when keys collide. */
public final class WordKey implements Comparable<WordKey> {
  private final int[] words;

  /** Creates a key for words that no longer change. */
  public WordKey(int[] words) {
    this.words = words;
  }

  @Override
  public int compareTo(WordKey other) {
    return Arrays.compare(words, other.words);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WordKey key && Arrays.equals(words, key.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
