package dev.opforge.ir;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Follows links one step ahead, so that the element just returned may be unlinked. */
abstract class LinkIterator<T> implements Iterator<T> {
  private @Nullable T upcoming;

  LinkIterator(@Nullable T first) {
    upcoming = first;
  }

  abstract @Nullable T after(T element);

  @Override
  public final boolean hasNext() {
    return upcoming != null;
  }

  @Override
  public final T next() {
    T element = upcoming;
    if (element == null) {
      throw new NoSuchElementException();
    }
    upcoming = after(element);
    return element;
  }
}
