package dev.opforge.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * Work that recurses through nested IR. The deepest nesting that the {@link Limits} allow needs
 * more stack than a thread usually has, so work that turns out to go deep starts over on a thread
 * that has enough. Other work stays on the caller's thread.
 *
 * @param <T> the result
 */
public abstract class DeepWork<T> {
  private static final int SHALLOW = 64;

  private static final class TooDeep extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Creates the work, without starting it. */
  protected DeepWork() {}

  /** Does the work from its start. It may be abandoned wherever it calls {@link #reach}. */
  protected abstract T attempt();

  /** Tells the work in progress how deep its recursion has got, or is going to get. */
  public static void reach(int depth) {
    if (depth > SHALLOW && !Parallel.hasLargeStack()) {
      throw new TooDeep();
    }
  }

  /** Does the work, and returns its result or throws what it threw. */
  public final T run() {
    try {
      return attempt();
    } catch (TooDeep e) {
      List<T> result = new ArrayList<>();
      Parallel.runOnLargeStack(() -> result.add(attempt()));
      return result.get(0);
    }
  }
}
