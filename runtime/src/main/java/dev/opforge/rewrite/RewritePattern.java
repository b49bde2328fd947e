package dev.opforge.rewrite;

/**
 * Replaces ops of one class or family.
 *
 * @param <T> the class or family
 * @param <R> the rewriter that the pattern needs
 */
@FunctionalInterface
public interface RewritePattern<T, R extends Rewriter> {
  /**
   * Rewrites an op through the rewriter, which inserts before it.
   *
   * @return false if the pattern does not apply and has changed nothing
   */
  boolean rewrite(T op, R rewriter);
}
