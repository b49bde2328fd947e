package dev.opforge.ir;

import java.util.concurrent.atomic.AtomicInteger;

/** The ids that one thread gives to a context's values and blocks. It takes a page at a time. */
final class IdRange {
  final AtomicInteger pagesTaken;
  private int next;

  IdRange(AtomicInteger pagesTaken) {
    this.pagesTaken = pagesTaken;
  }

  int next() {
    if ((next & (IdTable.PAGE_SIZE - 1)) == 0) {
      next = Math.multiplyExact(pagesTaken.incrementAndGet(), IdTable.PAGE_SIZE);
    }
    return next++;
  }
}
