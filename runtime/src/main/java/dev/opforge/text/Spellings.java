package dev.opforge.text;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One entry per distinct stretch of source text, so that each is decoded and resolved once. */
final class Spellings {
  /** A stretch of text, and whatever it has been found to mean. */
  static final class Entry {
    final int start;
    final int end;
    private final int hash;
    private @Nullable Entry next;
    private @Nullable String text;

    @Nullable String unescaped;
    @Nullable Type type;
    @Nullable Attribute attribute;
    @Nullable OpKind op;

    /** The first of the values that a {@code %name} stands for now. */
    @Nullable Value value;

    int valueCount;

    /** What a {@code ^name} stands for in the innermost region that has mentioned it. */
    BlockScope.@Nullable Label label;

    private Entry(int start, int end, int hash) {
      this.start = start;
      this.end = end;
      this.hash = hash;
    }
  }

  /** It differs from run to run, so that no text can be made of names that collide. */
  private static final long MULTIPLIER = System.nanoTime() * 0x9E3779B97F4A7C18L + 5;

  private final byte[] bytes;

  /** The spellings of the parser that this one reads ahead of, which do not change meanwhile. */
  private final @Nullable Spellings inherited;

  private @Nullable Entry[] table = new Entry[256];
  private int count;

  Spellings(byte[] bytes, @Nullable Spellings inherited) {
    this.bytes = bytes;
    this.inherited = inherited;
  }

  Entry get(int start, int end) {
    int hash = hash(start, end);
    Entry known = find(start, end, hash);
    return known != null ? known : add(new Entry(start, end, hash));
  }

  private @Nullable Entry find(int start, int end, int hash) {
    Entry entry = table[hash & (table.length - 1)];
    while (entry != null
        && !(entry.hash == hash
            && entry.end - entry.start == end - start
            && isRepeated(entry, start))) {
      entry = entry.next;
    }
    return entry;
  }

  /** The last byte is only added, so that names numbered in order fall into neighboring slots. */
  private int hash(int start, int end) {
    byte[] text = bytes;
    long sum = 0;
    int at = start;
    for (; at < end - 2; at += 2) {
      sum = (sum + (text[at] << Byte.SIZE) + text[at + 1]) * MULTIPLIER;
    }
    if (at < end - 1) {
      sum = (sum + text[at]) * MULTIPLIER;
    }
    return (int) (sum >>> Integer.SIZE) + text[end - 1];
  }

  /** Most spellings are a few bytes long, for which a loop beats the library's call. */
  private boolean isRepeated(Entry entry, int start) {
    byte[] text = bytes;
    int length = entry.end - entry.start;
    if (length > 24) {
      return Arrays.equals(text, entry.start, entry.end, text, start, start + length);
    }
    for (int at = entry.start, other = start; at < entry.end; at++, other++) {
      if (text[at] != text[other]) {
        return false;
      }
    }
    return true;
  }

  String text(Entry entry) {
    if (entry.text == null) {
      entry.text = Utf8.decode(bytes, entry.start, entry.end - entry.start);
    }
    return entry.text;
  }

  private Entry add(Entry added) {
    Entry outer = inherited == null ? null : inherited.find(added.start, added.end, added.hash);
    if (outer != null) {
      added.type = outer.type;
      added.attribute = outer.attribute;
    }
    if (++count > table.length / 2) {
      @Nullable Entry[] old = table;
      table = new Entry[old.length * 4];
      for (Entry head : old) {
        for (Entry entry = head; entry != null; ) {
          Entry following = entry.next;
          place(entry);
          entry = following;
        }
      }
    }
    place(added);
    return added;
  }

  private void place(Entry entry) {
    int slot = entry.hash & (table.length - 1);
    entry.next = table[slot];
    table[slot] = entry;
  }
}
