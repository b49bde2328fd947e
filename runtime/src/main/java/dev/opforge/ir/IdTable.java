package dev.opforge.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers attached to the values and blocks of one context; 0 by default. It is an array in pages,
 * so it is much faster than a map.
 */
public final class IdTable {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  private int[] @Nullable [] pages = new int[16][];

  /** Creates an empty table. */
  public IdTable() {}

  /** Returns a value's number. */
  public int get(Value value) {
    return get(value.id);
  }

  /** Returns a block's number. */
  public int get(Block block) {
    return get(block.id);
  }

  private int get(int id) {
    int index = id >>> PAGE_BITS;
    int[] page = index < pages.length ? pages[index] : null;
    return page == null ? 0 : page[id & (PAGE_SIZE - 1)];
  }

  /** Sets a value's number. */
  public void put(Value value, int number) {
    put(value.id, number);
  }

  /** Sets a block's number. */
  public void put(Block block, int number) {
    put(block.id, number);
  }

  private void put(int id, int number) {
    int index = id >>> PAGE_BITS;
    if (index >= pages.length) {
      pages = Arrays.copyOf(pages, index * 2);
    }
    int[] page = pages[index];
    if (page == null) {
      page = pages[index] = new int[PAGE_SIZE];
    }
    page[id & (PAGE_SIZE - 1)] = number;
  }
}
