package dev.opforge.tests.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.opforge.tests.robustness.Contract.Outcome;
import dev.opforge.tests.robustness.Contract.Verdict;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;

/**
 * What the tests of extreme inputs share. Each input gets ten seconds, and a thread's usual stack.
 */
final class Extremes {
  static final int MANY = 100_000;

  /** The depth of control flow that SPIR-V guarantees. */
  static final int DEEPEST_FLOW = 1023;

  private static final int SECONDS = Integer.getInteger("extremes.seconds", 10);

  private Extremes() {}

  static <T> T promptly(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "extreme", 1 << 20);
    thread.setDaemon(true);
    thread.start();
    return task.get(SECONDS, TimeUnit.SECONDS);
  }

  /** Expects an input to be read, printed and parsed back, and to be written if it is a module. */
  static DynamicTest works(String name, Outcome outcome, Callable<Verdict> input) {
    return dynamicTest(name, () -> assertThat(promptly(input)).isEqualTo(new Verdict(outcome, "")));
  }

  /** Expects a located error that has a text. */
  static DynamicTest fails(String name, String message, Callable<Verdict> input) {
    return dynamicTest(
        name,
        () ->
            assertThat(promptly(input).error())
                .contains(": error: ", message)
                .hasSizeLessThan(5000));
  }

  static DynamicTest exceeds(String name, int limit, Callable<Verdict> input) {
    return fails(name, "limit of " + limit, input);
  }

  static String each(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
  }

  /** Returns one of 2^17 names that all have the same {@link String#hashCode}. */
  static String collidingName(int index) {
    return each(17, bit -> (index >> bit & 1) == 0 ? "Aa" : "BB");
  }
}
