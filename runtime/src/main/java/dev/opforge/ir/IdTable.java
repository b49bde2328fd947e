package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/**
 * Numbers attached to the values and blocks of one context; 0 by default. What was made together
 * shares a page of an array, so this is much faster than a map.
 */
public final class IdTable {
  private static final int PAGE_BITS = 7;
  static final int PAGE_SIZE = 1 << PAGE_BITS;

  // An open hash table of the pages in use, so that a table for one function stays small.
  private int[] pageNumbers = new int[8];
  private int[] @Nullable [] pages = new int[8][];
  private int pageCount;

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
    int[] page = pages[slotOf(id >>> PAGE_BITS)];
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
    int[] page = pages[slotOf(id >>> PAGE_BITS)];
    if (page == null) {
      page = addPage(id >>> PAGE_BITS);
    }
    page[id & (PAGE_SIZE - 1)] = number;
  }

  /** Returns the slot of a page, or a free one. No page has the number 0. */
  private int slotOf(int pageNumber) {
    int[] numbers = pageNumbers;
    int slot = (pageNumber * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(numbers.length - 1);
    while (numbers[slot] != pageNumber && numbers[slot] != 0) {
      slot = (slot + 1) & (numbers.length - 1);
    }
    return slot;
  }

  private int[] addPage(int pageNumber) {
    if (++pageCount * 2 > pages.length) {
      int[] oldNumbers = pageNumbers;
      int[] @Nullable [] oldPages = pages;
      pageNumbers = new int[oldPages.length * 2];
      pages = new int[oldPages.length * 2][];
      for (int i = 0; i < oldPages.length; i++) {
        if (oldPages[i] != null) {
          place(oldNumbers[i], oldPages[i]);
        }
      }
    }
    int[] page = new int[PAGE_SIZE];
    place(pageNumber, page);
    return page;
  }

  private void place(int pageNumber, int[] page) {
    int slot = slotOf(pageNumber);
    pageNumbers[slot] = pageNumber;
    pages[slot] = page;
  }
}
