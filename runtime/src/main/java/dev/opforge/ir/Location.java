package dev.opforge.ir;

import dev.opforge.text.TextPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an op or block argument comes from. */
public sealed interface Location extends Attribute {
  /** No known place. */
  @SuppressWarnings("ClassInitializationDeadlock") // Nothing else creates an Unknown.
  Location UNKNOWN = new Unknown();

  /** Returns the place in a file that best stands for this location, if it has one. */
  Location origin();

  /**
   * Returns the location that a number stands for in the file of this one. Readers give their ops
   * one location and a number each, which takes much less memory; 0 stands for this location.
   */
  default Location at(int place) {
    return this;
  }

  /** Prints what stands inside {@code loc(...)}. */
  void printBody(TextPrinter printer);

  @Override
  default void print(TextPrinter printer) {
    printBody(printer.print("loc("));
    printer.print(')');
  }

  /** No known place. */
  record Unknown() implements Location {
    @Override
    public Location origin() {
      return this;
    }

    @Override
    public void printBody(TextPrinter printer) {
      printer.print("unknown");
    }
  }

  /** A place in a text; lines and columns count from 1, and columns in bytes. */
  record InText(String file, int line, int column) implements Location {
    private static final int COLUMN_BITS = 9;

    /** Returns the number for {@link #at} of a line and column, or 0 if they are too large. */
    public static int place(int line, int column) {
      return line >>> (Integer.SIZE - COLUMN_BITS) == 0 && column >>> COLUMN_BITS == 0
          ? line << COLUMN_BITS | column
          : 0;
    }

    @Override
    public Location at(int place) {
      return place == 0
          ? this
          : new InText(file, place >>> COLUMN_BITS, place & ((1 << COLUMN_BITS) - 1));
    }

    @Override
    public Location origin() {
      return this;
    }

    @Override
    public void printBody(TextPrinter printer) {
      printer.printString(file).print(':').print(line).print(':').print(column);
    }
  }

  /** A stretch of text. */
  record Range(InText start, int endLine, int endColumn) implements Location {
    @Override
    public Location origin() {
      return start;
    }

    @Override
    public void printBody(TextPrinter printer) {
      start.printBody(printer);
      printer.print(" to ");
      if (endLine != start.line()) {
        printer.print(endLine);
      }
      printer.print(':').print(endColumn);
    }
  }

  /** An instruction of a binary; its name is empty where there is none, as in a header. */
  record InBinary(String file, int wordOffset, String instruction) implements Location {
    /** Returns the same instruction at another offset. */
    @Override
    public Location at(int place) {
      return place == 0 ? this : new InBinary(file, place, instruction);
    }

    @Override
    public Location origin() {
      return this;
    }

    @Override
    public void printBody(TextPrinter printer) {
      printer.printString(file + ", word " + wordOffset);
    }
  }

  /** A name given to another location. */
  record Named(String name, Location child) implements Location {
    /** Refuses a location that is past the {@link Limits}. */
    public Named {
      LocationSize.check(List.of(child), null);
    }

    @Override
    public Location origin() {
      return child.origin();
    }

    @Override
    public void printBody(TextPrinter printer) {
      printer.printString(name);
      if (!(child instanceof Unknown)) {
        child.printBody(printer.print('('));
        printer.print(')');
      }
    }
  }

  /** Code inlined at a call. */
  record CallSite(Location callee, Location caller) implements Location {
    /** Refuses a location that is past the {@link Limits}. */
    public CallSite {
      LocationSize.check(List.of(callee, caller), null);
    }

    @Override
    public Location origin() {
      return callee.origin();
    }

    @Override
    public void printBody(TextPrinter printer) {
      callee.printBody(printer.print("callsite("));
      caller.printBody(printer.print(" at "));
      printer.print(')');
    }
  }

  /** Several places at once. */
  record Fused(List<Location> parts, @Nullable Attribute metadata) implements Location {
    /** Refuses a location that is past the {@link Limits}. */
    public Fused {
      parts = List.copyOf(parts);
      LocationSize.check(parts, metadata);
    }

    @Override
    public Location origin() {
      return parts.isEmpty() ? UNKNOWN : parts.get(0).origin();
    }

    @Override
    public void printBody(TextPrinter printer) {
      printer.print("fused");
      if (metadata != null) {
        printer.print('<').printAttribute(metadata).print('>');
      }
      printer.print('[');
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).printBody(printer.separate(i));
      }
      printer.print(']');
    }
  }
}
