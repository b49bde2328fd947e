package dev.opforge.text;

import dev.opforge.ir.Limits;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import org.jspecify.annotations.Nullable;

/**
 * The memory that one text may take while it is printed. The IR shares what the text repeats, so
 * small IR can stand for a huge text.
 */
final class TextBudget {
  /** For the text of a lone type or attribute, which is for people to read. */
  private static final int SPELLING = 1 << 22;

  /** Ends the printing. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted(long limit) {
      super("has a text that is longer than the limit of " + limit + " bytes");
    }
  }

  /** The op being printed, until the ops in it have been counted; few texts need that. */
  private @Nullable Operation uncounted;

  private long limit;
  private long spent;

  TextBudget(@Nullable Operation root) {
    uncounted = root;
    limit = root == null ? SPELLING : Limits.TEXT_SIZE;
  }

  synchronized void spend(long bytes) {
    spent += bytes;
    Operation root = uncounted;
    if (spent > limit && root != null) {
      for (Operation op = root; op != null; op = Walk.next(op, root)) {
        limit = Math.min(limit + Limits.TEXT_PER_OP, Limits.INPUT_SIZE);
      }
      uncounted = null;
    }
    if (spent > limit) {
      throw new Exhausted(limit);
    }
  }
}
