package dev.opforge.ir;

import java.nio.LongBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hash of parameters for which nobody can prepare collisions. It reads every character and
 * element, so it is slower than their own hash codes.
 */
final class KeyedHash {
  private static final int LONG_STRING = 256;

  private final long key = mix(System.nanoTime(), System.identityHashCode(this));

  /** A long name may be used again and again. */
  private final Map<String, Long> longStrings = new IdentityHashMap<>();

  synchronized int of(int seed, @Nullable Object[] parameters) {
    long hash = mix(key, seed);
    for (Object parameter : parameters) {
      hash = mix(hash, of(parameter));
    }
    return (int) hash;
  }

  private long of(@Nullable Object parameter) {
    long hash = key;
    if (parameter instanceof String text) {
      return text.length() < LONG_STRING
          ? ofString(text)
          : longStrings.computeIfAbsent(text, this::ofString);
    } else if (parameter instanceof Long number) {
      return number;
    } else if (parameter instanceof List<?> items) {
      for (Object item : items) {
        hash = mix(hash, of(item));
      }
    } else if (parameter instanceof LongBuffer numbers) {
      for (int i = 0; i < numbers.limit(); i++) {
        hash = mix(hash, numbers.get(i));
      }
    } else {
      return parameter instanceof Location
          ? ofString(parameter.toString())
          : Objects.hashCode(parameter);
    }
    return hash;
  }

  private long ofString(String text) {
    long hash = key;
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }

  /** Makes every bit of the result depend on every bit of both arguments. */
  static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }
}
