package dev.opforge.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shares out work that only reads a large module. How it is cut depends on the module alone, so
 * results do not depend on the number of processors.
 */
public final class Parallel {
  /** Fewer ops side by side than this are not worth a thread. */
  public static final int FEWEST_OPS = 64;

  private static final int SLICES = 16;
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

  /** Cuts some ops into consecutive slices of about equal length. */
  public static List<List<Operation>> slices(List<Operation> ops) {
    List<List<Operation>> slices = new ArrayList<>();
    int length = (ops.size() + SLICES - 1) / SLICES;
    for (int start = 0; start < ops.size(); start += length) {
      slices.add(ops.subList(start, Math.min(start + length, ops.size())));
    }
    return slices;
  }

  /** Runs all tasks and waits for them. If some throw, it throws what the first of those did. */
  public static void run(List<? extends Runnable> tasks) {
    Queue queue = new Queue(tasks);
    // A task that divides its own work does so on its own thread.
    int processors =
        Thread.currentThread() instanceof Helper ? 1 : Runtime.getRuntime().availableProcessors();
    List<Helper> helpers = new ArrayList<>();
    while (helpers.size() + 1 < Math.min(processors, tasks.size())) {
      Helper helper = new Helper(queue);
      helper.start();
      helpers.add(helper);
    }
    queue.run();
    for (Helper helper : helpers) {
      helper.finish();
    }
    queue.rethrow();
  }

  static boolean hasLargeStack() {
    return Thread.currentThread() instanceof Helper;
  }

  static void runOnLargeStack(Runnable task) {
    Queue queue = new Queue(List.of(task));
    Helper helper = new Helper(queue);
    helper.start();
    helper.finish();
    queue.rethrow();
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
    Helper(Queue queue) {
      super(null, queue, "opforge helper", STACK_SIZE);
      setDaemon(true);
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
