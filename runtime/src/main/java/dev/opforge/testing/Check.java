package dev.opforge.testing;

/**
 * One test, in no particular framework.
 *
 * @param name what it shows
 * @param body throws {@link AssertionError} if the test fails
 */
public record Check(String name, Runnable body) {
  /** Fails unless two texts are equal. */
  public static void same(String what, String expected, String actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError(what + "\nexpected:\n" + expected + "\nactual:\n" + actual);
    }
  }
}
