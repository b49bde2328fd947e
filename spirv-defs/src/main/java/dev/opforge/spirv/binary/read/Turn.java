package dev.opforge.spirv.binary.read;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** A place in a row of tasks that start in order and run at the same time. */
final class Turn {
  private final Semaphore ended = new Semaphore(0);
  private final @Nullable Turn previous;
  private boolean hasCome;

  Turn(@Nullable Turn previous) {
    this.previous = previous;
  }

  /** Waits until all earlier tasks have ended. */
  void await() {
    for (Turn earlier = previous; earlier != null && !hasCome; earlier = earlier.previous) {
      earlier.ended.acquireUninterruptibly();
      earlier.ended.release();
    }
    hasCome = true;
  }

  void end() {
    ended.release();
  }
}
