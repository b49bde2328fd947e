package dev.opforge.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;

/** Runs jobs in parallel and reports their errors in order, whatever the number of threads. */
final class Workers implements ThreadFactory {
  /** Room for the deepest nesting that the limits allow. Only the part in use takes memory. */
  private static final long STACK_SIZE = 256L << 20;

  private Workers() {}

  /** Returns the number of jobs that failed. */
  static int run(List<Job> jobs, Console console) {
    ExecutorService pool =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), new Workers());
    try {
      List<Future<List<String>>> results = new ArrayList<>();
      for (Job job : jobs) {
        results.add(pool.submit(job));
      }
      int failed = 0;
      for (int i = 0; i < jobs.size(); i++) {
        if (jobs.size() > 1) {
          console.showProgress(i + " of " + jobs.size() + " done, " + failed + " failed");
        }
        List<String> errors = await(results.get(i), jobs.get(i));
        for (String error : errors) {
          console.report(error);
        }
        failed += errors.isEmpty() ? 0 : 1;
      }
      if (jobs.size() > 1) {
        console.showProgress("");
      }
      return failed;
    } finally {
      pool.shutdownNow();
    }
  }

  private static List<String> await(Future<List<String>> result, Job job) {
    try {
      return result.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(
          "a bug in opforge or a loaded dialect, met in " + job.inputName(), e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return List.of(job.inputName() + ": error: interrupted");
    }
  }

  @Override
  public Thread newThread(Runnable task) {
    Thread thread = new Thread(null, task, "opforge", STACK_SIZE);
    thread.setDaemon(true);
    return thread;
  }
}
