package dev.opforge.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code custom} directive's parser puts something that it has read.
 *
 * @param <T> what is read
 */
public final class Out<T> {
  private @Nullable T value;

  /** Creates an empty holder. */
  public Out() {}

  /** Stores the value. */
  public void set(@Nullable T value) {
    this.value = value;
  }

  /** Returns the value, or null if none was stored. */
  public @Nullable T find() {
    return value;
  }

  /** Returns the value, which the hook must have stored. */
  public T get() {
    return Objects.requireNonNull(value, "a custom directive's parser left a required part unset");
  }
}
