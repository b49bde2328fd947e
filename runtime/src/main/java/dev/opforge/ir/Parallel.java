package dev.opforge.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the work on a large module. Tasks may read any IR that no task changes, make new IR,
 * and change IR that no other task reads. How work is cut depends on the module alone, so results
 * do not depend on the number of processors.
 */
public final class Parallel {
  /** Fewer ops side by side than this are not worth a thread. */
  public static final int FEWEST_OPS = 64;

  /** The number of tasks that large work is cut into. */
  public static final int SLICES = 16;

  private static final long STACK_SIZE = 16L << 20;

  private Parallel() {}

  /** Tells whether a module's block holds enough functions to be worth a thread. */
  public static boolean isLarge(Block body) {
    int holders = 0;
    for (Operation op = body.first(); op != null && holders < FEWEST_OPS; op = op.next()) {
      holders += op.regionCount();
    }
    return holders >= FEWEST_OPS;
  }

  /** Cuts a list into consecutive slices of about equal length. */
  public static <T> List<List<T>> slices(List<T> items) {
    List<List<T>> slices = new ArrayList<>();
    int length = (items.size() + SLICES - 1) / SLICES;
    for (int start = 0; start < items.size(); start += length) {
      slices.add(items.subList(start, Math.min(start + length, items.size())));
    }
    return slices;
  }

  /**
   * Does something with each of some ops or modules, on several threads if they are many. If it
   * throws for some, this throws what it did for the first of those.
   */
  public static <T> void forEach(List<T> items, Consumer<? super T> action) {
    List<Runnable> tasks = new ArrayList<>();
    for (List<T> slice : items.size() < FEWEST_OPS ? List.of(items) : slices(items)) {
      tasks.add(() -> slice.forEach(action));
    }
    run(tasks);
  }

  /**
   * Starts tasks in their order and waits for them. If some throw, it starts no more, and throws
   * what the first of those did.
   */
  public static void run(List<? extends Runnable> tasks) {
    Queue queue = new Queue(tasks);
    // A task that divides its own work does so on its own thread.
    boolean alone = tasks.size() == 1 || Thread.currentThread() instanceof Helper;
    int threads = alone ? 1 : Math.min(Runtime.getRuntime().availableProcessors(), tasks.size());
    if (threads <= 1) {
      queue.run();
      queue.rethrow();
    } else {
      runOnHelpers(queue, threads);
    }
  }

  /** The caller only waits: its ids lie beside the context in memory, which all helpers read. */
  private static void runOnHelpers(Queue queue, int count) {
    List<Helper> helpers = new ArrayList<>();
    while (helpers.size() < count) {
      Helper helper = new Helper(queue);
      helper.start();
      helpers.add(helper);
    }
    for (Helper helper : helpers) {
      helper.finish();
    }
    queue.rethrow();
  }

  /** Returns the range of a context's user or, on a helper thread, one of that thread's own. */
  static IdRange idsOfThisThread(IdRange users) {
    return Thread.currentThread() instanceof Helper helper ? helper.idsBeside(users) : users;
  }

  static boolean hasLargeStack() {
    return Thread.currentThread() instanceof Helper;
  }

  static void runOnLargeStack(Runnable task) {
    runOnHelpers(new Queue(List.of(task)), 1);
  }

  private static final class Queue implements Runnable {
    private final List<? extends Runnable> tasks;
    private final @Nullable Throwable[] failures;
    private final AtomicInteger next = new AtomicInteger();

    Queue(List<? extends Runnable> tasks) {
      this.tasks = tasks;
      failures = new Throwable[tasks.size()];
    }

    @Override
    public void run() {
      for (int i = next.getAndIncrement(); i < failures.length; i = next.getAndIncrement()) {
        try {
          tasks.get(i).run();
        } catch (RuntimeException | Error e) {
          failures[i] = e;
          next.set(failures.length);
        }
      }
    }

    void rethrow() {
      for (Throwable failure : failures) {
        if (failure instanceof Error error) {
          throw error;
        }
        if (failure instanceof RuntimeException exception) {
          throw exception;
        }
      }
    }
  }

  private static final class Helper extends Thread {
    private @Nullable IdRange ids;

    Helper(Queue queue) {
      super(null, queue, "opforge helper", STACK_SIZE);
      setDaemon(true);
    }

    IdRange idsBeside(IdRange users) {
      if (ids == null || ids.pagesTaken != users.pagesTaken) {
        ids = new IdRange(users.pagesTaken);
      }
      return ids;
    }

    /** Waits even if interrupted, since the caller may go on to change what this thread reads. */
    void finish() {
      boolean interrupted = false;
      while (isAlive()) {
        try {
          join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
